"""How much one socket, one person and all anonymous sockets together may ask of the server."""

from dataclasses import dataclass
from enum import StrEnum

from core.clock import Clock


class OverLimit(StrEnum):
    """Why a request or a page is refused for asking too much."""

    TOO_FAST = "too-fast"
    TOO_MANY_PAGES = "too-many-pages"


@dataclass(frozen=True)
class Limits:
    """The limits on sockets. Each is well above what a real player reaches."""

    commands_per_second: int
    """The rate of one page's messages. A person's limits, in `budgets`, are multiples of it."""
    commands_at_once: int = 16
    message_bytes: int = 8192
    unread_bytes: int = 128 * 1024
    """How much may wait to be sent to one page, over what the system's own buffers hold."""
    seconds_to_sign_in: float = 10
    anonymous_sockets: int = 1000
    """How many sockets may be waiting to sign in."""
    pages_per_person: int = 10


class TokenBucket:
    """A rate limit that lets so many seconds' worth of tokens be saved up."""

    def __init__(self, per_second: float, clock: Clock, seconds: float = 2) -> None:
        self._clock = clock
        self._rate = per_second
        self._capacity = seconds * per_second
        self._tokens = self._capacity
        self._refilled_at = clock.monotonic()

    def spend(self) -> bool:
        """Take a token, and say whether there was one. It is owed if not, so a flood runs into debt."""
        self._refill()
        self._tokens -= 1
        return self._tokens >= 0

    def try_to_spend(self, cost: int) -> bool:
        """Take so many tokens if they are all there, and otherwise none."""
        self._refill()
        if self._tokens < cost:
            return False
        self._tokens -= cost
        return True

    @property
    def seconds_in_debt(self) -> float:
        """How long it takes to pay off what is owed."""
        return max(0, -self._tokens / self._rate)

    @property
    def is_flooded(self) -> bool:
        """Whether more than a whole bucket is owed."""
        return self._tokens < -self._capacity

    def _refill(self) -> None:
        now = self._clock.monotonic()
        self._tokens = min(self._capacity, self._tokens + (now - self._refilled_at) * self._rate)
        self._refilled_at = now
