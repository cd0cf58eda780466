"""What sets one move apart from another, and the situations in which that counts differently."""

from typing import NamedTuple

from core.engine.seats import Seat
from core.games.makao.computer.plays import rivals
from core.games.makao.view import View

LONG_HAND = 8
"""Longer hands than this make the same situation."""


class Traits(NamedTuple):
    """The measures of one move or, as weights, how much each counts.

    A name that ends in `near` is the same measure, divided by how far its player is from going out.
    """

    cards_shed: float = 0
    cards_taken: float = 0
    turns_lost: float = 0
    waiting: float = 0
    """Laying nothing."""
    keeps_drawn: float = 0

    # The hand that is left
    nearness: float = 0
    """One over the moves that it takes to lay it."""
    one_move_left: float = 0
    jokers: float = 0
    joker_near: float = 0
    queens: float = 0
    queen_near: float = 0
    penalties: float = 0
    any_penalty: float = 0
    kings: float = 0
    sure_kings: float = 0
    """Those whose counter no rival can hold."""
    plain_kings: float = 0
    fours: float = 0
    any_four: float = 0
    attacks_near: float = 0
    jacks: float = 0
    jack_near: float = 0
    """A jack, with a rank for it to ask for."""
    aces: float = 0
    ace_near: float = 0
    suits: float = 0
    suits_near: float = 0
    pairs: float = 0
    plain_pairs: float = 0

    # The player who must answer
    blocked: float = 0
    """The chance that they can lay nothing on a card that is no attack."""
    blocked_near: float = 0
    hit: float = 0
    """The chance that they cannot answer an attack."""
    hit_near: float = 0
    stops_last_card: float = 0
    """Either chance, if they have one card."""
    cards_dealt: float = 0
    setback: float = 0
    """How much less near to going out those cards leave them."""
    turns_dealt: float = 0
    cards_risked: float = 0
    """What may come back if they can answer."""
    turns_risked: float = 0
    answer_ready: float = 0
    """The chance that they answer, if it can answer that in turn."""
    lap_blocked: float = 0
    """How much the card or its demand holds up the players after them."""

    # Its own next turn
    suited: float = 0
    """Its cards of the suit that it leaves on top, or asks for."""
    suited_near: float = 0
    follows: float = 0
    """The chance that the top card stays, if it can lay another on it."""
    follows_near: float = 0
    follows_with_attack: float = 0
    demand_met: float = 0
    """Its cards of the rank that its jack asks for."""
    demand_unmet: float = 0
    asks_suit: float = 0
    runs_out: float = 0
    """The chance of going out before an only rival can get in the way."""


class Situation(NamedTuple):
    """What the weights depend on."""

    always: float
    duel: float
    several: float
    """The house rule, which changes the game most."""
    duel_with_several: float
    crowd: float
    """How many rivals there are beyond the first, from 0 to 1."""
    near: float
    """One over the cards in hand."""
    danger: float
    """One over the cards in the shortest rival hand."""


def situation_of(view: View, seat: Seat) -> Situation:
    counts = [view.counts[rival] for rival in rivals(view, seat)]
    duel, several = len(counts) == 1, view.rules.several
    near, danger = 1 / min(len(view.hand), LONG_HAND), 1 / min(*counts, LONG_HAND)
    return Situation(1, duel, several, duel and several, (len(counts) - 1) / 6, near, danger)
