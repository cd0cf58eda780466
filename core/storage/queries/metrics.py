"""How much the database holds that is still going on."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from core.storage import schema

_tables, _outbox = schema.tables.c, schema.outbox.c


class Counts(NamedTuple):
    """The open tables, and the backlog of the outbox."""

    tables: dict[str, int]
    """How many are at each stage."""
    outbox_depth: int
    outbox_age: float


def count_open_work(connection: Connection, stages: Collection[str], now: float) -> Counts:
    """Count the open tables and the outbox's backlog.

    Rows of the outbox that are not due yet, such as a reminder for tomorrow, are no backlog.
    """
    by_stage = select(_tables.stage, func.count()).where(_tables.stage.in_(stages)).group_by(_tables.stage)
    due = select(func.count(), func.min(_outbox.due_at)).where(_outbox.due_at <= now)
    depth, oldest = connection.execute(due).one()
    return Counts(dict(connection.execute(by_stage).all()), depth, now - oldest if depth else 0)
