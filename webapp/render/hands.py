"""Laying a hand out in rows."""

from collections.abc import Callable, Container, Hashable
from itertools import groupby
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from core.engine.cards import JOKER, SUITS, Card, Cards, suit_of

ONE_ROW, TWO_ROWS, THREE_ROWS = 7, 18, 28
"""The most cards that are laid out in so many rows. A larger hand has a row for each suit."""
LONGEST_ROW = 13
"""The most cards that can be tapped side by side on the narrowest phone."""

_Row = list[tuple[Card, str]]
"""Cards, each with a key that tells it from its twin in a doubled deck."""


class HandRows(NamedTuple):
    """A hand as it is laid out."""

    look: str
    """The classes that size its cards."""
    rows: list[Markup]


def hand_rows(hand: Cards, button: Callable[..., str], marked: Container[Card], *more: Hashable) -> HandRows:
    """Lay a sorted hand out. `button` is a macro, so what it gives is escaped."""
    keyed = [(card, f"{card}.{at - hand.index(card)}") for at, card in enumerate(hand)]
    if len(hand) <= THREE_ROWS:
        rows = _even_rows(keyed)
        look = f"rows-{len(rows)}"
    else:
        rows = _rows_by_suit(keyed)
        if max(map(len, rows)) > LONGEST_ROW:
            rows = _rows_of(LONGEST_ROW, keyed)
        look = "rows-4 tall" if len(rows) > len(SUITS) else "rows-4"
    html = ["".join([button(card, key, card in marked, *more) for card, key in row]) for row in rows]
    return HandRows(look, list(map(Markup, html)))


def _even_rows(hand: _Row) -> list[_Row]:
    count = 1 + (len(hand) > ONE_ROW) + (len(hand) > TWO_ROWS)
    return _rows_of(max(1, ceil(len(hand) / count)), hand)


def _rows_of(width: int, hand: _Row) -> list[_Row]:
    return [hand[at : at + width] for at in range(0, len(hand), width)]


def _rows_by_suit(hand: _Row) -> list[_Row]:
    """A row for each suit. Jokers join the shortest, unless a missing suit leaves them a row."""
    rows = {suit: list(row) for suit, row in groupby(hand, lambda held: suit_of(held[0]))}
    if len(rows) > len(SUITS):
        jokers = rows.pop(suit_of(JOKER))
        min(rows.values(), key=len).extend(jokers)
    return list(rows.values())
