"""How much processor time a computer's decisions take."""

import time
from collections import Counter
from itertools import accumulate
from random import Random
from typing import Any

from core.engine.events import Event
from core.engine.game import Computer


class Stopwatch:
    """Collects the times of decisions, as a count for each microsecond, so its memory stays small."""

    def __init__(self) -> None:
        self._decisions: Counter[int] = Counter()

    def note(self, nanoseconds: int) -> None:
        self._decisions[nanoseconds // 1000] += 1

    def percentile(self, percent: int) -> float:
        """The time within which this share of decisions fell, in milliseconds, or 0 with none."""
        times, wanted = sorted(self._decisions), self._decisions.total() * percent / 100
        so_far = accumulate(self._decisions[each] for each in times)
        return next((each for each, count in zip(times, so_far, strict=True) if count >= wanted), 0) / 1000


class Timed:
    """A computer whose decisions are timed.

    As at a table, a decision includes taking in what has happened since the last one.
    """

    def __init__(self, computer: Computer[Any, Any], stopwatch: Stopwatch) -> None:
        self._computer, self._stopwatch = computer, stopwatch
        self._unnoticed: list[Event] = []

    def notice(self, event: Event) -> None:
        self._unnoticed.append(event)

    def choose(self, view: Any, random: Random) -> Any:
        began = time.thread_time_ns()
        for event in self._unnoticed:
            self._computer.notice(event)
        self._unnoticed.clear()
        move = self._computer.choose(view, random)
        # Having nothing to do is quick and common, and would flatter the percentile.
        if move is not None:
            self._stopwatch.note(time.thread_time_ns() - began)
        return move
