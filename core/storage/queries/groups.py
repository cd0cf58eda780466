"""What is known about a group apart from its tables."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from core.storage import schema
from core.storage.queries import regulars, results
from core.storage.queries.inserting import upsert

_groups, _rules, _details = schema.groups.c, schema.house_rules.c, schema.group_details.c


class RulesRow(NamedTuple):
    """A group's default house rules for one game, as JSON."""

    chat_id: int
    game: str
    choices: str


class Details(NamedTuple):
    """What is known of a group beside its settings. `None` is unknown."""

    title: str | None = None
    chat_instance: str | None = None
    pace: str | None = None
    """The pace of its last deal."""


def details(connection: Connection, chat_id: int) -> Details:
    query = select(*_details[Details._fields]).where(_details.chat_id == chat_id)
    return Details(*connection.execute(query).first() or ())


def with_instance(connection: Connection, chat_instance: str) -> int | None:
    """The id of the group that has this `chat_instance`, if one is known to."""
    chat_id: int | None = connection.scalar(
        select(_details.chat_id).where(_details.chat_instance == chat_instance)
    )
    return chat_id


def amend(connection: Connection, /, chat_id: int, **values: str | None) -> None:
    """Set some of a group's details."""
    upsert(connection, schema.group_details, {"chat_id": chat_id}, values)


def language(connection: Connection, chat_id: int) -> str | None:
    spoken: str | None = connection.scalar(select(_groups.language).where(_groups.chat_id == chat_id))
    return spoken


def set_language(connection: Connection, chat_id: int, language: str) -> None:
    upsert(connection, schema.groups, {"chat_id": chat_id}, {"language": language})


def rules(connection: Connection, chat_id: int, game: str) -> str | None:
    query = select(_rules.choices).where(_rules.chat_id == chat_id, _rules.game == game)
    choices: str | None = connection.scalar(query)
    return choices


def save_rules(connection: Connection, row: RulesRow) -> None:
    upsert(
        connection, schema.house_rules, {"chat_id": row.chat_id, "game": row.game}, {"choices": row.choices}
    )


def tables_naming(connection: Connection, chat_id: int, person: str, stages: Collection[str]) -> list[str]:
    """The ids of the group's tables that name the person, the latest first."""
    tables, seats = schema.tables.c, schema.seats.c
    query = (
        select(tables.id)
        .join_from(schema.seats, schema.tables, tables.id == seats.table_id)
        .where(seats.person_id == person, tables.chat_id == chat_id, tables.stage.in_(stages))
        .order_by(tables.updated_at.desc())
    )
    return list(connection.scalars(query))


def move(connection: Connection, old: int, new: int) -> None:
    """Carry a group's settings and results over to its new id. Doing it again changes nothing."""
    if spoken := language(connection, old):
        set_language(connection, new, spoken)
    for game, choices in connection.execute(
        select(_rules.game, _rules.choices).where(_rules.chat_id == old)
    ).all():
        save_rules(connection, RulesRow(new, game, choices))
    if pace := details(connection, old).pace:
        amend(connection, new, pace=pace)
    regulars.move(connection, old, new)
    for settings in (schema.groups, schema.house_rules, schema.group_details):
        connection.execute(delete(settings).where(settings.c.chat_id == old))
    results.move(connection, old, new)
