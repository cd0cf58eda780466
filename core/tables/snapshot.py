"""A table as rows in the database, and back."""

import logging
import re

import msgspec
from msgspec.structs import replace

from core.engine.errors import Refused
from core.engine.events import Event
from core.storage.queries.changes import TableWrite
from core.storage.queries.groups import RulesRow
from core.storage.queries.results import ResultRow
from core.storage.queries.tables import JournalRow, TableRow
from core.tables import deadlines
from core.tables.commands.base import JournalEntry
from core.tables.notifications.marking import mark_for
from core.tables.people.identity import PersonId
from core.tables.reasons import Reason
from core.tables.table import OPEN_STAGES, Stage, Table

FORMAT = 1
"""The version of the snapshots' JSON. A change that a new field with a default cannot express raises it,
and teaches `read_table` to upgrade the older JSON."""

_TABLE = msgspec.json.Decoder(Table)
_EVENTS = msgspec.json.Decoder(tuple[Event, ...])
_DAMAGE = (msgspec.DecodeError, UnicodeError, RecursionError)

log = logging.getLogger(__name__)


class UnreadableTable(Exception):
    """A stored table that this version cannot open. It is left as it is."""


def refusal_for(table_id: str, damage: UnreadableTable) -> Refused:
    """Log a table's damage, and return the refusal that its players get."""
    log.error("Table %s cannot be opened: %s", table_id, damage)
    return Refused(Reason.DAMAGED)


def read_table(row: TableRow) -> Table:
    """Decode a stored table. Raises `UnreadableTable`."""
    if row.format != FORMAT:
        raise UnreadableTable(f"it has format {row.format}, which only a newer Stolik reads")
    try:
        table = _TABLE.decode(row.snapshot)
        table = replace(table, state=msgspec.convert(table.state, table.game.state_type | None))
    except (*_DAMAGE, KeyError) as error:
        raise UnreadableTable(f"its snapshot is damaged{_place_of(error)}") from None
    if (table.id, table.version) != (row.id, row.version):
        raise UnreadableTable("its snapshot is of another table or version")
    return table


def read_entry(row: JournalRow) -> JournalEntry:
    """Decode a stored journal entry. Raises `UnreadableTable`."""
    try:
        row.record.encode()  # Fails if what is stored is not UTF-8.
        return JournalEntry(row.number, row.at, row.record, _EVENTS.decode(row.events))
    except _DAMAGE as error:
        raise UnreadableTable(f"entry {row.number} of its journal is damaged{_place_of(error)}") from None


def _place_of(error: Exception) -> str:
    """Where in the JSON a decoding error lies. The rest of its message may quote a card."""
    place = re.search(r" at `\$[\w.\[\]]*`$| \(byte \d+\)$", str(error))
    return place[0] if place else ""


def write_for(before: Table | None, table: Table, entry: JournalEntry | None = None) -> TableWrite:
    """The rows to write for a change from one version of a table to the next."""
    is_routine = before is not None and _indexed_facts(before) == _indexed_facts(table)
    people, people_before = ({}, {}) if is_routine else (_people(table), _people(before) if before else {})
    just_finished = entry is not None and table.stage is Stage.OVER
    return TableWrite(
        row=TableRow(
            id=table.id,
            version=table.version,
            format=FORMAT,
            snapshot=_json(table),
            stage=table.stage.value,
            chat_id=table.chat.id if table.chat else None,
            wake_at=deadlines.wake_at(table),
            updated_at=table.updated_at,
            unpruned_since=table.ended_at,
        ),
        entry=JournalRow(entry.number, entry.at, entry.record, _json(entry.events)) if entry else None,
        people=None if people == people_before else people,
        results=_results(table) if just_finished else (),
        outbox_queue=None if table.is_pruned else mark_for(before, table),
        house_rules=_house_rules(table) if entry and entry.number == 1 else None,
        newcomers=[each for each in people if people[each] and not people_before.get(each)],
        is_routine=is_routine,
    )


def _indexed_facts(table: Table) -> object:
    """What the table is looked up by. A change that leaves it alone is routine."""
    return table.stage, table.chat, table.invited, [player.id for player in table.players]


def _people(table: Table) -> dict[PersonId, bool]:
    is_open = table.stage in OPEN_STAGES
    return dict.fromkeys(table.invited, False) | {player.id: is_open for player in table.people}


def _house_rules(table: Table) -> RulesRow | None:
    return RulesRow(table.chat.id, table.game_name, _json(table.house_rules)) if table.chat else None


def _results(table: Table) -> list[ResultRow]:
    places = {finish.seat: finish.place for finish in table.game.result(table.state) or ()}
    return [
        ResultRow(
            table_id=table.id,
            seat=seat,
            game=table.game_name,
            chat_id=table.chat.id if table.chat else None,
            series=table.series,
            finished_at=table.updated_at,
            person_id=player.id,
            name=player.name,
            place=places[seat],
            own_moves=player.own_moves,
            stand_in_moves=player.stand_in_moves,
        )
        for seat, player in enumerate(table.players)
    ]


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
