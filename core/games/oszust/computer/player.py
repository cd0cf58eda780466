"""What every level shares: the course of a turn, and the moves that need no thought."""

from abc import ABC, abstractmethod
from random import Random

from core.engine.cards import Card
from core.engine.events import Event
from core.engine.game import Manner
from core.engine.seats import Seat
from core.games.oszust.computer.memory import ANYBODY, Memory
from core.games.oszust.computer.temper import TEMPERS
from core.games.oszust.moves import Check, Move, Play
from core.games.oszust.offers import may_check
from core.games.oszust.state import checks_are_raced
from core.games.oszust.view import View


class Player(ABC):
    """The base of every level. It leaves to its subclass when to check and when to cheat."""

    def __init__(self, seat: Seat, manner: Manner | None = None) -> None:
        self._seat = seat
        self._temper = TEMPERS[manner]
        self._memory = Memory()

    def notice(self, event: Event) -> None:
        self._memory.notice(event)

    def choose(self, view: View, random: Random) -> Move | None:
        if view.turn != self._seat:
            return self._out_of_turn(view, random)
        if len(view.hand) == 1:
            # A matching card wins now. Any other comes back with the pile, so a check risks nothing.
            return Play(view.hand) if view.matching or view.last_laid_by is None else Check()
        if view.last_laid_by is not None and self._checks(view, view.last_laid_by, random):
            return Check()
        count = 0 if view.matching and view.moves_left == 1 else self._cards_to_cheat_with(view, random)
        if view.matching and not count:
            return Play((self._honest_card(view, random),))
        misfits = [card for card in view.hand if card not in view.matching]
        # Matching cards go into a podkład last, so that one is kept to go out with.
        return Play((*random.sample(misfits, len(misfits)), *view.matching)[: max(1, count)])

    def _out_of_turn(self, view: View, random: Random) -> Check | None:
        suspect = view.last_laid_by
        # A matching last card wins on its turn, which no check is worth risking.
        if suspect is None or not may_check(view) or len(view.hand) == len(view.matching) == 1:
            return None
        return Check() if self._checks_out_of_turn(view, suspect, random) else None

    @abstractmethod
    def _checks(self, view: View, suspect: Seat, random: Random) -> bool: ...

    def _checks_out_of_turn(self, view: View, suspect: Seat, random: Random) -> bool:
        """Whether to check ahead of the next player. All who might do so check as often as one in turn."""
        return random.random() * (len(view.counts) - 2) < 1 and self._checks(view, suspect, random)

    @abstractmethod
    def _cards_to_cheat_with(self, view: View, random: Random) -> int:
        """How many cards to cheat with. Zero lays a matching card, if it has one."""

    def _honest_card(self, view: View, random: Random) -> Card:
        return random.choice(view.matching)

    def _follower(self, view: View) -> Seat:
        return (self._seat + 1) % len(view.counts)

    def _as_checker(self, view: View, seat: Seat) -> Seat | None:
        """Whose habit of checking to go by for this seat: the whole table's, where anybody may check."""
        return ANYBODY if checks_are_raced(view.rules, len(view.counts)) else seat
