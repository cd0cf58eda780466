"""Who wants to be told when a table opens in a group."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, or_, select, true, update

from core.storage import schema
from core.storage.queries.inserting import upsert

BETWEEN_CALLS = 3600

_regulars, _details = schema.regulars.c, schema.group_details.c


class Call(NamedTuple):
    """A regular who is to be told of one table."""

    number: int
    """Stands for the regular where no person may be named."""
    person: str
    at: float
    group_title: str | None


def is_on(connection: Connection, chat_id: int, person: str) -> bool:
    query = select(_regulars.is_on).where(_regulars.chat_id == chat_id, _regulars.person_id == person)
    return bool(connection.scalar(query))


def turn_on(connection: Connection, chat_id: int, person: str) -> None:
    upsert(connection, schema.regulars, {"chat_id": chat_id, "person_id": person}, {"is_on": True})


def turn_off(connection: Connection, chat_id: int, person: str) -> None:
    """Stop the calls. The time of the last one is kept, so that off and on again gains nothing."""
    theirs = (_regulars.chat_id == chat_id, _regulars.person_id == person)
    connection.execute(update(schema.regulars).where(*theirs).values(is_on=False))


def call(
    connection: Connection, chat_id: int, table_id: str, apart_from: Collection[str], now: float
) -> None:
    """Note that a group's regulars are to be told of a new table, unless they were of another just now."""
    is_rested = or_(_regulars.called_at.is_(None), _regulars.called_at <= now - BETWEEN_CALLS)
    wanted = (_regulars.chat_id == chat_id, _regulars.is_on == true(), _regulars.person_id.not_in(apart_from))
    connection.execute(
        update(schema.regulars).where(*wanted, is_rested).values(table_id=table_id, called_at=now)
    )


def calls_to(connection: Connection, table_ids: Collection[str]) -> dict[str, list[Call]]:
    """Who is to be told of each of these tables."""
    query = (
        select(_regulars.table_id, _regulars.number, _regulars.person_id, _regulars.called_at, _details.title)
        .outerjoin(schema.group_details, _details.chat_id == _regulars.chat_id)
        .where(_regulars.table_id.in_(table_ids), _regulars.is_on == true())
    )
    found: dict[str, list[Call]] = {}
    for table_id, *facts in connection.execute(query):
        found.setdefault(table_id, []).append(Call(*facts))
    return found


def move(connection: Connection, old: int, new: int) -> None:
    """Carry a group's regulars over to its new id."""
    there = select(_regulars.person_id).where(_regulars.chat_id == new)
    moving = (_regulars.chat_id == old, _regulars.person_id.not_in(there))
    connection.execute(update(schema.regulars).where(*moving).values(chat_id=new))
    connection.execute(delete(schema.regulars).where(_regulars.chat_id == old))


def erase(connection: Connection, person: str) -> None:
    connection.execute(delete(schema.regulars).where(_regulars.person_id == person))
