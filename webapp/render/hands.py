"""Laying a hand out in rows."""

from collections.abc import Callable, Container, Hashable
from itertools import groupby
from math import ceil

from markupsafe import Markup

from core.engine.cards import JOKER, SUITS, Card, Cards, suit_of

ONE_ROW, TWO_ROWS, THREE_ROWS = 7, 18, 28
"""The most cards that are laid out in so many rows. A larger hand has a row for each suit."""

_Row = list[tuple[Card, str]]
"""Cards, each with a key that tells it from its twin in a doubled deck."""


def hand_rows(
    hand: Cards, button: Callable[..., str], marked: Container[Card], *more: Hashable
) -> list[Markup]:
    """The HTML of each row of a sorted hand. `button` is a macro, so what it gives is escaped."""
    keyed = [(card, f"{card}.{at - hand.index(card)}") for at, card in enumerate(hand)]
    rows = _rows_by_suit(keyed) if len(hand) > THREE_ROWS else _even_rows(keyed)
    return [Markup("".join(button(card, key, card in marked, *more) for card, key in row)) for row in rows]


def _even_rows(hand: _Row) -> list[_Row]:
    count = 1 + (len(hand) > ONE_ROW) + (len(hand) > TWO_ROWS)
    width = max(1, ceil(len(hand) / count))
    return [hand[at : at + width] for at in range(0, len(hand), width)]


def _rows_by_suit(hand: _Row) -> list[_Row]:
    """A row for each suit. Jokers join the shortest, unless a missing suit leaves them a row."""
    rows = {suit: list(row) for suit, row in groupby(hand, lambda held: suit_of(held[0]))}
    if len(rows) > len(SUITS):
        jokers = rows.pop(suit_of(JOKER))
        min(rows.values(), key=len).extend(jokers)
    return list(rows.values())
