"""Hard: it weighs each check and each lay in cards, from what it knows of the pile and of the others."""

from math import tanh
from random import Random
from typing import NamedTuple

from core.engine.seats import Seat
from core.games.oszust.computer.player import Player
from core.games.oszust.offers import most_cards
from core.games.oszust.view import View

# In cards.
MATCHING_CARD = 0.75
LAST_MATCHING_CARD = 6.0
GOING_OUT = 15.0
WHIM = 0.7
"""Choices that are about this close go either way, so that nobody can read it."""

SMALL_PILE = 5
BYSTANDERS = 0.7
"""With three or more, the checker bears the risk and all gain. Each card past a small pile costs this."""
OUT_OF_TURN = 1.5
"""What a check out of turn must gain, since somebody else may yet take the risk."""
HOPELESS = 2
"""A pile this many times the shortest rival hand is as good as a lost game."""
WARY = 0.4
"""Under a moving target a check of an honest card costs little, so it expects more of them."""


class CheckGains(NamedTuple):
    """The parts of what a check gains, in cards. A cost is below zero."""

    catching: float
    """A cheat takes the pile."""
    stopping: float
    """A cheat is kept from going out."""
    consolation: float
    """An honest card goes to the checker or, under a moving target, stays out of the pile."""
    taking_the_pile: float
    own_lay: float = 0
    """How much better the lay that follows is on an empty pile."""
    bystanders: float = 0
    """The others gain too, and risk nothing."""


class LayGains(NamedTuple):
    """The parts of what a lay gains, in cards. A cost is below zero."""

    shedding: float
    way_out: float
    """How near it comes to going out on a matching card."""
    if_checked: float = 0
    spending: float = 0
    """The matching card is gone."""


class Hard(Player):
    """The computer player of the hard level."""

    def _checks(self, view: View, suspect: Seat, random: Random) -> bool:
        return self._dares(sum(self._check_in_turn(view, suspect)), random)

    def _checks_out_of_turn(self, view: View, suspect: Seat, random: Random) -> bool:
        return self._dares(sum(self._check_early(view, suspect)), random)

    def _cards_to_cheat_with(self, view: View, random: Random) -> int:
        honest, cheating = map(_total, self._lays(view, self._pile(view)))
        return most_cards(view) if self._dares(cheating - honest, random) else 0

    def _dares(self, gain: float, random: Random) -> bool:
        """Whether to check, or to cheat, for this gain."""
        return gain > random.gauss(0, WHIM)

    def _check_in_turn(self, view: View, suspect: Seat) -> CheckGains:
        pile = self._pile(view)
        on_empty, on_pile = (max(map(_total, self._lays(view, size))) for size in (0, pile))
        bystanders = BYSTANDERS * (SMALL_PILE - pile) if len(view.counts) > 2 else 0
        return self._check(view, suspect, pile)._replace(own_lay=on_empty - on_pile, bystanders=bystanders)

    def _check_early(self, view: View, suspect: Seat) -> CheckGains:
        return self._check(view, suspect, self._pile(view))._replace(bystanders=-OUT_OF_TURN)

    def _check(self, view: View, suspect: Seat, pile: float) -> CheckGains:
        """What a check gains on a pile of this size."""
        cheated = self._memory.suspicion(view, suspect)
        prize = 1 if view.rules.moving_target else self._price_of_a_match(view, len(view.matching) + 1)
        return CheckGains(
            catching=cheated * self._rivalry(view, suspect) * (pile + self._surplus(view, suspect)),
            stopping=cheated * GOING_OUT / self._held(view, suspect) ** 2,
            consolation=(1 - cheated) * prize,
            taking_the_pile=-(1 - cheated) * self._setback(view, pile),
        )

    def _lays(self, view: View, pile: float) -> tuple[LayGains | None, LayGains | None]:
        """What an honest card and a cheat gain on a pile of this size. One that it rules out is `None`."""
        if len(view.matching) == len(view.hand):
            return LayGains(shedding=0, way_out=GOING_OUT / (len(view.hand) - 1)), None
        checked, stack = self._odds_of_a_check(view, pile), most_cards(view)
        way_out = GOING_OUT if view.matching and not view.rules.moving_target else 0
        cheating = LayGains(
            shedding=(1 - checked) * stack,
            way_out=(1 - checked) * way_out / (len(view.hand) - stack) ** 2,
            if_checked=-checked * self._setback(view, pile),
        )
        if not view.matching:
            return None, cheating
        harm = self._rivalry(view, self._follower(view)) * (pile + (not view.rules.moving_target))
        honest = LayGains(
            shedding=1,
            way_out=way_out * (len(view.matching) > 1) / (len(view.hand) - 1) ** 2,
            if_checked=checked * harm,
            spending=-self._price_of_a_match(view, len(view.matching)),
        )
        return honest, cheating

    def _odds_of_a_check(self, view: View, pile: float) -> float:
        """The chance that its own lay on a pile of this size is checked."""
        checker = self._as_checker(view, self._follower(view))
        checked = self._memory.odds_of_a_check(checker, first_lay=not pile)
        return checked + (1 - checked) * WARY if view.rules.moving_target else checked

    def _setback(self, view: View, pile: float) -> float:
        """What taking this pile costs. Past the point of losing the race, more cards hardly matter."""
        most = HOPELESS * min(
            self._held(view, seat) for seat in range(len(view.counts)) if seat != self._seat
        )
        return most * tanh(pile / most)

    def _held(self, view: View, seat: Seat) -> float:
        """The seat's likely true count."""
        return max(1, view.counts[seat] - self._surplus(view, seat) * self._memory.laid_unseen.count(seat))

    def _price_of_a_match(self, view: View, held: int) -> float:
        """What one of this many matching cards is worth in the hand: a safe lay, and the way out."""
        if view.rules.moving_target or held * len(view.counts) >= view.moves_left:
            return 0
        return LAST_MATCHING_CARD if held == 1 else MATCHING_CARD

    def _pile(self, view: View) -> float:
        """The cards that are likely to be in the pile, podkłads and all."""
        memory = self._memory
        hidden = sum(1 + self._surplus(view, seat) for seat in memory.laid_unseen)
        return max(view.pile, len(memory.in_pile) + hidden) if view.pile else 0

    def _surplus(self, view: View, seat: Seat | None) -> float:
        """How many cards more than one a lay of this seat's tends to hold."""
        return self._memory.cheating[seat].rate * self._memory.stacking[seat].rate * (view.rules.podklad - 1)

    def _rivalry(self, view: View, rival: Seat) -> float:
        """This rival's share of the danger. Short hands are the dangerous ones."""
        dangers = {seat: 1 / (count + 1) for seat, count in enumerate(view.counts) if seat != self._seat}
        return dangers[rival] / sum(dangers.values())


def _total(gains: LayGains | None) -> float:
    return -float("inf") if gains is None else sum(gains)
