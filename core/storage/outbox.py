"""The tables whose messages in Telegram may be out of date."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from core.storage import schema
from core.storage.database import upsert

_outbox = schema.outbox.c


class Settled(NamedTuple):
    """All that could be done for this version of a table has been done."""

    table_id: str
    version: int
    next_due: float | None


def mark_changed(connection: Connection, table_id: str, version: int, now: float) -> None:
    upsert(connection, schema.outbox, {"table_id": table_id}, {"version": version, "due_at": now})


def settle(connection: Connection, tables: Iterable[Settled]) -> None:
    """A table that has changed again meanwhile stays due, and so does one that is changing now."""
    for table_id, version, next_due in tables:
        free = (
            select(_outbox.table_id)
            .where(_outbox.table_id == table_id, _outbox.version == version)
            .with_for_update(skip_locked=True)
        )
        unchanged = _outbox.table_id.in_(free)
        if next_due is None:
            connection.execute(delete(schema.outbox).where(unchanged))
        else:
            connection.execute(update(schema.outbox).where(unchanged).values(due_at=next_due))
