"""What sets one move apart from another, and how much each of those things counts."""

from operator import mul
from typing import NamedTuple


class Traits(NamedTuple):
    """Of a move, or as weights, of a way of playing. What is `near` counts more as a hand gets shorter."""

    # The move
    cards_shed: float = 0
    cards_taken: float = 0
    waiting_near: float = 0
    waiting_in_danger: float = 0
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
    blocked_near: float = 0
    hit: float = 0
    hit_near: float = 0
    cards_dealt: float = 0
    cards_dealt_near: float = 0
    cards_risked: float = 0
    lap_blocked: float = 0
    # Its own next turn
    suited: float = 0
    suited_near: float = 0
    follows: float = 0
    follows_near: float = 0
    follows_with_attack: float = 0
    demand_met: float = 0
    demand_unmet: float = 0

    def weigh(self, traits: "Traits") -> float:
        return float(sum(map(mul, self, traits)))


DUEL = Traits(
    cards_shed=5.1,
    cards_taken=-2.2,
    waiting_near=-2.6,
    waiting_in_danger=12.5,
    jokers=13.6,
    joker_near=5.8,
    queens=1.5,
    queen_near=2.4,
    penalties=3.7,
    kings=5.9,
    fours=4.1,
    jacks=2.2,
    aces=0.6,
    attacks_near=2.3,
    demands_near=0.6,
    suits=-3.0,
    pairs=1.4,
    blocked=7.0,
    blocked_near=9.8,
    hit=4.4,
    hit_near=11.1,
    cards_dealt=-0.4,
    cards_dealt_near=4.9,
    cards_risked=-1.3,
    lap_blocked=0.0,
    suited=0.4,
    suited_near=3.1,
    follows=3.5,
    follows_near=9.3,
    follows_with_attack=-1.5,
    demand_met=2.4,
    demand_unmet=-3.0,
)
"""Against one rival, who after losing a turn hands it straight back."""

CROWD = Traits(
    cards_shed=5.1,
    cards_taken=-2.2,
    waiting_near=-2.6,
    waiting_in_danger=12.5,
    jokers=13.6,
    joker_near=5.8,
    queens=1.5,
    queen_near=2.4,
    penalties=3.7,
    kings=5.9,
    fours=4.1,
    jacks=2.2,
    aces=0.6,
    attacks_near=2.3,
    demands_near=0.6,
    suits=-3.0,
    pairs=1.4,
    blocked=7.0,
    blocked_near=9.8,
    hit=4.4,
    hit_near=11.1,
    cards_dealt=-0.4,
    cards_dealt_near=4.9,
    cards_risked=-1.3,
    lap_blocked=0.0,
    suited=0.4,
    suited_near=3.1,
    follows=3.5,
    follows_near=9.3,
    follows_with_attack=-1.5,
    demand_met=2.4,
    demand_unmet=-3.0,
)
"""Against several."""
