"""Time, passed in so that tests can move it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    """A call that is yet to be made."""

    def cancel(self) -> object: ...


class Clock:
    """The system's clocks."""

    def now(self) -> float:
        """Seconds since the epoch. Setting the system's clock moves it either way."""
        return time.time()

    def monotonic(self) -> float:
        """Seconds since some moment, for measuring a span within one process."""
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        """Wait for so many seconds."""
        await asyncio.sleep(seconds)

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Timer:
        """Make a call after so many seconds, with no task waiting for it."""
        return asyncio.get_running_loop().call_later(seconds, callback)


class SteadyClock(Clock):
    """Stolik's own time, which every stored moment is in.

    It starts at the system's time and runs on the monotonic clock, so setting the system's clock does
    not move it. It never goes back, and it jumps ahead only by `catch_up`.
    """

    def __init__(self, system: Clock) -> None:
        self.system = system
        """For comparing with a date that somebody else has set."""
        self._offset = system.now() - system.monotonic()

    def now(self) -> float:
        return self.system.monotonic() + self._offset

    def monotonic(self) -> float:
        return self.system.monotonic()

    async def sleep(self, seconds: float) -> None:
        await self.system.sleep(seconds)

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Timer:
        return self.system.call_later(seconds, callback)

    def catch_up(self, moment: float) -> None:
        """Jump ahead to the moment, unless it has passed."""
        self._offset = max(self._offset, moment - self.system.monotonic())
