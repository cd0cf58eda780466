"""The tables whose messages in Telegram may be out of date."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, text, update

from core.storage import schema

_outbox = schema.outbox.c
# Written out, since SQLAlchemy would compile its own upsert anew for every move. Both databases read it.
_MARK = text("""
    INSERT INTO outbox (table_id, version, due_at, edit_at) VALUES (:table, :version, :due_at, :edit_at)
    ON CONFLICT (table_id) DO UPDATE SET
        version = excluded.version,
        due_at = COALESCE(excluded.due_at, outbox.due_at),
        edit_at = COALESCE(outbox.edit_at, excluded.edit_at)
""")
_MARK_DUE = text("""
    INSERT INTO outbox (table_id, version, due_at) SELECT id, version, :due_at FROM tables WHERE id = :table
    ON CONFLICT (table_id) DO UPDATE SET due_at = excluded.due_at
""")
_UNCHANGED = _outbox.table_id.in_(
    select(_outbox.table_id)
    .where(_outbox.table_id == bindparam("table"), _outbox.version == bindparam("seen"))
    .with_for_update(skip_locked=True)
)
_PUT_OFF, _REMOVE = update(schema.outbox).where(_UNCHANGED), delete(schema.outbox).where(_UNCHANGED)


class OutboxQueue(Enum):
    """Where a changed table waits for the sender."""

    URGENT = auto()
    """The sender looks at the table in its next round."""
    EDITS = auto()
    """Only a running game's message is behind. The table joins the queue for edits, or keeps its place."""


class Mark(NamedTuple):
    """A change that the sender has to look at."""

    table_id: str
    version: int
    at: float
    queue: OutboxQueue


class Settled(NamedTuple):
    """A version of a table for which the sender has done all that it can now, and when to look again."""

    table_id: str
    version: int
    due_at: float | None = None
    edit_at: float | None = None


def mark_changed(connection: Connection, marks: Sequence[Mark]) -> None:
    """Put changed tables in the outbox."""
    rows = [
        {
            "table": table_id,
            "version": version,
            "due_at": at if queue is OutboxQueue.URGENT else None,
            "edit_at": at if queue is OutboxQueue.EDITS else None,
        }
        for table_id, version, at, queue in marks
    ]
    connection.execute(_MARK, rows)


def mark_due(connection: Connection, table_ids: Sequence[str], now: float) -> None:
    """Have the sender look at these tables, though they have not changed."""
    connection.execute(_MARK_DUE, [{"table": table_id, "due_at": now} for table_id in table_ids])


def settle(connection: Connection, tables: Sequence[Settled]) -> None:
    """Remove tables from the outbox, or put them off. One that has changed again, or is changing, stays."""
    for table_id, version, due_at, edit_at in tables:
        row = {"table": table_id, "seen": version}
        if due_at is None and edit_at is None:
            connection.execute(_REMOVE, row)
        else:
            connection.execute(_PUT_OFF, row | {"due_at": due_at, "edit_at": edit_at})
