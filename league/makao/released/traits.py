"""What sets one move apart from another, and how much each of those things counts."""

from operator import mul
from typing import NamedTuple


class Traits(NamedTuple):
    """The measures of one move or, as weights, how much a way of playing cares for each."""

    cards_shed: float = 0
    cards_taken: float = 0
    waiting_near: float = 0
    waiting_in_danger: float = 0
    """Laying nothing, divided by the size of the shortest rival hand."""

    # The hand that is left
    jokers: float = 0
    joker_near: float = 0
    queens: float = 0
    queen_near: float = 0
    penalties: float = 0
    kings: float = 0
    fours: float = 0
    jacks: float = 0
    aces: float = 0
    attacks_near: float = 0
    demands_near: float = 0
    suits: float = 0
    pairs: float = 0

    # The player who must answer
    blocked: float = 0
    """The chance that they can lay nothing on a card that is no attack."""
    blocked_near: float = 0
    hit: float = 0
    """The chance that they cannot answer an attack."""
    hit_near: float = 0
    cards_dealt: float = 0
    cards_dealt_near: float = 0
    cards_risked: float = 0
    """What may come back if they can."""
    lap_blocked: float = 0
    """How much a jack's demand holds up the players after them."""

    # Its own next turn
    suited: float = 0
    """Its cards of the suit that it leaves on top, or asks for."""
    suited_near: float = 0
    follows: float = 0
    """The chance that the top card stays, if it can lay another on it."""
    follows_near: float = 0
    follows_with_attack: float = 0
    demand_met: float = 0
    """It holds the rank that its jack asks for."""
    demand_unmet: float = 0

    def weigh(self, traits: "Traits") -> float:
        return float(sum(map(mul, self, traits)))


# Fitted by policy gradient, in games by the sheet against normal and, in a duel, the random player.
DUEL = Traits(
    cards_shed=5.4,
    cards_taken=-2.3,
    waiting_near=-4.1,
    waiting_in_danger=20.7,
    jokers=16.8,
    joker_near=5.6,
    queens=1.1,
    queen_near=2.0,
    penalties=4.5,
    kings=5.9,
    fours=5.3,
    jacks=3.3,
    aces=1.4,
    attacks_near=3.9,
    demands_near=0.5,
    suits=-4.3,
    pairs=1.5,
    blocked=9.4,
    blocked_near=9.6,
    hit=6.5,
    hit_near=12.7,
    cards_dealt=-1.1,
    cards_dealt_near=7.5,
    cards_risked=-1.7,
    lap_blocked=0.0,
    suited=0.4,
    suited_near=3.9,
    follows=4.2,
    follows_near=11.7,
    follows_with_attack=-2.0,
    demand_met=2.5,
    demand_unmet=-4.3,
)
"""Against one rival, who after losing a turn hands it straight back."""

CROWD = Traits(
    cards_shed=1.5,
    cards_taken=-6.1,
    waiting_near=-15.5,
    waiting_in_danger=-1.6,
    jokers=27.7,
    joker_near=11.3,
    queens=4.2,
    queen_near=4.7,
    penalties=2.4,
    kings=3.8,
    fours=2.7,
    jacks=8.8,
    aces=0.0,
    attacks_near=4.9,
    demands_near=0.2,
    suits=0.7,
    pairs=-2.3,
    blocked=7.0,
    blocked_near=11.4,
    hit=4.0,
    hit_near=10.8,
    cards_dealt=-0.9,
    cards_dealt_near=6.8,
    cards_risked=-0.8,
    lap_blocked=5.7,
    suited=0.5,
    suited_near=3.1,
    follows=-0.9,
    follows_near=15.9,
    follows_with_attack=-0.1,
    demand_met=3.8,
    demand_unmet=-10.6,
)
"""Against several."""
