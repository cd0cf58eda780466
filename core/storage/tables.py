"""Writing a table's change as a whole, and finding tables again."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, true, update

from core.storage import groups, outbox, schema
from core.storage.database import TableChange
from core.storage.results import ResultRow

_tables, _journal, _seats = schema.tables.c, schema.journal.c, schema.seats.c
_UPDATE = update(schema.tables).where(_tables.id == bindparam("table"), _tables.version == bindparam("seen"))
_IDS_A_QUERY = 500


class TableRow(NamedTuple):
    id: str
    version: int
    format: int
    snapshot: str
    stage: str
    chat_id: int | None
    wake_at: float | None
    updated_at: float
    unpruned_since: float | None = None


class JournalRow(NamedTuple):
    number: int
    at: float
    record: str
    events: str


@dataclass(frozen=True)
class TableWrite(TableChange):
    row: TableRow
    line: JournalRow | None
    people: Mapping[str, bool] | None
    """Whom the table names and whether each has a seat taken, if that has changed."""
    results: Sequence[ResultRow]
    tell_telegram: bool
    house_rules: groups.RulesRow | None = None
    """The group's next default, at the deal."""
    newcomers: Collection[str] = ()

    @property
    def outcome(self) -> tuple[str, int]:
        return self.row.id, self.row.version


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
        for person, is_taken in write.people.items():
            seat = {"table_id": row.id, "person_id": person, "is_taken": is_taken}
            connection.execute(insert(schema.seats), seat)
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


def versions_of(connection: Connection, table_ids: Sequence[str]) -> dict[str, int]:
    versions: dict[str, int] = {}
    for first in range(0, len(table_ids), _IDS_A_QUERY):
        among = _tables.id.in_(table_ids[first : first + _IDS_A_QUERY])
        versions.update(connection.execute(select(_tables.id, _tables.version).where(among)).all())
    return versions


def of_person(connection: Connection, person: str) -> list[TableRow]:
    """The open tables where the person sits."""
    return _rows(connection, _tables.id.in_(select(_seats.table_id).where(*_taken_by(person))))


def count_of_person(connection: Connection, person: str) -> int:
    return connection.scalar(select(func.count()).where(*_taken_by(person))) or 0


def count_in_chat(connection: Connection, chat_id: int, stages: Collection[str]) -> int:
    query = select(func.count()).where(_tables.chat_id == chat_id, _tables.stage.in_(stages))
    return connection.scalar(query) or 0


def in_chat(connection: Connection, chat_id: int, stages: Collection[str]) -> list[TableRow]:
    return _rows(connection, _tables.chat_id == chat_id, _tables.stage.in_(stages))


def ids_at(connection: Connection, stages: Collection[str]) -> list[str]:
    return list(connection.scalars(select(_tables.id).where(_tables.stage.in_(stages))))


def ids_mentioning(connection: Connection, word: str, stages: Collection[str]) -> list[str]:
    query = select(_tables.id).where(_tables.stage.in_(stages), _tables.snapshot.contains(word))
    return list(connection.scalars(query))


def deadlines(connection: Connection, now: float) -> dict[str, float]:
    """Those that have passed, by table, the earliest first."""
    query = select(_tables.id, _tables.wake_at).where(_tables.wake_at <= now).order_by(_tables.wake_at)
    return dict(connection.execute(query).all())


def ids_due(connection: Connection, now: float) -> list[str]:
    return list(deadlines(connection, now))


def claim(connection: Connection, table_ids: Collection[str], now: float, until: float) -> list[str]:
    """Those of the tables that are still due. Other processes find them due again only at `until`,
    unless a change sets their next deadline before."""
    free = select(_tables.id).where(_tables.id.in_(table_ids), _tables.wake_at <= now)
    claimed = list(connection.scalars(free.with_for_update(skip_locked=True)))
    connection.execute(update(schema.tables).where(_tables.id.in_(claimed)).values(wake_at=until))
    return claimed


def prune_journals(connection: Connection, ended_before: float, most: int) -> int:
    """Gives the number of tables that were pruned."""
    old = select(_tables.id).where(_tables.unpruned_since < ended_before).order_by(_tables.unpruned_since)
    table_ids = list(connection.scalars(old.limit(most).with_for_update(skip_locked=True)))
    connection.execute(delete(schema.journal).where(_journal.table_id.in_(table_ids)))
    connection.execute(update(schema.tables).where(_tables.id.in_(table_ids)).values(unpruned_since=None))
    return len(table_ids)


def journal(connection: Connection, table_id: str, first: int, last: int) -> list[JournalRow]:
    query = (
        select(_journal.number, _journal.at, _journal.record, _journal.events)
        .where(_journal.table_id == table_id, _journal.number.between(first, last))
        .order_by(_journal.number)
    )
    return [JournalRow(*row) for row in connection.execute(query)]


def _taken_by(person: str) -> tuple[ColumnElement[bool], ...]:
    return _seats.person_id == person, _seats.is_taken == true()


def _rows(connection: Connection, *conditions: ColumnElement[bool]) -> list[TableRow]:
    """The latest first."""
    query = select(*(_tables[name] for name in TableRow._fields)).where(*conditions)
    return [TableRow(*row) for row in connection.execute(query.order_by(_tables.updated_at.desc()))]
