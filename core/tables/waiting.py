"""Which of a person's tables wait for their move, and which of those should come first."""

from collections.abc import Iterable
from math import inf

from core.tables import deadlines
from core.tables.people.identity import PersonId
from core.tables.table import Control, Pace, Stage, Table


def awaits(table: Table, person: PersonId) -> bool:
    """Whether a running game waits for a move of the person's own."""
    seat = table.seat_of(person)
    if seat is None or table.stage is not Stage.PLAYING or table.pause:
        return False
    return table.players[seat].wait is not None and table.players[seat].control is Control.PERSON


def is_pressing(table: Table, person: PersonId) -> bool:
    """Whether the table awaits the person, and a clock or somebody else minds. Computers do not."""
    return awaits(table, person) and (table.pace is not Pace.NO_CLOCK or len(table.people) > 1)


def by_urgency(tables: Iterable[Table], person: PersonId) -> list[Table]:
    """The tables that await the person, by their deadlines and then the longest wait; then the newest first.

    Other people's moves leave the order alone, unless they make it the person's turn.
    """

    def rank(table: Table) -> tuple[bool, float, float]:
        if not awaits(table, person):
            return True, inf, -table.opened_at
        player = next(player for player in table.players if player.id == person)
        assert player.wait
        return False, deadlines.clock_ends(table, player) or inf, player.wait.since

    return sorted(tables, key=rank)
