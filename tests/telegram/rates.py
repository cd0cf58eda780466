"""Flood limits. Sends, edits and deletes draw on the same limits."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass

from tests.telegram.errors import too_many_requests


@dataclass(frozen=True)
class Limits:
    chat_per_second: float = 1
    group_per_minute: float = 20
    overall_per_second: float = 30


UNLIMITED = Limits(math.inf, math.inf, math.inf)


class RateLimiter:
    """Sliding windows with no allowance for bursts: a bot that fits them fits Telegram's softer ones."""

    def __init__(self):
        self._spent: dict[tuple[int | None, int], deque[float]] = defaultdict(deque)

    def spend(self, limits: Limits, chat_id: int, now: float) -> None:
        allowed = {(chat_id, 1): limits.chat_per_second, (None, 1): limits.overall_per_second}
        if chat_id < 0:
            allowed[chat_id, 60] = limits.group_per_minute

        waits = []
        for (scope, seconds), most in allowed.items():
            times = self._spent[scope, seconds]
            while times and times[0] + seconds <= now:
                times.popleft()
            if len(times) >= most:
                waits.append(times[-int(most)] + seconds - now)
        if waits:
            raise too_many_requests(math.ceil(max(waits)))
        for window in allowed:
            self._spent[window].append(now)
