"""What happened in a move, in a form that the log, the animations and the computers all read."""

from enum import StrEnum
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from core.engine.cards import Card, Cards
from core.engine.seats import Seat, Slot, letter

# Places where a card can be. They are also the ids of the page's elements.
DECK = "deck"
PILE = "pile"


@cache
def hand_place(seat: Seat) -> str:
    """The place of a seat's hand, like `hand-B`."""
    return f"hand-{letter(seat)}"


def slot_place(slot: Slot) -> str:
    """The place of a slot, like `slot-B3`."""
    return f"slot-{slot}"


class Sound(StrEnum):
    """What a game can have the page play at an event, instead of the sound of a card."""

    PENALTY = "penalty"
    CAUGHT = "caught"


class Flight(Struct, frozen=True, array_like=True):
    """A card that everybody sees move, face down unless `face` is given.

    One that ends where it began is lifted, or with a face turned over, and put back.
    """

    source: str
    target: str
    face: Card | None = None


class Secret(Struct, frozen=True, array_like=True):
    """The cards of an event as one seat alone saw them."""

    seat: Seat
    cards: Cards


class Event(Struct, frozen=True, omit_defaults=True):
    """Something that happened. Every field but `secret` is public.

    `kind` names its sentence, `seat` is who did it and `other` whom it was done to.
    `word` is a rank, a suit or another code that the sentence depends on.
    """

    kind: str
    seat: Seat | None = None
    other: Seat | None = None
    cards: Cards = ()
    slots: tuple[Slot, ...] = ()
    count: int = 0
    word: str = ""
    flights: tuple[Flight, ...] = ()
    secret: Secret | None = None

    def seen_by(self, seat: Seat | None) -> "Event":
        """The event as this seat, or a spectator, saw it."""
        if self.secret is None:
            return self
        cards = self.secret.cards if seat == self.secret.seat else self.cards
        return replace(self, cards=cards, secret=None)
