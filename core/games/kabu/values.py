"""What each card is worth, and what it can do."""

from typing import NamedTuple

from core.engine.cards import JOKER, STANDARD_DECK, Card, Cards, is_red, rank_of

DECK = (*STANDARD_DECK, JOKER, JOKER)
SEATS = range(2, 9)
TWO_DECKS_FROM = 7

_POINTS = {rank: points for points, rank in enumerate("XA23456789TJQK")}
_RED_KING = -2


class Power(NamedTuple):
    """What a discarded card lets its player do: how many looks, at whose cards, and whether a swap."""

    name: str
    looks: int = 0
    at_own: bool = False
    at_others: bool = False
    swaps: bool = False


_LOOK_OWN = Power("own", looks=1, at_own=True)
_LOOK_OTHER = Power("other", looks=1, at_others=True)
_POWERS = {
    "7": _LOOK_OWN,
    "8": _LOOK_OWN,
    "9": _LOOK_OTHER,
    "T": _LOOK_OTHER,
    "J": Power("jack", swaps=True),
    "Q": Power("queen", looks=1, at_own=True, at_others=True, swaps=True),
    "K": Power("king", looks=2, at_own=True, at_others=True, swaps=True),
}


def full_deck(seats: int) -> Cards:
    """All the cards that this many seats play with."""
    return DECK * 2 if seats >= TWO_DECKS_FROM else DECK


def _is_red_king(card: Card) -> bool:
    return rank_of(card) == "K" and is_red(card)


def points_of(card: Card) -> int:
    return _RED_KING if _is_red_king(card) else _POINTS[rank_of(card)]


def power_of(card: Card | None) -> Power | None:
    return None if card is None or _is_red_king(card) else _POWERS.get(rank_of(card))
