"""A game of Oszust at one moment."""

from functools import cache
from typing import Literal

from msgspec import Struct

from core.engine.cards import STANDARD_DECK, Card, Cards, rank_of, suit_of
from core.engine.seats import Seat

TWO_DECKS_FROM = 7


class Rules(Struct, frozen=True):
    """Oszust's house rules. The defaults are the sheet."""

    moving_target: bool = False
    podklad: Literal[1, 2, 3, 4] = 3
    sloppy: bool = False
    moves: Literal[60, 120, 240] = 120
    anybody_checks: bool = False


LIVELY = Rules(moving_target=True, sloppy=True)


class Lay(Struct, frozen=True):
    """One move's cards, face down."""

    seat: Seat
    cards: Cards
    crooked: bool


class State(Struct, frozen=True):
    """All that there is to a game, hidden cards included."""

    rules: Rules
    hands: tuple[Cards, ...]
    top: Card
    """The face-up card."""
    turn: Seat
    pile: tuple[Lay, ...] = ()
    """The lays since the last check. Every check clears it, except one that ends the game."""
    retired: Cards = ()
    """Face-up cards that have left the game."""
    moves_made: int = 0
    over: bool = False

    @property
    def pile_cards(self) -> Cards:
        return tuple(card for lay in self.pile for card in lay.cards)

    @property
    def moves_left(self) -> int:
        return self.rules.moves - self.moves_made

    @property
    def shown(self) -> tuple[int, ...]:
        """The hands' counts as the others see them, with each unchecked podkład taken for one card."""
        counts = [len(hand) for hand in self.hands]
        for lay in () if self.over else self.pile:
            counts[lay.seat] += len(lay.cards) - 1
        return tuple(counts)


def decks_for(seats: int) -> int:
    """How many decks this many seats play with."""
    return 2 if seats >= TWO_DECKS_FROM else 1


def full_deck(seats: int) -> Cards:
    """All the cards that this many seats play with."""
    return STANDARD_DECK * decks_for(seats)


def checks_are_raced(rules: Rules, seats: int) -> bool:
    """Whether more than one seat may check a lay."""
    return rules.anybody_checks and seats > 2


def matches(card: Card, top: Card) -> bool:
    """Whether the card has the face-up card's rank or suit."""
    return rank_of(card) == rank_of(top) or suit_of(card) == suit_of(top)


@cache
def matching_faces(top: Card) -> frozenset[Card]:
    """The faces that match this face-up card."""
    return frozenset(card for card in STANDARD_DECK if matches(card, top))
