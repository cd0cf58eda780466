"""A clock that moves only when a test moves it."""

import asyncio

from core.clock import Clock


class FakeClock(Clock):
    def __init__(self, now=1_800_000_000.0):
        self._now = now
        self._error = 0
        self._sleepers = []

    def now(self):
        return self._now + self._error

    def monotonic(self):
        return self._now

    def step(self, seconds):
        """Set the time of day ahead or back. No time passes."""
        self._error += seconds

    async def sleep(self, seconds):
        sleeper = (self._now + seconds, asyncio.get_running_loop().create_future())
        self._sleepers.append(sleeper)
        try:
            await sleeper[1]
        finally:
            self._sleepers.remove(sleeper)

    def call_later(self, seconds, callback):
        sleeper = (self._now + seconds, asyncio.get_running_loop().create_future())
        self._sleepers.append(sleeper)

        def ring(alarm):
            self._sleepers.remove(sleeper)
            if not alarm.cancelled():
                callback()

        sleeper[1].add_done_callback(ring)
        return sleeper[1]

    def advance(self, seconds):
        """Jump ahead, and wake whoever sleeps until then, the earliest first."""
        self._now += seconds
        for until, alarm in sorted(self._sleepers, key=lambda sleeper: sleeper[0]):
            if until <= self._now and not alarm.done():
                alarm.set_result(None)

    @property
    def sleepers(self):
        """How many tasks are sleeping on the clock."""
        return sum(not alarm.done() for _, alarm in self._sleepers)

    def wakes_in(self, seconds):
        """Whether a task is sleeping for just so much longer."""
        return any(until == self._now + seconds for until, _ in self._sleepers)

    async def asleep(self, count=1):
        """Wait until this many tasks are sleeping on the clock."""
        async with asyncio.timeout(30):
            while self.sleepers < count:  # noqa: ASYNC110
                await asyncio.sleep(0.001)


class HurriedClock(FakeClock):
    """Sleeping takes no real time: it moves the clock instead."""

    async def sleep(self, seconds):
        self._now += seconds
        await asyncio.sleep(0)
