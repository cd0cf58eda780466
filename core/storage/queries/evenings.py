"""Evenings. One is read together with the table that holds it, by `tables`."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from core.storage import schema

_evenings = schema.evenings.c
_HOLDER = select(_evenings.table_id).where(_evenings.id == bindparam("evening"))
_UPDATE = update(schema.evenings).where(_evenings.id == bindparam("evening"))
_INSERT = insert(schema.evenings)


class EveningRow(NamedTuple):
    """An evening's snapshot, and the table that holds it."""

    id: str
    table_id: str
    snapshot: str


def holder_of(connection: Connection, evening_id: str) -> str | None:
    """The id of the evening's latest table."""
    table_id: str | None = connection.scalar(_HOLDER, {"evening": evening_id})
    return table_id


def save(connection: Connection, row: EveningRow) -> None:
    """Write an evening. The caller has its holder's row locked, so nobody else can be writing it."""
    if not connection.execute(_UPDATE, {"evening": row.id, **row._asdict()}).rowcount:
        connection.execute(_INSERT, row._asdict())
