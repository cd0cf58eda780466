"""A game of Makao at one moment."""

from enum import StrEnum

from msgspec import Struct

from core.engine.cards import Card, Cards
from core.engine.seats import Seat


class Rules(Struct, frozen=True, cache_hash=True):
    """Makao's house rules. The defaults are the sheet."""

    jokers: bool = True
    mix: bool = False
    fours_add: bool = False
    several: bool = False
    ace_until_met: bool = False
    first_card_saves: bool = False
    kings_cancel: bool = False
    late_makao: bool = False
    false_catch: bool = False
    auto_makao: bool = False
    places: bool = False


POPULAR = Rules(
    mix=True,
    fours_add=True,
    several=True,
    ace_until_met=True,
    first_card_saves=True,
    kings_cancel=True,
    late_makao=True,
    false_catch=True,
)


class Effect(StrEnum):
    """What a special card demands of the players after it."""

    PENALTY = "penalty"
    KING = "king"
    LOST_TURNS = "lost-turns"
    RANK = "rank"
    SUIT = "suit"


COSTS_CARDS = (Effect.PENALTY, Effect.KING)
ATTACKS = (*COSTS_CARDS, Effect.LOST_TURNS)


class Live(Struct, frozen=True):
    """A special card's effect that has yet to be served. All of it is public."""

    effect: Effect
    by: Seat
    count: int
    """The cards to draw, the turns to lose, or the players that a demand still binds."""
    asked: str = ""
    """A jack's rank or an ace's suit."""


class State(Struct, frozen=True):
    """All that there is to a game, hidden cards included."""

    rules: Rules
    hands: tuple[Cards, ...]
    deck: Cards
    pile: Cards
    turn: Seat
    sitting_out: tuple[int, ...]
    """The turns that each seat has yet to lose."""
    named: Card | None = None
    """What the joker on top stands for."""
    live: Live | None = None
    has_drawn: bool = False
    drawn: Card | None = None
    """The card drawn this turn, which is in the hand already. A draw can also find none."""
    silent: tuple[Seat, ...] = ()
    """Seats that are down to one card without the call, and can still be caught."""
    catches: tuple[tuple[Seat, Seat], ...] = ()
    """Who has tried to catch whom, since the latter last laid a card."""
    idle: tuple[Seat, ...] = ()
    """Seats whose turn has gone by since a card was last laid or received."""
    finished: tuple[Seat, ...] = ()
    """The seats that have gone out, in that order."""
    turns_taken: int = 0
    over: bool = False

    @property
    def top(self) -> Card:
        """The card that the pile's top counts as."""
        return self.named or self.pile[-1]

    @property
    def still_in(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, hand in enumerate(self.hands) if hand)

    @property
    def owed(self) -> int:
        """The penalty cards that the seat in turn has yet to take, unless it answers."""
        if self.live and self.live.effect in COSTS_CARDS:
            return self.live.count - (self.drawn is not None)
        return 0

    def faces(self, *effects: Effect) -> bool:
        """Whether one of these effects is pending."""
        return self.live is not None and self.live.effect in effects
