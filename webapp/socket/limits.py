"""How much one socket, one person and all strangers together may ask of the server."""

from dataclasses import dataclass
from enum import StrEnum

from core.clock import Clock


class OverLimit(StrEnum):
    TOO_FAST = "too-fast"
    TOO_MANY_PAGES = "too-many-pages"


@dataclass(frozen=True)
class Limits:
    """Each is well above what a real player reaches."""

    commands_per_second: int
    """From one page. A person's limits, in `budgets`, are multiples of it."""
    commands_at_once: int = 16
    message_bytes: int = 8192
    brackets: int = 16
    """Opening ones in a message, which bounds its nesting before it is parsed."""
    unread_bytes: int = 128 * 1024
    """Waiting to be sent, over what the system's own buffers hold."""
    seconds_to_sign_in: float = 10
    anonymous_sockets: int = 1000
    """Sockets that have not signed in."""
    pages_per_person: int = 10


class TokenBucket:
    """A token bucket that holds so many seconds' worth."""

    __slots__ = ("_at", "_clock", "_left", "_most", "_rate")

    def __init__(self, per_second: float, clock: Clock, seconds: float = 2) -> None:
        self._clock = clock
        self._rate = per_second
        self._most = seconds * per_second
        self._left = self._most
        self._at = clock.monotonic()

    def spend(self) -> bool:
        """Take a token, and say whether there was one. It is owed if not, so a flood runs into debt."""
        self._refill()
        self._left -= 1
        return self._left >= 0

    def try_to_spend(self, cost: int) -> bool:
        """Take so many tokens if they are all there, and otherwise none."""
        self._refill()
        if self._left < cost:
            return False
        self._left -= cost
        return True

    @property
    def seconds_in_debt(self) -> float:
        return max(0, -self._left / self._rate)

    @property
    def is_flooded(self) -> bool:
        return self._left < -self._most

    def _refill(self) -> None:
        now = self._clock.monotonic()
        self._left = min(self._most, self._left + (now - self._at) * self._rate)
        self._at = now
