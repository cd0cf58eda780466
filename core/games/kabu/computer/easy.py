"""Easy: a beginner, whose memory fades, who loses track of swaps and who misses races."""

from random import Random

from core.engine.cards import Card
from core.engine.events import Event
from core.engine.game import Manner
from core.engine.seats import Seat, Slot
from core.engine.whims import whim
from core.games.kabu.computer.memory import Memory
from core.games.kabu.computer.normal import DARING, Normal
from core.games.kabu.computer.player import Known
from core.games.kabu.moves import Done, Move
from core.games.kabu.view import View

LAPS_REMEMBERED = (2, 12)
MISSING_A_SWAP = 0.5
MISSING_A_RACE = 0.4
WASTING_A_POWER = 0.25
CALL_AT = (6, 16)


class FadingMemory(Memory):
    """A memory that loses cards as the laps go by."""

    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self._seat = seat
        self._laps = 0
        self._fades_at: dict[Slot, float] = {}
        self.turns = 0

    def notice(self, event: Event) -> None:
        super().notice(event)
        if event.kind in ("kept", "took", "discarded"):
            self.turns += 1
            self._laps += event.seat == self._seat
            self._cards = {
                slot: card for slot, card in self._cards.items() if self._laps < self._fades_at[slot]
            }

    def _follow_swap(self, swapped: Event) -> None:
        if swapped.seat == self._seat or whim(self.turns, *swapped.slots) >= MISSING_A_SWAP:
            super()._follow_swap(swapped)

    def _learn(self, slot: Slot, card: Card | None) -> None:
        super()._learn(slot, card)
        if card:
            least, most = LAPS_REMEMBERED
            self._fades_at[slot] = self._laps + least + (most - least) * whim(self.turns, slot, card)


class Easy(Normal):
    """The computer player of the easy level."""

    _memory: FadingMemory

    def __init__(self, seat: Seat, manner: Manner | None = None) -> None:
        super().__init__(seat, manner)
        self._memory = FadingMemory(seat)

    def _throw(self, view: View, known: Known, matching: list[Slot]) -> Slot | None:
        own = [slot for slot in matching if slot.seat == self._seat]
        # It is asked many times in one race, and a race that it has missed must stay missed.
        if own and whim(self._seat, self._memory.turns, view.top) >= MISSING_A_RACE:
            return super()._throw(view, known, own)
        return None

    def _calls(self, totals: list[float], random: Random) -> bool:
        return totals[self._seat] <= random.uniform(*CALL_AT) + DARING.get(self._manner, 0)

    def _use_power(self, view: View, known: Known, random: Random) -> Move:
        return Done() if random.random() < WASTING_A_POWER else super()._use_power(view, known, random)
