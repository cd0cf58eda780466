"""What a player is told on coming back: the moves that they missed, and what their stand-in saw."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from core.engine.cards import Card
from core.engine.game import AnyGame
from core.engine.seats import Seat, Slot
from core.tables.commands.base import JournalEntry
from webapp.protocol import LogLine

MOST_LINES = 200


@dataclass(frozen=True)
class Missed:
    lines: Sequence[Markup]
    earlier: int
    """How many lines before these are left out."""
    glimpses: Mapping[Slot, Card]


def glimpses_of(game: AnyGame, seat: Seat | None, lines: Sequence[JournalEntry]) -> Mapping[Slot, Card]:
    """The cards that a stand-in was shown for this seat, and that still lie where it saw them."""
    return game.glimpses(
        [event.seen_by(seat if line.is_by_stand_in else None) for line in lines for event in line.events]
    )


def worth_telling(lines: Sequence[LogLine], glimpses: Mapping[Slot, Card]) -> Missed | None:
    """The sheet's content. One ordinary line needs no sheet, since the table shows the last move."""
    if len(lines) < 2 and not glimpses and not any(line.notable for line in lines):
        return None
    told = [Markup(line.html) for line in lines[-MOST_LINES:]]
    return Missed(told, len(lines) - len(told), dict(sorted(glimpses.items())))
