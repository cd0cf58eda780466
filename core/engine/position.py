"""Where every card lies: the head of a record, and the summary at the end of a replay."""

from msgspec import Struct

from core.engine.cards import Card, Cards
from core.engine.errors import Unreadable
from core.engine.seats import Seat, letter

HOLE = "-"
Slots = tuple[Card | None, ...]
"""A hand in which `None` is a hole."""


class Position(Struct, frozen=True):
    """Where the cards lie at a moment with nothing pending: no penalty, demand, call or race winner."""

    hands: tuple[Slots, ...]
    turn: Seat
    pile: Cards = ()
    """The face-up cards, top last."""
    deck: Cards = ()
    """The cards to draw from, top first."""
    phase: str = ""

    def plain_hands(self) -> tuple[Cards, ...]:
        """The hands, for a game that has no slots or phases and ends when a hand is empty."""
        if self.phase:
            raise Unreadable("this game has no phases", about="phase")
        for seat, hand in enumerate(self.hands):
            if None in hand or not hand:
                raise Unreadable("a hand needs cards and has no holes here", about=f"hand {letter(seat)}")
        return tuple(tuple(card for card in hand if card) for hand in self.hands)


class Summary(Struct, frozen=True):
    """A state with nothing hidden."""

    turn: Seat | None
    hands: tuple[Slots, ...]
    top: Card | None
    deck: int
    pile: int
    by_seat: dict[str, tuple[int, ...]] = {}
    """The game's own figures, such as scores, with one number for each seat."""
