"""How much one socket, one person and all strangers together may ask of the server."""

from dataclasses import dataclass
from enum import StrEnum

from core.clock import Clock


class Excess(StrEnum):
    TOO_FAST = "too-fast"
    TOO_MANY_PAGES = "too-many-pages"


@dataclass(frozen=True)
class Limits:
    """Each is well above what a real player reaches."""

    commands_per_second: int
    commands_at_once: int = 16
    message_bytes: int = 8192
    brackets: int = 16
    """Opening ones in a message, which bounds its nesting before it is parsed."""
    unread_bytes: int = 128 * 1024
    """Waiting to be sent, over what the system's own buffers hold."""
    seconds_to_sign_in: float = 10
    strangers: int = 1000
    """Sockets that have not signed in."""
    pages_per_person: int = 10


class Allowance:
    """A token bucket that holds two seconds' worth. Refused messages cost too, so a flood runs into debt."""

    __slots__ = ("_at", "_clock", "_left", "_most", "_rate")

    def __init__(self, per_second: int, clock: Clock) -> None:
        self._clock = clock
        self._rate = per_second
        self._most = 2.0 * per_second
        self._left = self._most
        self._at = clock.monotonic()

    def spend(self) -> bool:
        now = self._clock.monotonic()
        self._left = min(self._most, self._left + (now - self._at) * self._rate) - 1
        self._at = now
        return self._left >= 0

    @property
    def is_flooded(self) -> bool:
        return self._left < -self._most
