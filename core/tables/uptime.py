"""This process's heartbeat, and giving the tables back the time in which nobody could play."""

import asyncio
import secrets
from math import inf

from core.clock import Clock
from core.storage import heartbeat
from core.storage.database import Database
from core.storage.heartbeat import Outage
from core.tables import clocks
from core.tables.shielding import shielded
from core.tables.table import OPEN_STAGES, Table

LONGEST_GAP = 3
"""Between heartbeats, whoever's they are. A longer one is an outage."""


class Uptime:
    def __init__(self, database: Database, clock: Clock) -> None:
        self.process = secrets.token_hex(6)
        self.sure_until = inf
        """Until then no outage can end unknown to this process. Past it, beat before changing a table."""
        self.has_ended_outage = False
        self._database = database
        self._clock = clock
        self._outages: list[Outage] = []
        self._known_until = 0.0
        self._beating: asyncio.Task[None] | None = None
        self._has_beaten = False

    async def beat(self) -> None:
        """Raises `StorageUnavailable`. Callers at one time share one beat."""
        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(self._beat())
        await shielded(self._beating)

    def credit(self, table: Table) -> Table:
        """The table with its deadlines put off by the outages since it was last written.

        Every change begins with this, so each outage is given back once, whoever dies at whatever moment.
        """
        if table.updated_at >= self._known_until or table.pause or table.stage not in OPEN_STAGES:
            return table
        lost = sum(max(0, ended - max(began, table.updated_at)) for began, ended in self._outages)
        return clocks.postpone(table, lost)

    async def _beat(self) -> None:
        longest_gap = LONGEST_GAP
        if not self._has_beaten:
            self.sure_until = -inf
            # Nobody else can have been running on a database that is not shared.
            longest_gap = LONGEST_GAP if self._database.is_shared else 0
        beat = await self._database.write(
            heartbeat.beat, self.process, self._clock.now, longest_gap, self._known_until
        )
        self._has_beaten = True
        self.sure_until = beat.at + LONGEST_GAP
        self.has_ended_outage |= beat.ends_outage
        self._outages += beat.outages
        if beat.outages:
            self._known_until = beat.outages[-1].ended
