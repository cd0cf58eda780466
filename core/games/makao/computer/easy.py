"""Easy: a beginner, who often lays whatever fits, forgets to say MAKAO and misses the others' silence."""

from random import Random

from msgspec.structs import replace

from core.engine.events import Event
from core.engine.game import Manner
from core.engine.seats import Seat
from core.engine.whims import whim
from core.games.makao.computer.normal import Normal
from core.games.makao.computer.plays import any_play
from core.games.makao.moves import Move, Play
from core.games.makao.view import View

CARELESS = 0.5
FORGETTING_TO_CALL = 0.25
MISSING_A_SILENCE = 0.6
MISSING_IT_WHEN_SUSPICIOUS = 0.35


class Easy(Normal):
    """The computer player of the easy level."""

    def __init__(self, seat: Seat, manner: Manner | None = None) -> None:
        super().__init__(seat, manner)
        self._last_laid: dict[Seat | None, tuple[object, ...]] = {}
        self._lays = 0

    def notice(self, event: Event) -> None:
        super().notice(event)
        if event.kind == "laid":
            self._lays += 1
            self._last_laid[event.seat] = (self._lays, *event.cards)

    def _notices_silence(self, seat: Seat) -> bool:
        missing = MISSING_IT_WHEN_SUSPICIOUS if self._manner is Manner.SUSPICIOUS else MISSING_A_SILENCE
        # It is asked after every move, and a silence that it has missed must stay missed.
        return whim(self._seat, self._last_laid.get(seat)) >= missing

    def _take_turn(self, view: View, random: Random) -> Move:
        move = super()._take_turn(view, random)
        if not isinstance(move, Play):
            return move
        if random.random() < CARELESS:
            move = any_play(view, random) or move
        return replace(move, makao=False) if random.random() < FORGETTING_TO_CALL else move
