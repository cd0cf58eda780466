"""Time, passed in so that tests can move it."""

import asyncio
import time


class Clock:
    def now(self) -> float:
        """Seconds since the epoch, since deadlines outlive the process."""
        return time.time()

    def monotonic(self) -> float:
        """For measuring short spans, which setting the system's clock must not spoil."""
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
