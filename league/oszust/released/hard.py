"""Hard: it weighs each check and each lay in cards, from what it knows of the pile and of the others."""

from math import tanh
from random import Random

from core.engine.seats import Seat
from core.games.oszust.computer.player import Player
from core.games.oszust.offers import most_cards
from core.games.oszust.view import View
from league.oszust.released.memory import Memory

# In cards.
MATCHING_CARD = 0.75
LAST_MATCHING_CARD = 6.0
GOING_OUT = 15.0
WHIM = 0.7
"""Choices that are about this close go either way, so that nobody can read it."""

SMALL_PILE = 5
BYSTANDERS = 0.7
"""With three or more, the checker bears the risk and all gain. Each card past a small pile costs this."""
HOPELESS = 2
"""A pile this many times the shortest rival hand is as good as a lost game."""
WARY = 0.4
"""Under a moving target a check of an honest card costs little, so it expects more of them."""


class Hard(Player):
    """Weighs each check and lay in cards, by numbers that were chosen and not fitted."""

    _memory: Memory

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._memory = Memory()

    def _checks(self, view: View, suspect: Seat, random: Random) -> bool:
        cheated, pile = self._memory.suspicion(view, suspect), self._pile(view)
        harm = self._rivalry(view, suspect) * (pile + self._surplus(view, suspect))
        harm += GOING_OUT / self._held(view, suspect) ** 2
        prize = 1 if view.rules.moving_target else self._price_of_a_match(view, len(view.matching) + 1)
        checking = (
            cheated * harm + (1 - cheated) * (prize - self._setback(view, pile)) + max(self._lays(view, 0))
        )
        if len(view.counts) > 2:
            checking -= BYSTANDERS * (pile - SMALL_PILE)
        return checking - max(self._lays(view, pile)) > random.gauss(0, WHIM)

    def _checks_out_of_turn(self, view: View, suspect: Seat, random: Random) -> bool:
        """Never, since the release had no such house rule."""
        return False

    def _cards_to_cheat_with(self, view: View, random: Random) -> int:
        honest, cheating = self._lays(view, self._pile(view))
        return most_cards(view) if cheating - honest > random.gauss(0, WHIM) else 0

    def _lays(self, view: View, pile: float) -> tuple[float, float]:
        """What an honest card and a cheat gain on a pile of this size."""
        follower = self._follower(view)
        checked = self._memory.odds_of_a_check(follower, first_lay=not pile)
        if view.rules.moving_target:
            checked += (1 - checked) * WARY
        stack = most_cards(view)
        way_out = GOING_OUT if view.matching and not view.rules.moving_target else 0
        cheating = (1 - checked) * (stack + way_out / (len(view.hand) - stack) ** 2)
        cheating -= checked * self._setback(view, pile)
        if not view.matching:
            return -float("inf"), cheating
        if len(view.matching) == len(view.hand):
            return GOING_OUT / (len(view.hand) - 1), -float("inf")
        harm = self._rivalry(view, follower) * (pile + (not view.rules.moving_target))
        honest = 1 - self._price_of_a_match(view, len(view.matching)) + checked * harm
        return honest + way_out * (len(view.matching) > 1) / (len(view.hand) - 1) ** 2, cheating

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
