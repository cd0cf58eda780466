"""What the computers at a table say.

It follows from the table's id and from each public event's kind and seats. So it can tell nothing of a card,
draws nothing from the table's chance, and comes out the same in every process with no message between them.
"""

from collections.abc import Sequence

from core.engine.events import Event
from core.engine.seats import Seat
from core.engine.talk import Role
from core.engine.whims import whim
from core.tables.commands.base import JournalEntry
from core.tables.table import Table
from core.tables.talk.remark import Remark

QUIET_FOR = 5
"""No computer speaks if one had a mind to within so many journal entries before."""


def computers_remarks(table: Table, recent: Sequence[JournalEntry], after: int) -> list[Remark]:
    """What is said to the recent entries after the one of this number. A stand-in never speaks."""
    computers = [seat for seat, player in enumerate(table.players) if player.is_computer]
    if not computers:
        return []
    urges = {
        entry.number: urge
        for entry in recent
        if entry.number > after - QUIET_FOR and (urge := _urge(table, computers, entry))
    }
    return [
        remark
        for number, remark in urges.items()
        if number > after and not any(number - QUIET_FOR <= other < number for other in urges)
    ]


def _urge(table: Table, computers: Sequence[Seat], entry: JournalEntry) -> Remark | None:
    """The remark that some computer has a mind to make to this entry. Its last event comes first."""
    for event in reversed(entry.events):
        for reaction in table.game.talk.reactions:
            if reaction.kind != event.kind:
                continue
            seats = [seat for seat in computers if _role_of(seat, event) is reaction.role]
            facts = (table.id, entry.number, event.kind, reaction.role.name)
            if seats and whim(*facts) < reaction.odds:
                choices = [(seat, saying) for seat in seats for saying in reaction.sayings]
                seat, saying = choices[int(whim(*facts, "which") * len(choices))]
                return Remark(table.id, table.players[seat].id, table.names[seat], seat, saying)
    return None


def _role_of(seat: Seat, event: Event) -> Role:
    if seat == event.seat:
        return Role.SEAT
    return Role.OTHER if seat == event.other else Role.ONLOOKER
