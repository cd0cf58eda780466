"""Time, passed in so that tests can move it."""

import asyncio
import time


class Clock:
    def now(self) -> float:
        """Seconds since the epoch, since deadlines outlive the process."""
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
