"""What the released hard remembered besides today's memory."""

from collections import defaultdict

from core.engine.events import Event
from core.engine.seats import Seat
from core.games.oszust.computer import memory
from core.games.oszust.computer.memory import Habit


class Memory(memory.Memory):
    """Keeps the habit of checking a pile's only card apart, since such a check risks little."""

    def __init__(self) -> None:
        super().__init__()
        self._checking_on: defaultdict[tuple[Seat | None, bool], Habit] = defaultdict(Habit)
        self._lays = 0

    def notice(self, event: Event) -> None:
        super().notice(event)
        self._lays = 0 if event.kind in ("honest", "cheated") else self._lays + (event.kind == "laid")

    def odds_of_a_check(self, seat: Seat, first_lay: bool) -> float:
        """The chance that a seat checks a lay."""
        habit = self._checking_on[seat, first_lay]
        return (habit.times + self.checking[seat].rate) / (habit.chances + 1)

    def _note_check(self, seat: Seat | None, did: bool) -> None:
        super()._note_check(seat, did)
        self._checking_on[seat, self._lays == 1].note(did)
