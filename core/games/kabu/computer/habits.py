"""How each player calls, what they keep and how quick they are, learnt as the game goes on."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from core.engine.cards import rank_of
from core.engine.events import Event
from core.engine.seats import Seat
from core.games.kabu.computer.clues import AVERAGE, Clues
from core.games.kabu.computer.memory import Memory
from core.games.kabu.state import Count
from core.games.kabu.values import DECK, points_of

FIRST_IMPRESSION = 2
"""What is usual counts as much as this many of a player's own calls, hands or races."""
_A_HAND_OF_CLUES = 40
"""About what the squares of a hand's promises add up to."""


class Habit(NamedTuple):
    """What the counts so far have shown of one player."""

    calls_with: float
    """The points that they end with when they call."""
    thrift: float
    """How much of what their moves promise comes true. At 1 they keep only cards that gain, and at 0 any."""


class Habits:
    """Follows the races, and holds each count against the clues."""

    def __init__(self, usual: Mapping[str, float], memory: Memory, clues: Clues) -> None:
        self.usual = usual
        self._memory, self._clues = memory, clues
        self._contenders: set[Seat | None] = set()
        self._races: Counter[tuple[Seat | None, bool]] = Counter()
        self._found: dict[tuple[Seat, int], Habit] = {}

    def notice(self, event: Event, seat: Seat) -> None:
        """Take in an event that this seat's memory and the clues have taken in already."""
        if event.kind in ("discarded", "kept", "took"):
            matching = self._memory.holding(rank_of(event.cards[0]))
            self._contenders = {other for slot in matching for other in self._clues.about(slot).seen_by}
        elif event.kind == "threw":
            if event.seat == seat:
                self._races.update((other, False) for other in self._contenders)
            elif event.seat in self._contenders:
                self._races[event.seat, True] += 1
            self._contenders = set()

    def quickness(self, rival: Seat) -> float:
        """The races that this rival wins for each that they lose, when both have seen a card to throw."""
        return (FIRST_IMPRESSION + self._races[rival, True]) / (FIRST_IMPRESSION + self._races[rival, False])

    def of(self, rival: Seat, counts: Sequence[Count]) -> Habit:
        """This rival's habits after these counts."""
        if (rival, len(counts)) not in self._found:
            calls = [count.points[rival] for count in counts if count.caller == rival]
            cases = list(promises(rival, counts, self._clues))
            prior = FIRST_IMPRESSION * _A_HAND_OF_CLUES
            kept = prior * self.usual["thrift"] + sum(promised * real for promised, real in cases)
            self._found[rival, len(counts)] = Habit(
                calls_with=fmean([*calls, *[self.usual["calls-with"]] * FIRST_IMPRESSION]),
                thrift=kept / (prior + sum(promised**2 for promised, _ in cases)),
            )
        return self._found[rival, len(counts)]


def promises(seat: Seat, counts: Sequence[Count], clues: Clues) -> Iterator[tuple[float, float]]:
    """For the cards of a seat's counted hands, how far below average each was to be, and how far it was."""
    for number, count in enumerate(counts, start=1):
        for slot, ceiling in clues.ceilings.get(number, {}).items():
            if slot.seat == seat and (card := count.hands[seat][slot.number - 1]):
                yield AVERAGE - _mean_up_to(ceiling), AVERAGE - points_of(card)


@cache
def _mean_up_to(ceiling: int) -> float:
    return fmean(points for points in map(points_of, DECK) if points <= ceiling)
