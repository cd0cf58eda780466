"""The Mini App inside the test, for the journeys that need neither the bot nor a process of their own."""

import asyncio
import time
from contextlib import suppress
from random import Random

import pytest_asyncio

from core.clock import Clock
from core.storage.database import open_database
from core.tables.runtime.sweeper import Sweeper
from core.tables.service import Tables
from tests.webapp.site import serve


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
    async with open_database(database_url) as database:
        tables = Tables(database, FastClock(), Random(1))
        sweeping = asyncio.create_task(Sweeper(tables, database).run())
        async with serve(tables) as site:
            yield site
        sweeping.cancel()
        with suppress(asyncio.CancelledError):
            await sweeping
