"""What sets one move apart from another, and the situations in which that counts differently."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from core.games.kabu.computer.outlook import Outlook

Found = Mapping[str, float]
"""Some of a move's traits, by name."""


class Traits(NamedTuple):
    """The measures of one move or, as weights, how much each counts.

    Whatever befalls a rival is multiplied by that rival's share of the rivalry.
    """

    # Its own hand
    points_shed: float = 0
    cards_learnt: float = 0
    """Unknown cards that give way to known ones, while there are turns to come."""
    pair: float = 0
    """The points of a card that joins another of its rank, to be thrown after it."""
    low_exposed: float = 0
    """Cards that a rival has seen and so could throw, by how often their rank may still come up."""
    high_exposed: float = 0

    # The card that goes to the pile
    thrown_points: float = 0
    thrown_cards: float = 0
    fines: float = 0
    """The points that rivals gain when it throws their cards."""
    fined_cards: float = 0
    lucky_throws: float = 0
    """The points to expect of the race on a card that it does not know."""
    rival_throws: float = 0
    """The points that rivals throw first, of cards that it knows."""
    hidden_throws: float = 0
    """The same of cards that only they know."""
    caught_out: float = 0
    """The chance that a rival throws a card of its own."""
    gift: float = 0
    """How far below the next player's worst card it is."""
    low_gift: float = 0

    # Drawing and discarding
    drawing: float = 0
    discarding: float = 0
    own_power: float = 0
    """A look at a card of its own that it does not know."""
    rival_power: float = 0
    swap_power: float = 0
    swap_looks: float = 0
    swap_looks_worst: float = 0
    """The looks before a swap, times the points of its worst card."""

    # Looking
    look_own: float = 0
    look_rival: float = 0
    look_secret: float = 0
    """A look at a card that its owner does not know, and so cannot race for."""
    look_high: float = 0
    look_to_swap: float = 0
    """How far below its own worst the card is likely to be."""

    # Swapping
    swapping: float = 0
    harm: float = 0
    blinds: float = 0
    """Cards that a rival knew, which give way to ones that they do not."""
    targets: float = 0
    """Cards of a rival's that it knows, and so could throw."""

    # Calling
    calling: float = 0
    call_points: float = 0
    call_cards: float = 0
    call_unknown: float = 0
    call_failing: float = 0
    """The chance of the fifth card."""
    call_rival_points: float = 0
    call_rival_cards: float = 0
    call_rival_unknown: float = 0
    call_targets: float = 0
    call_laps: float = 0
    call_standing: float = 0
    """How likely it is to win the game, from -1 to 1."""
    call_winning: float = 0
    """In the last round, the chance that its lead outlasts a lap."""
    call_losing: float = 0


class Situation(NamedTuple):
    """What the weights depend on."""

    always: float
    crowd: float
    """0 against one rival, and nearer to 1 the more there are."""
    ending: float
    """The chance that somebody has called or is about to."""


def situation_of(outlook: Outlook) -> Situation:
    return Situation(1, 1 - 1 / len(outlook.rivalry), round(outlook.odds_of_a_call(), 1))


def joined(*parts: Found) -> Found:
    """The traits of several parts of a move together."""
    return blend((1, part) for part in parts)


def blend(parts: Iterable[tuple[float, Found]]) -> Found:
    """The sum of these traits, each times its share."""
    total: dict[str, float] = {}
    for share, part in parts:
        for trait, value in part.items():
            total[trait] = total.get(trait, 0) + share * value
    return total
