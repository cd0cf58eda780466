"""Acting on stored deadlines, and picking the tables up again after a restart."""

import asyncio
import logging
from contextlib import suppress

from core.engine.errors import Refused
from core.storage import heartbeat
from core.storage import tables as rows
from core.storage.database import Database, StorageUnavailable
from core.tables.attendance import Recover
from core.tables.command import HOUSE
from core.tables.reasons import Reason
from core.tables.service import Tables
from core.tables.table import OPEN_STAGES, TableId

SWEEP_EVERY = 0.2
BEAT_EVERY = 5
REST_AFTER_FAULT = 5
REST_WHEN_UNREADABLE = 3600

log = logging.getLogger(__name__)


class Sweeper:
    def __init__(self, tables: Tables, database: Database) -> None:
        self._tables = tables
        self._database = database
        self._clock = tables.clock
        self._waking: dict[TableId, asyncio.Task[None]] = {}
        self._next_beat = 0.0

    async def recover(self) -> None:
        """Call it once, before any page connects."""
        recover = Recover(await self._database.read(heartbeat.last_beat))
        table_ids = await self._database.read(rows.ids_at, OPEN_STAGES)
        outcomes = await asyncio.gather(
            *(self._tables.act(table_id, HOUSE, recover) for table_id in table_ids), return_exceptions=True
        )
        for table_id, outcome in zip(table_ids, outcomes, strict=True):
            if isinstance(outcome, BaseException):
                log.error("Table %s could not be resumed: %s", table_id, outcome)

    async def run(self) -> None:
        try:
            while True:
                with suppress(StorageUnavailable):
                    await self.sweep()
                await self._clock.sleep(SWEEP_EVERY)
        finally:
            for task in self._waking.values():
                task.cancel()

    async def sweep(self) -> None:
        """Begin to wake every table that is due. None waits for another."""
        now = self._clock.now()
        for table_id in await self._database.read(rows.ids_due, now):
            if table_id not in self._waking:
                self._waking[table_id] = asyncio.create_task(self._wake(table_id))
        if now >= self._next_beat:
            self._next_beat = now + BEAT_EVERY
            self._tables.drop_idle()
            await self._database.write(heartbeat.beat, now)
            await self._tables.settle_doubts()

    async def _wake(self, table_id: TableId) -> None:
        try:
            await self._tables.wake(table_id)
        except Exception as error:
            log.exception("Table %s could not act on its deadline", table_id)
            # An unreadable table stays due until somebody mends it, and would fill the log meanwhile.
            unreadable = isinstance(error, Refused) and error.reason is Reason.NO_SUCH_TABLE
            await self._clock.sleep(REST_WHEN_UNREADABLE if unreadable else REST_AFTER_FAULT)
        finally:
            del self._waking[table_id]
