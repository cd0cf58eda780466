"""How much may be said, by one person and at one table."""

from collections import Counter, deque

from core.clock import Clock
from core.tables.talk.remark import Remark

WINDOW = 10
"""The seconds over which remarks are counted."""
BY_A_PERSON = 4
BY_THE_PLAYERS = 12
BY_THE_SPECTATORS = 4
"""Spectators are counted apart, so that no number of them can silence the players."""

_Key = tuple[str, str]


class RemarkLimit:
    """A rate limit over a sliding window. It remembers nothing older than that."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._admitted: deque[tuple[float, _Key]] = deque()
        self._counts: Counter[_Key] = Counter()

    def admits(self, remark: Remark) -> bool:
        """Say whether the remark is within the limits, and count it if it is."""
        now = self._clock.monotonic()
        self._forget_until(now - WINDOW)
        side, most = ("spectators", BY_THE_SPECTATORS) if remark.seat is None else ("players", BY_THE_PLAYERS)
        limits = {("person", remark.speaker): BY_A_PERSON, (side, remark.table): most}
        if any(self._counts[key] >= limit for key, limit in limits.items()):
            return False
        self._counts.update(limits.keys())
        self._admitted.extend((now, key) for key in limits)
        return True

    def _forget_until(self, moment: float) -> None:
        while self._admitted and self._admitted[0][0] <= moment:
            _, key = self._admitted.popleft()
            self._counts[key] -= 1
            if not self._counts[key]:
                del self._counts[key]
