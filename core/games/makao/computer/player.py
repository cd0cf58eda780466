"""What every level shares: listening for MAKAO, and the moves that are made out of turn."""

from abc import ABC, abstractmethod
from random import Random

from core.engine.events import Event
from core.engine.game import Manner
from core.engine.seats import Seat
from core.games.makao.computer.plays import any_play
from core.games.makao.moves import Catch, LateCall, Move
from core.games.makao.rules import LAST_CARD_SETTLED
from core.games.makao.view import View

GOING_ROUND = 100
"""After so many waits it lays at random. With the deck used up, the best moves can repeat for ever."""


class Player(ABC):
    """The base of every level. It makes the moves out of turn, and leaves the turn's to its subclass."""

    def __init__(self, seat: Seat, manner: Manner | None = None) -> None:
        self._seat, self._manner = seat, manner
        self._silent: set[Seat | None] = set()
        self._calling = False
        self._waits = 0
        """How often it has drawn or given in to an attack."""

    def notice(self, event: Event) -> None:
        if event.kind == "laid" and not self._calling:
            self._silent.add(event.seat)
        elif event.kind == "called" or event.kind in LAST_CARD_SETTLED:
            self._silent.discard(event.seat)
        self._waits += event.seat == self._seat and event.kind in ("drew", "penalty", "lost-turns")
        # The call comes just before its card.
        self._calling = event.kind == "called"

    def choose(self, view: View, random: Random) -> Move | None:
        if view.may_call_late and self._notices_silence(self._seat):
            return LateCall()
        for seat in view.catchable:
            if seat in self._silent and self._notices_silence(seat):
                return Catch(seat)
        if view.turn != self._seat:
            return None
        return (self._waits >= GOING_ROUND and any_play(view, random)) or self._take_turn(view, random)

    def _notices_silence(self, seat: Seat) -> bool:
        return True

    @abstractmethod
    def _take_turn(self, view: View, random: Random) -> Move: ...
