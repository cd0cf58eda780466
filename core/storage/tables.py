"""Writing a table's change as a whole, and finding tables again."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, insert, select, update

from core.storage import groups, outbox, schema
from core.storage.results import ResultRow

_tables, _journal, _seats = schema.tables.c, schema.journal.c, schema.seats.c
_UPDATE = update(schema.tables).where(_tables.id == bindparam("table"), _tables.version == bindparam("seen"))


class TableRow(NamedTuple):
    id: str
    version: int
    format: int
    snapshot: str
    stage: str
    chat_id: int | None
    wake_at: float | None
    updated_at: float


class JournalRow(NamedTuple):
    number: int
    at: float
    record: str
    events: str


@dataclass(frozen=True)
class TableWrite:
    row: TableRow
    line: JournalRow | None
    people: Collection[str] | None
    """Who sits at the table, if that has changed."""
    results: Sequence[ResultRow]
    tell_telegram: bool
    house_rules: groups.RulesRow | None = None
    """The group's next default, at the deal."""


def save(connection: Connection, write: TableWrite, *opened: TableWrite) -> bool:
    """Write a change, and any tables that it opens. If the stored table is not the version just
    before it, write nothing and return False."""
    row = write.row
    if row.version == 1:
        connection.execute(insert(schema.tables), row._asdict())
    elif not connection.execute(
        _UPDATE, {"table": row.id, "seen": row.version - 1, **row._asdict()}
    ).rowcount:
        return False

    if write.line:
        connection.execute(insert(schema.journal), {"table_id": row.id, **write.line._asdict()})
    if write.people is not None:
        connection.execute(delete(schema.seats).where(_seats.table_id == row.id))
        for person in write.people:
            connection.execute(insert(schema.seats), {"table_id": row.id, "person_id": person})
    for result in write.results:
        connection.execute(insert(schema.results), result._asdict())
    if write.house_rules:
        groups.save_rules(connection, write.house_rules)
    if write.tell_telegram:
        outbox.mark_changed(connection, row.id, row.version, row.updated_at)
    return all(save(connection, other) for other in opened)


def by_id(connection: Connection, table_id: str) -> TableRow | None:
    return next(iter(_rows(connection, _tables.id == table_id)), None)


def version_of(connection: Connection, table_id: str) -> int | None:
    version: int | None = connection.scalar(select(_tables.version).where(_tables.id == table_id))
    return version


def of_person(connection: Connection, person: str, stages: Collection[str]) -> list[TableRow]:
    seated = select(_seats.table_id).where(_seats.person_id == person)
    return _rows(connection, _tables.id.in_(seated), _tables.stage.in_(stages))


def in_chat(connection: Connection, chat_id: int, stages: Collection[str]) -> list[TableRow]:
    return _rows(connection, _tables.chat_id == chat_id, _tables.stage.in_(stages))


def ids_at(connection: Connection, stages: Collection[str]) -> list[str]:
    return list(connection.scalars(select(_tables.id).where(_tables.stage.in_(stages))))


def ids_due(connection: Connection, now: float) -> list[str]:
    return list(
        connection.scalars(select(_tables.id).where(_tables.wake_at <= now).order_by(_tables.wake_at))
    )


def journal(connection: Connection, table_id: str, first: int, last: int) -> list[JournalRow]:
    query = (
        select(_journal.number, _journal.at, _journal.record, _journal.events)
        .where(_journal.table_id == table_id, _journal.number.between(first, last))
        .order_by(_journal.number)
    )
    return [JournalRow(*row) for row in connection.execute(query)]


def _rows(connection: Connection, *conditions: ColumnElement[bool]) -> list[TableRow]:
    """The latest first."""
    query = select(*(_tables[name] for name in TableRow._fields)).where(*conditions)
    return [TableRow(*row) for row in connection.execute(query.order_by(_tables.updated_at.desc()))]
