"""The Mini App inside the test, for the journeys that need neither the bot nor a process of their own."""

import asyncio
import time

import pytest_asyncio

from core.clock import Clock
from tests.browser.room import running_site


class FastClock(Clock):
    """It runs by itself, so that a game's own timer ends with no help from the test."""

    SPEED = 3

    def __init__(self):
        self._start = time.time()

    def now(self):
        return self._start + (time.time() - self._start) * self.SPEED

    async def sleep(self, seconds):
        await asyncio.sleep(seconds / self.SPEED)


@pytest_asyncio.fixture(loop_scope="session")
async def site(database_url):
    async with running_site(database_url, FastClock()) as site:
        yield site
