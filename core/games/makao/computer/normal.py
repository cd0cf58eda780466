"""Normal: it saves its best cards, follows its longest suit and attacks a short hand."""

from random import Random
from typing import NamedTuple

from core.engine.cards import JOKER, Card, rank_of, suit_of, without
from core.engine.game import Manner
from core.games.makao.computer.player import Player
from core.games.makao.computer.plays import attacks, no_play, plays, target, top_after
from core.games.makao.moves import Move, Play
from core.games.makao.state import Effect
from core.games.makao.values import ACE, COUNTERS, QUEEN
from core.games.makao.view import View

# A move's merit, in cards of the suit that it leaves on top.
SHEDDING_A_CARD = 3
HITTING_A_SHORT_HAND = 6
ASKING = 1
SPENDING_A_QUEEN = -4
SPENDING_A_JOKER = -8


class Temper(NamedTuple):
    """How readily a manner attacks."""

    short_hand: int = 2
    """The longest hand that it takes for a danger."""
    spending_an_attack: float = -2


TEMPERS = {
    None: Temper(),
    Manner.BOLD: Temper(spending_an_attack=1.5),
    Manner.WARY: Temper(short_hand=1, spending_an_attack=-3.5),
    Manner.SUSPICIOUS: Temper(short_hand=4),
}


class Normal(Player):
    """The computer player of the normal level."""

    def _take_turn(self, view: View, random: Random) -> Move:
        best = max(plays(view), key=lambda play: self._merit(view, play) + random.random(), default=None)
        return best or no_play(view)

    def _merit(self, view: View, play: Play) -> float:
        left = without(view.hand, play.cards)
        if not left:
            return float("inf")
        top, temper = top_after(play), TEMPERS[self._manner]
        suit = play.ask if rank_of(top) == ACE and play.ask else suit_of(top)
        merit = sum(SHEDDING_A_CARD + _cost(card, temper) for card in play.cards)
        merit += sum(suit_of(card) == suit for card in left) + ASKING * bool(play.ask)
        if view.live and view.live.effect is Effect.KING:
            return merit + HITTING_A_SHORT_HAND * (top in COUNTERS)
        if attacks(top):
            is_short = view.counts[target(view, self._seat, top)] <= temper.short_hand
            merit += HITTING_A_SHORT_HAND if is_short else ASKING * bool(play.named)
        return merit


def _cost(card: Card, temper: Temper) -> float:
    if card == JOKER:
        return SPENDING_A_JOKER
    if rank_of(card) == QUEEN:
        return SPENDING_A_QUEEN
    return temper.spending_an_attack if attacks(card) else 0
