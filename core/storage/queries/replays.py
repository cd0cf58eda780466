"""Stored replays, and the finished games that are waiting for theirs."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from core.storage import schema
from core.storage.queries.inserting import insert_if_missing

_replays = schema.replays.c


class ReplayRow(NamedTuple):
    """A replay as it is stored."""

    link_key: str
    content: bytes


def note_due(connection: Connection, table_id: str, ended_at: float) -> None:
    """Note that a game has ended, so that its replay is made even if this process is killed."""
    insert_if_missing(connection, schema.replays, {"table_id": table_id, "due_since": ended_at})


def due(connection: Connection, most: int) -> list[str]:
    """The tables whose replays are yet to be made, the latest first."""
    waiting = select(_replays.table_id).where(_replays.due_since.is_not(None))
    return list(connection.scalars(waiting.order_by(_replays.due_since.desc()).limit(most)))


def give_up(connection: Connection, table_id: str) -> None:
    """Note that a table's replay is no longer due, though it could not be made."""
    connection.execute(update(schema.replays).where(_replays.table_id == table_id).values(due_since=None))


def save(connection: Connection, table_id: str, replay: ReplayRow) -> ReplayRow | None:
    """Store a table's replay unless it has one, whose key may have been given out. Return the one it has."""
    insert_if_missing(connection, schema.replays, {"table_id": table_id})
    is_empty = (_replays.table_id == table_id, _replays.content.is_(None))
    connection.execute(update(schema.replays).where(*is_empty).values(due_since=None, **replay._asdict()))
    return by_table(connection, table_id)


def by_table(connection: Connection, table_id: str) -> ReplayRow | None:
    query = select(_replays.link_key, _replays.content).where(_replays.table_id == table_id)
    row = connection.execute(query).first()
    return ReplayRow(*row) if row and row.content is not None else None


def key_of(connection: Connection, table_id: str) -> str | None:
    key: str | None = connection.scalar(select(_replays.link_key).where(_replays.table_id == table_id))
    return key


def stored_among(connection: Connection, table_ids: Collection[str]) -> set[str]:
    """Those of the tables that have a replay."""
    has_one = (_replays.table_id.in_(table_ids), _replays.link_key.is_not(None))
    return set(connection.scalars(select(_replays.table_id).where(*has_one)))
