"""Acting on stored deadlines."""

import asyncio
import logging
from contextlib import suppress

from core.engine.errors import Refused
from core.storage import tables as rows
from core.storage.database import Database, StorageUnavailable
from core.tables.live import STOPPED_FOR
from core.tables.reasons import Reason
from core.tables.service import Tables
from core.tables.table import TableId

SWEEP_EVERY = 0.2
REST_AFTER_FAULT = 2

# A computer's throw must meet the players' at one referee, so their process gets the first chance.
HEAD_START = 0.5
CLAIMED_FOR = 3
MOST_CLAIMS = 500

log = logging.getLogger(__name__)


class Sweeper:
    def __init__(self, tables: Tables, database: Database) -> None:
        self._tables = tables
        self._database = database
        self._clock = tables.clock
        self._waking: dict[TableId, asyncio.Task[None]] = {}

    async def run(self) -> None:
        try:
            while True:
                with suppress(StorageUnavailable):
                    await self.sweep()
                await self._clock.sleep(SWEEP_EVERY)
        finally:
            for task in self._waking.values():
                task.cancel()

    async def sweep(self) -> list[TableId]:
        """Begin to wake every table that is due and falls to this process. None waits for another."""
        now = self._clock.now()
        due = await self._database.read(rows.deadlines, now)
        table_ids = [table_id for table_id in due if table_id not in self._waking]
        if self._database.is_shared:
            wanted = [
                each for each in table_ids if due[each] <= now - HEAD_START or self._tables.is_watched(each)
            ]
            table_ids = wanted and await self._database.write(
                rows.claim, wanted[:MOST_CLAIMS], now, now + CLAIMED_FOR
            )
        for table_id in table_ids:
            self._waking[table_id] = asyncio.create_task(self._wake(table_id))
        return table_ids

    async def _wake(self, table_id: TableId) -> None:
        try:
            await self._tables.wake(table_id)
        except Refused as refusal:
            # Either is in the log already. A damaged table stays due until it is mended.
            if refusal.reason not in (Reason.TRY_AGAIN, Reason.DAMAGED):
                log.error("Table %s refused to act on its deadline: %s", table_id, refusal)
            await self._clock.sleep(STOPPED_FOR if refusal.reason is Reason.DAMAGED else REST_AFTER_FAULT)
        finally:
            del self._waking[table_id]
