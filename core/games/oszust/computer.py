"""A computer player that counts the matching cards, learns the others' habits and mixes its play."""

from random import Random

from core.engine.cards import STANDARD_DECK
from core.engine.events import Event
from core.engine.game import Level
from core.engine.seats import Seat
from core.games.oszust.memory import Memory
from core.games.oszust.moves import Check, Move, Play
from core.games.oszust.offers import most_cards
from core.games.oszust.rules import odds_of_crooked
from core.games.oszust.state import matches
from core.games.oszust.view import View

SHORT_HAND = 3
# The suspicion that it takes to check is drawn anew each time, so that nobody can play up to it.
SURE_ENOUGH = (0.4, 0.7)
ALARM = 0.25
# With a fixed face-up card, a table that checks every likely cheat never gets rid of its cards.
TRUSTING_A_FIRST_LAY = 0.8
FEAR_OF_THE_PILE = 3
SMALLER_PODKLAD = 0.25


class OszustComputer:
    def __init__(self, seat: Seat, level: Level = Level.NORMAL) -> None:
        self._level = level
        self._seat = seat
        self._memory = Memory()

    def notice(self, event: Event) -> None:
        self._memory.notice(event)

    def choose(self, view: View, random: Random) -> Move | None:
        if view.turn != self._seat:
            return None
        if view.last_laid_by is not None and self._checks(view, view.last_laid_by, random):
            return Check()
        return self._lay(view, random)

    def _checks(self, view: View, suspect: Seat, random: Random) -> bool:
        if len(view.hand) == 1:
            # A matching card wins now. Any other comes back with the pile, so a check risks nothing.
            return not view.matching
        alarm = ALARM if view.counts[suspect] <= SHORT_HAND else 0
        can_wait = view.pile == 1 and not alarm and not view.rules.moving_target
        if can_wait and random.random() < TRUSTING_A_FIRST_LAY:
            return False
        return self._suspicion(view, suspect) + alarm > random.uniform(*SURE_ENOUGH)

    def _suspicion(self, view: View, suspect: Seat) -> float:
        """The chance that the last lay was a cheat."""
        honest = self._could_match(view, suspect) * (1 - self._memory.cheating[suspect].rate)
        cheat = 1 - honest
        if view.crooked:
            honest *= odds_of_crooked(1)
            cheat *= odds_of_crooked(min(2, view.rules.podklad))
        return cheat / (cheat + honest)

    def _could_match(self, view: View, suspect: Seat) -> float:
        """The chance that the suspect had a matching card to lay."""
        memory = self._memory
        placed = {view.top, *view.retired, *view.hand, *memory.in_pile}
        holders = [
            memory.last_taken_by.get(card)
            for card in STANDARD_DECK
            if card not in placed and matches(card, view.top)
        ]
        if suspect in holders:
            return 1
        elsewhere = sum(view.counts) - view.counts[self._seat] + view.pile
        return 1 - (1 - (view.counts[suspect] + 1) / elsewhere) ** holders.count(None)

    def _lay(self, view: View, random: Random) -> Play:
        misfits = [card for card in view.hand if card not in view.matching]
        checked_at_once = len(view.hand) == 1 or view.moves_left == 1
        if view.matching and (checked_at_once or not self._bluffs(view, random)):
            return Play((random.choice(view.matching),))
        # Matching cards go into a podkład last, so that one is kept to go out with.
        cards = (*random.sample(misfits, len(misfits)), *view.matching)
        most = most_cards(view)
        return Play(cards[: random.randint(1, most) if random.random() < SMALLER_PODKLAD else most])

    def _bluffs(self, view: View, random: Random) -> bool:
        if len(view.matching) == 1 and not view.rules.moving_target:
            # It is the card to go out with.
            return True
        checked = self._memory.checking[(self._seat + 1) % len(view.counts)].rate
        # Under a moving target an honest card leaves for good, so a failed bluff costs that chance too.
        at_stake = view.pile + view.rules.moving_target
        gain, loss = (1 - checked) * most_cards(view), checked * at_stake * FEAR_OF_THE_PILE
        return random.random() < gain / (gain + loss)
