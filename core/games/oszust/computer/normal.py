"""Normal: it counts the matching cards, learns the others' habits and mixes its play, by rules of thumb."""

from math import sqrt
from random import Random

from core.engine.seats import Seat
from core.games.oszust.computer.player import Player
from core.games.oszust.computer.temper import keenness
from core.games.oszust.offers import most_cards
from core.games.oszust.view import View

SHORT_HAND = 3
# The suspicion that it takes to check is drawn anew each time, so that nobody can play up to it.
SURE_ENOUGH = (0.35, 0.6)
SURE_OUT_OF_TURN = 0.7
"""With less suspicion, and no other cause for alarm, it leaves the risk to the next player."""
ALARM = 0.25
BYSTANDERS = 0.15
"""How much more suspicion it takes with three or more, where the checker bears the risk and all gain."""
# A table that checks every likely cheat never gets rid of its cards.
TRUSTING_A_FIRST_LAY = 0.8
TRUSTING = 0.3
FAIR_TRUST = 0.4
BOLDNESS = 1.5
MOST_BLUFFS = 0.45
"""With a match to spare it cheats no more often than this, even if it is never checked."""
SMALLER_PODKLAD = 0.25


class Normal(Player):
    """The computer player of the normal level."""

    def _checks(self, view: View, suspect: Seat, random: Random) -> bool:
        suspicion = self._memory.suspicion(view, suspect)
        if suspicion == 1 and view.pile > 1:
            return True
        alarm = ALARM if view.counts[suspect] <= SHORT_HAND else 0
        keen = 1 if view.counting_down else keenness(view)
        if random.random() >= (sqrt(keen) if alarm else keen * (1 - self._trust(view, suspect))):
            return False
        needed = random.uniform(*SURE_ENOUGH) + BYSTANDERS * (len(view.counts) > 2)
        return (suspicion + alarm) * self._temper.checking > needed

    def _checks_out_of_turn(self, view: View, suspect: Seat, random: Random) -> bool:
        suspicion = self._memory.suspicion(view, suspect)
        if suspicion == 1 and view.pile > 1:
            return True
        is_tempting = view.crooked or view.counts[suspect] <= SHORT_HAND or suspicion > SURE_OUT_OF_TURN
        return is_tempting and super()._checks_out_of_turn(view, suspect, random)

    def _trust(self, view: View, suspect: Seat) -> float:
        """The chance that it lets a lay pass unweighed. It is less generous to those who check everything."""
        most = TRUSTING_A_FIRST_LAY if view.pile == 1 else TRUSTING
        return most * min(1, (1 - self._memory.checking[self._as_checker(view, suspect)].rate) / FAIR_TRUST)

    def _cards_to_cheat_with(self, view: View, random: Random) -> int:
        if view.matching and not self._bluffs(view, random):
            return 0
        most = most_cards(view)
        return random.randint(1, most) if random.random() < SMALLER_PODKLAD else most

    def _bluffs(self, view: View, random: Random) -> bool:
        if len(view.matching) == len(view.hand):
            return False
        if len(view.matching) == 1:
            # It is the card to go out with.
            return True
        return random.random() < min(MOST_BLUFFS, self._appetite(view)) * self._temper.bluffing

    def _appetite(self, view: View) -> float:
        """How often a bluff is worth its risk."""
        checked = self._memory.checking[self._as_checker(view, self._follower(view))].rate
        if view.rules.moving_target:
            return BOLDNESS * (1 - checked)
        # A pile that it may have to take holds the others' podkłads too.
        gain, loss = (1 - checked) * most_cards(view), checked * view.pile * (view.rules.podklad - 1 / 2)
        return gain / (gain + loss)
