"""Acting on stored deadlines, and noticing when they go unmet."""

import logging
from math import inf

from core.engine.errors import Refused
from core.storage.database import Database
from core.storage.queries import tables as rows
from core.tables import deadlines
from core.tables.reasons import Reason
from core.tables.runtime.cache import STOPPED_FOR
from core.tables.runtime.periodic import repeat
from core.tables.service import Tables
from core.tables.table import TableId
from core.tasks import BackgroundTasks

SWEEP_EVERY = 0.2
REST_AFTER_FAULT = 2

# A computer's throw must meet the players' at one referee, so their process gets the first chance.
HEAD_START = 0.5
CLAIMED_FOR = 3
MOST_CLAIMS = 500

STALLED_AFTER = 30
"""Play has stalled when a deadline has gone unmet for this long."""
# Longer than a claim and a rest, after which a table that is still stuck is seen again.
WELL_AFTER = 10

log = logging.getLogger(__name__)


class Sweeper:
    """Wakes each table when its stored deadline has passed."""

    def __init__(self, tables: Tables, database: Database) -> None:
        self._tables = tables
        self._database = database
        self._clock = tables.clock
        self._tasks = BackgroundTasks()
        self._waking: dict[TableId, float | None] = {}
        """The deadline for which each table is being woken. `None` for a damaged one, which is no stall."""
        self._stall_seen_at = -inf
        self._has_told_of_stall = False

    @property
    def is_stalled(self) -> bool:
        """Whether some table's deadline is long overdue, though the database answers."""
        return self._clock.monotonic() < self._stall_seen_at + WELL_AFTER

    async def run(self) -> None:
        """Sweep until cancelled."""
        try:
            await repeat(self.sweep, SWEEP_EVERY, self._clock)
        finally:
            await self._tasks.stop()

    async def sweep(self) -> list[TableId]:
        """Begin to wake every table that is due and falls to this process. None waits for another."""
        now = self._clock.now()
        due = await self._database.read(rows.deadlines, now)
        table_ids = [table_id for table_id in due if table_id not in self._waking]
        if self._database.is_shared:
            table_ids = await self._claim({table_id: due[table_id] for table_id in table_ids}, now)
        for table_id in table_ids:
            self._waking[table_id] = due[table_id]
            self._tasks.start(self._wake(table_id))
        for table_id, deadline in self._waking.items():
            self._note_if_stalled(table_id, deadline)
        if self._has_told_of_stall and not self.is_stalled:
            self._has_told_of_stall = False
            log.warning("Play goes on again")
        return table_ids

    async def _claim(self, due: dict[TableId, float], now: float) -> list[TableId]:
        """Take for this process those of the due tables that no other has a better right to."""
        wanted = [
            table_id
            for table_id, deadline in due.items()
            if deadline <= now - HEAD_START or self._tables.is_watched(table_id)
        ]
        if not wanted:
            return []
        return await self._database.write(rows.claim, wanted[:MOST_CLAIMS], now, now + CLAIMED_FOR)

    def _note_if_stalled(self, table_id: TableId, deadline: float | None) -> None:
        """Report a stall if the deadline is long past. Time without a database does not count."""
        heartbeat = self._tables.heartbeat
        if deadline is None or not heartbeat.is_current:
            return
        late = self._clock.now() - max(deadline, heartbeat.known_until)
        if late >= STALLED_AFTER:
            self._stall_seen_at = self._clock.monotonic()
            if not self._has_told_of_stall:
                self._has_told_of_stall = True
                log.error("Play has stalled: table %s is %.0f s past a deadline", table_id, late)

    async def _wake(self, table_id: TableId) -> None:
        try:
            self._note_if_stalled(table_id, deadlines.wake_at(await self._tables.wake(table_id)))
        except Refused as refusal:
            # Either is in the log already. A damaged table stays due until it is mended.
            if refusal.reason not in (Reason.TRY_AGAIN, Reason.DAMAGED):
                log.error("Table %s refused to act on its deadline: %s", table_id, refusal)
            if refusal.reason is Reason.DAMAGED:
                self._waking[table_id] = None
            await self._clock.sleep(STOPPED_FOR if refusal.reason is Reason.DAMAGED else REST_AFTER_FAULT)
        finally:
            del self._waking[table_id]
