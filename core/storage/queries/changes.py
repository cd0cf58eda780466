"""Writing one change of a table as a whole: its snapshot, evening, journal entry, seats and all else."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, insert, update

from core.storage import schema
from core.storage.queries import evenings, groups, regulars, replays, results
from core.storage.queries.results import ResultRow
from core.storage.queries.tables import JournalRow, TableRow
from core.storage.queries.telegram import outbox
from core.storage.writer import Bulk, TableChange

_tables, _seats = schema.tables.c, schema.seats.c
_UPDATE = update(schema.tables).where(_tables.id == bindparam("table"), _tables.version == bindparam("seen"))
_INSERT_TABLE, _INSERT_ENTRY = insert(schema.tables), insert(schema.journal)
_INSERT_SEAT = insert(schema.seats)
_CLEAR_SEATS = delete(schema.seats).where(_seats.table_id == bindparam("table"))


@dataclass(frozen=True)
class TableWrite(TableChange):
    """All the rows that one change of a table writes."""

    row: TableRow
    entry: JournalRow | None
    people: Mapping[str, bool] | None
    """Whom the table names and whether each has a seat taken, if that has changed."""
    results: Sequence[ResultRow]
    outbox_queue: outbox.OutboxQueue | None
    evening: evenings.EveningRow | None = None
    house_rules: groups.RulesRow | None = None
    """The group's next default, at the deal."""
    pace: str | None = None
    """Likewise."""
    calls_regulars_but: Collection[str] | None = None
    """If this opens an evening's first lobby, its own people. The group's other regulars hear of it."""
    newcomers: Collection[str] = ()
    is_routine: bool = False
    """The stage, the chat, the people and the evening stay as they were, as after most moves."""

    @property
    def outcome(self) -> tuple[str, int]:
        return self.row.id, self.row.version


def save(connection: Connection, write: TableWrite, *opened: TableWrite) -> bool:
    """Write a change, and any tables that it opens.

    If the stored table is not the version just before it, write nothing and return False.
    """
    row = write.row
    if row.version == 1:
        connection.execute(_INSERT_TABLE, row.columns())
    elif not connection.execute(
        _UPDATE, {"table": row.id, "seen": row.version - 1, **row.columns()}
    ).rowcount:
        return False

    if write.people is not None:
        connection.execute(_CLEAR_SEATS, {"table": row.id})
    if write.people:
        seats = [
            {"table_id": row.id, "person_id": who, "is_taken": sits} for who, sits in write.people.items()
        ]
        connection.execute(_INSERT_SEAT, seats)
    if write.results:
        results.add(connection, write.results)
        replays.note_due(connection, row.id, row.updated_at)
    if write.evening:
        evenings.save(connection, write.evening)
    if row.chat_id is not None:
        _save_for_group(connection, row.chat_id, write)
    _add_entries_and_marks(connection, [write])
    return all(save(connection, other) for other in opened)


@Bulk
def save_routine(connection: Connection, writes: Sequence[TableWrite]) -> bool:
    """Write changes that keep their tables' stage, chat and people, and so touch fewer indexes."""
    changes = [
        {
            "table": row.id,
            "seen": row.version - 1,
            "version": row.version,
            "format": row.format,
            "snapshot": row.snapshot,
            "wake_at": row.wake_at,
            "updated_at": row.updated_at,
        }
        for row in (write.row for write in writes)
    ]
    if connection.execute(_UPDATE, changes).rowcount != len(writes):
        return False
    _add_entries_and_marks(connection, writes)
    return True


def _save_for_group(connection: Connection, chat_id: int, write: TableWrite) -> None:
    if write.house_rules:
        groups.save_rules(connection, write.house_rules)
    if write.pace:
        groups.amend(connection, chat_id, pace=write.pace)
    if write.calls_regulars_but is not None:
        regulars.call(connection, chat_id, write.row.id, write.calls_regulars_but, write.row.updated_at)


def _add_entries_and_marks(connection: Connection, writes: Sequence[TableWrite]) -> None:
    if entries := [{"table_id": write.row.id, **write.entry._asdict()} for write in writes if write.entry]:
        connection.execute(_INSERT_ENTRY, entries)
    if marks := [
        outbox.Mark(write.row.id, write.row.version, write.row.updated_at, write.outbox_queue)
        for write in writes
        if write.outbox_queue
    ]:
        outbox.mark_changed(connection, marks)
