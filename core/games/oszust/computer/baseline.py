"""The random player: it checks half the time, and lays any one card."""

from random import Random

from core.engine.events import Event
from core.engine.seats import Seat
from core.games.oszust.moves import Check, Move, Play
from core.games.oszust.view import View

CHECKING = 1 / 2


class Baseline:
    """The random player that the levels are measured against."""

    def __init__(self, seat: Seat) -> None:
        self._seat = seat

    def notice(self, event: Event) -> None:
        """Ignore the event, since this player has no memory."""

    def choose(self, view: View, random: Random) -> Move | None:
        if view.turn != self._seat:
            return None
        if view.last_laid_by is not None and random.random() < CHECKING:
            return Check()
        return Play((random.choice(view.hand),))
