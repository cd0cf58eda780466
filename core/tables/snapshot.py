"""A table as rows in the database, and back."""

import logging
import re

import msgspec
from msgspec.structs import replace

from core.engine.errors import Refused
from core.engine.events import Event
from core.engine.game import AnyGame
from core.engine.house_rules import RuleValue
from core.storage.queries.changes import TableWrite
from core.storage.queries.evenings import EveningRow
from core.storage.queries.groups import RulesRow
from core.storage.queries.results import ResultRow
from core.storage.queries.tables import JournalRow, TableRow
from core.tables import deadlines
from core.tables.commands.base import JournalEntry
from core.tables.evenings.state import NEW_EVENING, Evening
from core.tables.notifications.marking import mark_for
from core.tables.people.identity import PersonId, is_computer
from core.tables.reasons import Reason
from core.tables.table import OPEN_STAGES, Stage, Table

FORMAT = 1
"""The version of the snapshots' JSON. A change that a new field with a default cannot express raises it,
and teaches `read_table` to upgrade the older JSON."""

_TABLE = msgspec.json.Decoder(Table)
_EVENING = msgspec.json.Decoder(Evening)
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
        if row.evening:
            table = replace(table, evening=_EVENING.decode(row.evening))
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


def read_rules(stored: str | None, game: AnyGame) -> dict[str, RuleValue]:
    """Decode a group's house rules for a game, without any that this version no longer has."""
    choices = msgspec.json.decode(stored or "{}", type=dict[str, RuleValue])
    declared = game.house_rules.all
    return {name: choices[name] for name, rule in declared.items() if choices.get(name) in rule.values}


def _place_of(error: Exception) -> str:
    """Where in the JSON a decoding error lies. The rest of its message may quote a card."""
    place = re.search(r" at `\$[\w.\[\]]*`$| \(byte \d+\)$", str(error))
    return place[0] if place else ""


def write_for(before: Table | None, table: Table, entry: JournalEntry | None = None) -> TableWrite:
    """The rows to write for a change from one version of a table to the next."""
    is_routine = before is not None and _indexed_facts(before) == _indexed_facts(table)
    people, people_before = ({}, {}) if is_routine else (_people(table), _people(before) if before else {})
    just_finished = entry is not None and table.stage is Stage.OVER
    is_deal = entry is not None and entry.number == 1
    opens_evening = before is None and table.stage is Stage.LOBBY and table.follows is None
    return TableWrite(
        row=TableRow(
            id=table.id,
            version=table.version,
            format=FORMAT,
            # Of its evening, a snapshot says only whether that has passed on.
            snapshot=_json(replace(table, evening=table.evening and NEW_EVENING)),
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
        evening=None if is_routine else _evening(before, table),
        house_rules=_house_rules(table) if is_deal else None,
        pace=table.pace.value if is_deal and table.chat else None,
        calls_regulars_but=(table.players[0].id, *table.invited) if opens_evening else None,
        newcomers=[each for each in people if people[each] and not people_before.get(each)],
        is_routine=is_routine,
    )


def _indexed_facts(table: Table) -> object:
    """What the table is looked up by. A change that leaves it alone is routine."""
    return table.stage, table.chat, table.invited, table.evening, [player.id for player in table.players]


def _people(table: Table) -> dict[PersonId, bool]:
    is_open = table.stage in OPEN_STAGES
    others = (table.chosen_by, *(table.evening or NEW_EVENING).people)
    named = [each for each in others if each and not is_computer(each)]
    return dict.fromkeys((*table.invited, *named), False) | {player.id: is_open for player in table.people}


def _evening(before: Table | None, table: Table) -> EveningRow | None:
    """The evening's row, if the table holds it and it has changed or has just come."""
    if table.evening is None or table.evening == (before.evening if before else NEW_EVENING):
        return None
    return EveningRow(table.evening_id, table.id, _json(table.evening))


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
