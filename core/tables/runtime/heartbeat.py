"""This process's heartbeat, which keeps its time in step and gives the tables back any time lost."""

import asyncio
import logging
import secrets
from collections import deque
from math import inf

from core.clock import SteadyClock
from core.storage.availability import TIMEOUT
from core.storage.database import Database
from core.storage.queries import heartbeat
from core.storage.queries.heartbeat import Outage
from core.tables import deadlines
from core.tables.commands import timekeeping
from core.tables.table import Table
from core.tasks import shielded

LONGEST_GAP = 3
"""The most seconds between two heartbeats, whoever's they are. A longer gap is an outage."""
TRUST_SYSTEM_CLOCK_AFTER = 10 * deadlines.MINUTE

log = logging.getLogger(__name__)


class Heartbeat:
    """Tells the database that this process is running, and learns from it of every outage."""

    def __init__(self, database: Database, clock: SteadyClock) -> None:
        self.process = secrets.token_hex(6)
        """This process's id."""
        self.known_until = 0.0
        """The end of the latest outage. A table written since has nothing to be given back."""
        self.has_ended_outage = False
        self._database = database
        self._clock = clock
        self._outages: list[Outage] = []
        self._current_until = inf
        self._beating: asyncio.Task[None] | None = None
        self._has_beaten = False
        self._beats_took = deque([0.0, 0.0], maxlen=2)
        self._system_ahead_by = 0.0
        self._system_set_at = clock.monotonic()

    @property
    def is_current(self) -> bool:
        """Whether the last beat is so recent that no outage can have ended unknown to this process."""
        return self._clock.now() <= self._current_until

    async def beat(self) -> None:
        """Tell the database that this process is running. Raises `StorageUnavailable`.

        Callers at one time share one beat.
        """
        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(self._beat())
        await shielded(self._beating)

    async def make_current(self) -> None:
        """Learn of every outage up to now. Call it before changing a table."""
        while not self.is_current:
            await self.beat()

    def credit(self, table: Table) -> Table:
        """The table with its deadlines put off by the outages since it was last written.

        Every change begins with this, so each outage is given back once, whoever dies at whatever moment.
        """
        if table.updated_at >= self.known_until or table.is_evening_over:
            return table
        lost = sum(max(0, ended - max(began, table.updated_at)) for began, ended in self._outages)
        return timekeeping.postpone(table, lost)

    def ago(self, seconds: float) -> float:
        """The moment since which Stolik has been up for this long."""
        moment = self._clock.now() - seconds
        for began, ended in reversed(self._outages):
            if ended > moment:
                moment -= ended - began
        return moment

    @property
    def _longest_gap(self) -> float:
        """The longest gap between beats that is no outage.

        A database that stays slow is not down: each beat then waits for one commit and takes another.
        """
        return LONGEST_GAP + 2 * min(*self._beats_took, TIMEOUT)

    async def _beat(self) -> None:
        longest_gap = self._longest_gap
        if not self._has_beaten:
            self._current_until = -inf
            # Nobody else can have been running on a database that is not shared.
            longest_gap = longest_gap if self._database.is_shared else 0
        self._check_system_clock()
        began = self._clock.monotonic()
        beat = await self._database.write(
            heartbeat.beat, self.process, self._clock.now, longest_gap, self.known_until
        )
        self._beats_took.append(self._clock.monotonic() - began)
        self._clock.catch_up(beat.at)
        self._has_beaten = True
        self._current_until = beat.at + self._longest_gap
        self.has_ended_outage |= beat.ends_outage
        self._outages += beat.outages
        if beat.outages:
            self.known_until = beat.outages[-1].ended

    def _check_system_clock(self) -> None:
        """Log a step of the system's clock, and follow one ahead that lasts, as after a laptop's sleep.

        The jump is an outage like any other, so it costs no table any time.
        """
        clock = self._clock
        ahead_by = clock.system.now() - clock.now()
        if abs(ahead_by - self._system_ahead_by) > LONGEST_GAP:
            self._system_ahead_by, self._system_set_at = ahead_by, clock.monotonic()
            if abs(ahead_by) > LONGEST_GAP:
                log.warning(
                    "The system's clock is %.0f s %s Stolik's own time. No game is affected",
                    abs(ahead_by),
                    "ahead of" if ahead_by > 0 else "behind",
                )
        if ahead_by > LONGEST_GAP and clock.monotonic() >= self._system_set_at + TRUST_SYSTEM_CLOCK_AFTER:
            clock.catch_up(clock.system.now())
