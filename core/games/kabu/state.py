"""A game of Kabu at one moment."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from core.engine.cards import Card, Cards
from core.engine.position import Slots
from core.engine.seats import Seat, Slot


class Rules(Struct, frozen=True):
    """Kabu's house rules. The defaults are the sheet."""

    late_cards: bool = False
    rounds: Literal[1, 3, 7] = 7
    protect_caller: bool = False
    memory_aid: bool = False


class Phase(StrEnum):
    """What the table is waiting for."""

    PEEK = "peek"
    TURN = "turn"
    DRAWN = "drawn"
    POWER = "power"
    LAST_THROWS = "last-throws"
    SCORES = "scores"
    OVER = "over"


IN_A_TURN = (Phase.TURN, Phase.DRAWN, Phase.POWER)
RACING = (*IN_A_TURN, Phase.LAST_THROWS)


class Race(Struct, frozen=True):
    """The quick discard onto the card that a turn last put on the pile. All of it is public."""

    winner: Seat | None = None
    throws: int = 0
    barred: tuple[Seat, ...] = ()
    reached: tuple[Seat, ...] = ()
    marked: tuple[Slot, ...] = ()


class Call(Struct, frozen=True):
    """A call of Kabu, which begins the round's last lap."""

    seat: Seat
    at_risk: bool
    """Whether the call can cost the fifth card. One made with no cards cannot."""


class Count(Struct, frozen=True):
    """A round that has been counted. All of it is public."""

    hands: tuple[Slots, ...]
    points: tuple[int, ...]
    caller: Seat | None
    failed: bool


class Sight(Struct, frozen=True, array_like=True):
    """A seat sees the face of the card in a slot."""

    seat: Seat
    slot: Slot


class State(Struct, frozen=True):
    """All that there is to a game, hidden cards included."""

    rules: Rules
    hands: tuple[Slots, ...]
    deck: Cards
    pile: Cards
    phase: Phase
    first: Seat
    turn: Seat
    counts: tuple[Count, ...] = ()
    turns_taken: int = 0
    peeked: tuple[Seat, ...] = ()
    ready: tuple[Seat, ...] = ()
    drawn: Card | None = None
    power: Card | None = None
    """The discarded card whose power is in use."""
    looks_taken: int = 0
    looking: tuple[Sight, ...] = ()
    """Cards that are lifted now."""
    remembered: tuple[Sight, ...] = ()
    """Cards seen earlier, kept only for the seats that have the memory aid."""
    race: Race = Race()
    call: Call | None = None
    aided: tuple[Seat, ...] = ()
    """The seats that were given the memory aid, which the house rule gives to all."""

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(count.points[seat] for count in self.counts) for seat in self.seats)

    def card_in(self, slot: Slot) -> Card | None:
        if slot.seat in self.seats and 1 <= slot.number <= len(self.hands[slot.seat]):
            return self.hands[slot.seat][slot.number - 1]
        return None

    def cards_held(self, seat: Seat) -> int:
        return sum(card is not None for card in self.hands[seat])
