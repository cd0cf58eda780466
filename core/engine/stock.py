"""Drawing from a deck that is refilled from the pile."""

from typing import NamedTuple

from core.engine.cards import Cards
from core.engine.chance import Chance
from core.engine.events import DECK, PILE, Event, Flight


class Drawn(NamedTuple):
    """The cards that were drawn, and the deck and the pile afterwards."""

    cards: Cards
    deck: Cards
    pile: Cards
    events: tuple[Event, ...]


def can_draw(deck: int, pile: int) -> bool:
    """Whether a card can be had from a deck and a pile of these sizes."""
    return deck > 0 or pile > 1


def draw(deck: Cards, pile: Cards, count: int, chance: Chance) -> Drawn:
    """Take `count` cards, or as many as there are.

    The pile under its top card is shuffled in only at the moment that a card is needed.
    """
    events: tuple[Event, ...] = ()
    if len(deck) < count and len(pile) > 1:
        deck, pile = deck + chance.shuffle(pile[:-1]), pile[-1:]
        events = (Event("reshuffled", flights=(Flight(PILE, DECK),)),)
    return Drawn(deck[:count], deck[count:], pile, events)
