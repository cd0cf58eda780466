"""What the sheet for a returning player holds: the moves that they missed, and what their stand-in saw."""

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
    """The content of the sheet."""

    lines: Sequence[Markup]
    earlier: int
    """How many lines before these are left out."""
    glimpses: Mapping[Slot, Card]


def glimpses_of(game: AnyGame, seat: Seat | None, entries: Sequence[JournalEntry]) -> Mapping[Slot, Card]:
    """The cards that a stand-in was shown for this seat, and that still lie where it saw them."""
    return game.glimpses(
        [event.seen_by(seat if entry.is_by_stand_in else None) for entry in entries for event in entry.events]
    )


def summarise(lines: Sequence[LogLine], glimpses: Mapping[Slot, Card]) -> Missed | None:
    """The sheet's content, or `None` for one ordinary line, since the table itself shows the last move."""
    if len(lines) < 2 and not glimpses and not any(line.notable for line in lines):
        return None
    shown = [Markup(line.html) for line in lines[-MOST_LINES:]]
    return Missed(shown, len(lines) - len(shown), dict(sorted(glimpses.items())))
