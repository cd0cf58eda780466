"""Laying a hand out in rows."""

from collections.abc import Callable, Container, Hashable
from functools import cache
from itertools import groupby

from markupsafe import Markup

from core.engine.cards import JOKER, SUITS, Card, Cards, suit_of

ONE_ROW, TWO_ROWS, THREE_ROWS = 7, 18, 28


def hand_rows(
    hand: Cards, button: Callable[..., str], marked: Container[Card], *more: Hashable
) -> list[Markup]:
    """The HTML of each row of a sorted hand. `button` is a macro, so what it gives is escaped."""
    return [
        Markup("".join([button(card, key, card in marked, *more) for card, key in row]))
        for row in _rows(hand)
    ]


def _rows(hand: Cards) -> list[list[tuple[Card, str]]]:
    """Each card has a key that tells it from its twin in a doubled deck."""
    keyed = [_keyed(card, at - hand.index(card)) for at, card in enumerate(hand)]
    if len(hand) > THREE_ROWS:
        rows = [list(row) for _, row in groupby(keyed, lambda held: suit_of(held[0]))]
        if len(rows) > len(SUITS):
            jokers = next(row for row in rows if row[0][0] == JOKER)
            rows.remove(jokers)
            min(rows, key=len).extend(jokers)
        return rows
    count = 1 + (len(hand) > ONE_ROW) + (len(hand) > TWO_ROWS)
    width = max(1, -(-len(hand) // count))
    return [keyed[at : at + width] for at in range(0, len(hand), width)]


@cache
def _keyed(card: Card, twins_before: int) -> tuple[Card, str]:
    return card, f"{card}.{twins_before}"
