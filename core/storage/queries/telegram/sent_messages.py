"""What the bot has sent for each evening, which is JSON in the column `postings.notes`."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select, union_all

from core.storage import schema
from core.storage.queries.inserting import upsert
from core.storage.queries.tables import ROWS, TableRow

_outbox, _tables, _sent, _groups = (
    schema.outbox.c,
    schema.tables.c,
    schema.sent_messages.c,
    schema.groups.c,
)


class DueRow(NamedTuple):
    """A marked table, with what has been sent for its evening and its group's language and title."""

    marked_version: int
    sent: str | None
    group_language: str | None
    group_title: str | None
    table: TableRow


_URGENT = select(_outbox.table_id).where(_outbox.due_at <= bindparam("now"))
_EDITS = select(_outbox.table_id).where(_outbox.edit_at <= bindparam("now")).order_by(_outbox.edit_at)
_DUE = (
    ROWS.add_columns(_outbox.version, _sent.notes, _groups.language, schema.group_details.c.title)
    .join(schema.outbox, _outbox.table_id == _tables.id)
    .outerjoin(schema.sent_messages, _sent.table_id == func.coalesce(schema.evenings.c.id, _tables.id))
    .outerjoin(schema.groups, _groups.chat_id == _tables.chat_id)
    .outerjoin(schema.group_details, schema.group_details.c.chat_id == _tables.chat_id)
    .where(_outbox.table_id.in_(union_all(_URGENT, select(_EDITS.limit(bindparam("edits")).subquery()))))
)


def due(connection: Connection, now: float, edits: int) -> list[DueRow]:
    """Return the tables that are due by now, and so many from the head of the queue for edits."""
    rows = connection.execute(_DUE, {"now": now, "edits": edits})
    return [DueRow(row[-4], row[-3], row[-2], row[-1], TableRow(*row[:-4])) for row in rows]


def shown_in_chats(connection: Connection, stages: Collection[str]) -> list[str]:
    """Return the ids of the tables at these stages that a chat shows, the latest to have changed first."""
    is_shown = _tables.chat_id.is_not(None) | _tables.snapshot.contains('"inline_messages":', autoescape=True)
    query = select(_tables.id).where(_tables.stage.in_(stages), is_shown)
    return list(connection.scalars(query.order_by(_tables.updated_at.desc())))


def save(connection: Connection, evening_id: str, sent: str) -> None:
    upsert(connection, schema.sent_messages, {"table_id": evening_id}, {"notes": sent})


def rewrite_all(connection: Connection, rewrite: Callable[[str], str]) -> None:
    """Replace each evening's JSON by what the function makes of it."""
    for evening_id, sent in connection.execute(select(_sent.table_id, _sent.notes)).all():
        save(connection, evening_id, rewrite(sent))
