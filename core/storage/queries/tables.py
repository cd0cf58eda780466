"""Finding tables and their journals, sharing out their deadlines, and pruning old ones."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, bindparam, delete, func, or_, select, true, update

from core.storage import schema

_tables, _journal, _seats, _evenings = schema.tables.c, schema.journal.c, schema.seats.c, schema.evenings.c
_IS_TAKEN = (_seats.person_id == bindparam("person"), _seats.is_taken == true())
_TAKEN_BY = select(_seats.person_id, _seats.table_id).where(
    _seats.is_taken == true(), _seats.person_id.in_(bindparam("ids", expanding=True))
)
_COUNT_TAKEN = select(func.count()).where(*_IS_TAKEN)
_VERSION = select(_tables.version).where(_tables.id == bindparam("table"))
_DEADLINES = (
    select(_tables.id, _tables.wake_at).where(_tables.wake_at <= bindparam("now")).order_by(_tables.wake_at)
)
_IDS_A_QUERY = 500


class TableRow(NamedTuple):
    """A table's snapshot, and the columns that it is looked up by."""

    id: str
    version: int
    format: int
    snapshot: str
    stage: str
    chat_id: int | None
    wake_at: float | None
    updated_at: float
    unpruned_since: float | None = None
    evening: str | None = None
    """In a row that has been read, the snapshot of the evening that the table holds."""

    def columns(self) -> dict[str, Any]:
        """The values to write."""
        return dict(zip(_COLUMNS, self, strict=False))


class JournalRow(NamedTuple):
    """A journal entry as it is stored."""

    number: int
    at: float
    record: str
    events: str


_COLUMNS = TableRow._fields[:-1]
ROWS = select(*_tables[_COLUMNS], _evenings.snapshot.label("evening")).outerjoin_from(
    schema.tables, schema.evenings, _evenings.table_id == _tables.id
)
"""Selects the fields of `TableRow`."""
_LATEST_FIRST = ROWS.order_by(_tables.updated_at.desc())
_BY_ID = _LATEST_FIRST.where(_tables.id == bindparam("table"))
_OF_PERSON = _LATEST_FIRST.where(_tables.id.in_(select(_seats.table_id).where(*_IS_TAKEN)))
_ENTRIES = (
    select(*(_journal[name] for name in JournalRow._fields))
    .where(_journal.table_id == bindparam("table"))
    .where(_journal.number.between(bindparam("first"), bindparam("last")))
    .order_by(_journal.number)
)


def by_id(connection: Connection, table_id: str) -> TableRow | None:
    return next(iter(_rows(connection, _BY_ID, table=table_id)), None)


def version_of(connection: Connection, table_id: str) -> int | None:
    version: int | None = connection.scalar(_VERSION, {"table": table_id})
    return version


def versions_of(connection: Connection, table_ids: Sequence[str]) -> dict[str, int]:
    versions: dict[str, int] = {}
    for first in range(0, len(table_ids), _IDS_A_QUERY):
        among = _tables.id.in_(table_ids[first : first + _IDS_A_QUERY])
        versions.update(connection.execute(select(_tables.id, _tables.version).where(among)).all())
    return versions


def of_person(connection: Connection, person: str) -> list[TableRow]:
    """The open tables where the person sits."""
    return _rows(connection, _OF_PERSON, person=person)


def ids_by_person(connection: Connection, persons: Sequence[str]) -> dict[str, set[str]]:
    """The open tables where each of these people sits."""
    found: dict[str, set[str]] = {person: set() for person in persons}
    for first in range(0, len(persons), _IDS_A_QUERY):
        for person, table_id in connection.execute(_TAKEN_BY, {"ids": persons[first : first + _IDS_A_QUERY]}):
            found[person].add(table_id)
    return found


def count_of_person(connection: Connection, person: str) -> int:
    """How many open tables the person sits at."""
    return connection.scalar(_COUNT_TAKEN, {"person": person}) or 0


def count_in_chat(connection: Connection, chat_id: int, stages: Collection[str]) -> int:
    query = select(func.count()).where(_tables.chat_id == chat_id, _tables.stage.in_(stages))
    return connection.scalar(query) or 0


def in_chat(connection: Connection, chat_id: int, stages: Collection[str]) -> list[TableRow]:
    return _rows(connection, _LATEST_FIRST.where(_tables.chat_id == chat_id, _tables.stage.in_(stages)))


def ids_at(connection: Connection, stages: Collection[str]) -> list[str]:
    return list(connection.scalars(select(_tables.id).where(_tables.stage.in_(stages))))


def ids_mentioning(connection: Connection, word: str, stages: Collection[str]) -> list[str]:
    """The tables at these stages whose snapshots contain the word."""
    query = select(_tables.id).where(_tables.stage.in_(stages), _tables.snapshot.contains(word))
    return list(connection.scalars(query))


def ids_to_refresh(
    connection: Connection, stages: Collection[str], written_before: float, due_by: float, mark: str
) -> list[str]:
    """The tables that were written before one moment and are due by another, or that lack the mark."""
    is_due_soon = (_tables.updated_at < written_before) & (_tables.wake_at <= due_by)
    lacks_mark = ~_tables.snapshot.contains(mark, autoescape=True)
    query = select(_tables.id).where(_tables.stage.in_(stages), or_(is_due_soon, lacks_mark))
    return list(connection.scalars(query.order_by(_tables.wake_at)))


def put_off_waking(connection: Connection, began: float, ended: float) -> None:
    """Move on by an outage the deadlines that fell in it, so that the sweep need not open those tables."""
    missed = select(_tables.id).where(_tables.wake_at < ended, _tables.updated_at <= began)
    among = _tables.id.in_(missed.with_for_update(skip_locked=True))
    connection.execute(update(schema.tables).where(among).values(wake_at=_tables.wake_at + (ended - began)))


def deadlines(connection: Connection, now: float) -> dict[str, float]:
    """The deadlines that have passed, by table, the earliest first."""
    return dict(connection.execute(_DEADLINES, {"now": now}).all())


def claim(connection: Connection, table_ids: Collection[str], now: float, until: float) -> list[str]:
    """Take those of the tables that are still due, and return their ids.

    Other processes find them due again only at `until`, unless a change sets their next deadline before.
    """
    free = select(_tables.id).where(_tables.id.in_(table_ids), _tables.wake_at <= now)
    claimed = list(connection.scalars(free.with_for_update(skip_locked=True)))
    connection.execute(update(schema.tables).where(_tables.id.in_(claimed)).values(wake_at=until))
    return claimed


def unpruned(connection: Connection, ended_before: float, most: int) -> dict[str, str]:
    """The stage of each old table that is yet to be pruned."""
    old = select(_tables.id, _tables.stage).where(_tables.unpruned_since < ended_before)
    return dict(connection.execute(old.order_by(_tables.unpruned_since).limit(most)).all())


def prune(connection: Connection, kept: Collection[str], dropped: Collection[str]) -> None:
    """Delete these tables' journals and records of sent messages, and the dropped ones' own rows too."""
    wanted = select(_tables.id).where(_tables.id.in_([*kept, *dropped]))
    free = set(connection.scalars(wanted.with_for_update(skip_locked=True)))
    for table in (schema.journal, schema.outbox):
        connection.execute(delete(table).where(table.c.table_id.in_(free)))
    # Sent messages go by an evening's id, and are needed for as long as its latest table is.
    key = schema.sent_messages.c.table_id
    held_here = select(_evenings.id).where(_evenings.table_id.in_(free))
    has_no_evening = key.in_(free) & key.not_in(select(_evenings.id).where(_evenings.id.in_(free)))
    connection.execute(delete(schema.sent_messages).where(key.in_(held_here) | has_no_evening))
    gone = free.intersection(dropped)
    connection.execute(delete(schema.evenings).where(_evenings.table_id.in_(gone)))
    connection.execute(delete(schema.seats).where(_seats.table_id.in_(gone)))
    connection.execute(delete(schema.tables).where(_tables.id.in_(gone)))
    connection.execute(update(schema.tables).where(_tables.id.in_(free)).values(unpruned_since=None))


def journal(connection: Connection, table_id: str, first: int, last: int) -> list[JournalRow]:
    """A table's journal entries from `first` to `last`, both included."""
    found = connection.execute(_ENTRIES, {"table": table_id, "first": first, "last": last})
    return [JournalRow(*row) for row in found.all()]


def _rows(connection: Connection, query: Select[*tuple[Any, ...]], **values: str) -> list[TableRow]:
    return [TableRow(*row) for row in connection.execute(query, values)]
