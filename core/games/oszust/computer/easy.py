"""Easy: a beginner, who counts no cards, learns no habits, and checks and bluffs on a hunch."""

from random import Random

from core.engine.events import Event
from core.engine.seats import Seat
from core.games.oszust.computer.player import Player
from core.games.oszust.computer.temper import keenness
from core.games.oszust.offers import most_cards
from core.games.oszust.view import View

HUNCH = 0.12
STARTLED = 0.35
ALARMED = 0.6
BLUFFING = 0.5
SAVING_THE_LAST_MATCH = 0.97
STACKING = 0.6


class Easy(Player):
    """The computer player of the easy level."""

    def notice(self, event: Event) -> None:
        """Ignore the event, since this level has no memory."""

    def _checks(self, view: View, suspect: Seat, random: Random) -> bool:
        odds = ALARMED if view.counts[suspect] == 1 else STARTLED if view.crooked else HUNCH
        return random.random() < odds * self._temper.checking * keenness(view)

    def _cards_to_cheat_with(self, view: View, random: Random) -> int:
        bluffing = SAVING_THE_LAST_MATCH if len(view.matching) == 1 else BLUFFING * self._temper.bluffing
        if view.matching and random.random() >= bluffing:
            return 0
        return most_cards(view) if random.random() < STACKING else 1
