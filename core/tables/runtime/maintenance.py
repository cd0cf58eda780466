"""What every process does in the background: its heartbeat, tidying up after others, replays and pruning."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from math import inf

from msgspec.structs import replace

from core.engine.errors import Refused
from core.storage.database import Database, StorageUnavailable
from core.storage.queries import heartbeat, photos
from core.storage.queries import tables as rows
from core.tables import deadlines
from core.tables.commands.base import SYSTEM, Change, Command, Context
from core.tables.commands.presence import ClearPresence
from core.tables.history.archive import JOURNALS_KEPT
from core.tables.reasons import Reason
from core.tables.runtime import upgrade
from core.tables.runtime.periodic import repeat
from core.tables.service import Tables
from core.tables.table import OPEN_STAGES, Player, Stage, Table, TableId

BEAT_EVERY = 1
DEAD_AFTER = 10
PRUNE_EVERY = 600
# Small batches, so that moves are not kept waiting behind them.
TABLES_AT_ONCE = 50
REPLAYS_AT_ONCE = 5


class Refresh(Command, frozen=True):
    """Change nothing. Like any command, it has the table stored with its deadlines put right."""

    def apply(self, table: Table, context: Context) -> Change:
        return Change(table)


class Prune(Command, frozen=True):
    """Leave of a finished table only what its result and a next game need."""

    def apply(self, table: Table, context: Context) -> Change:
        players = tuple(
            Player(
                old.id,
                old.name,
                old.control,
                old.level,
                is_expelled=old.is_expelled,
                own_moves=old.own_moves,
                stand_in_moves=old.stand_in_moves,
            )
            for old in table.players
        )
        sharing = table.sharing.without_messages()
        return Change(replace(table, players=players, sharing=sharing, is_pruned=True))


class Maintenance:
    """Runs a process's heartbeat and its background tidying."""

    def __init__(self, tables: Tables, database: Database) -> None:
        self._tables = tables
        self._database = database
        self._heartbeat = tables.heartbeat
        self._clock = tables.clock
        self._next_pruning = -inf
        self._has_refreshed = False

    async def join(self) -> None:
        """Make the first heartbeat. Call it before any table is touched.

        If the database is away, the first command makes up for it.
        """
        with suppress(StorageUnavailable):
            await self._heartbeat.beat()

    async def leave(self) -> None:
        """Tell the other processes that this one is stopping."""
        with suppress(StorageUnavailable):
            await self._database.write(heartbeat.mark_stopped, self._heartbeat.process)

    async def run(self) -> None:
        """Beat and tidy until cancelled."""
        # Apart, so that a long tidying does not look like an outage.
        steps = (self._heartbeat.beat, self.tidy)
        await asyncio.gather(*(repeat(step, BEAT_EVERY, self._clock) for step in steps))

    async def tidy(self) -> None:
        """Do one round of background work. Raises `StorageUnavailable`.

        Whatever is cut short is done the next time, by any process.
        """
        self._tables.drop_idle()
        await self._tables.reconcile()
        if not self._heartbeat.is_current:
            return  # The others may have been as silent as this process, and for the same reason.
        await self._clear_dead_processes()
        if self._heartbeat.has_ended_outage or not self._has_refreshed:
            await self._refresh()
        await self._tables.replays.store_due(REPLAYS_AT_ONCE)
        if self._clock.now() >= self._next_pruning:
            await self._prune()

    async def _clear_dead_processes(self) -> None:
        moment = self._clock.now() - DEAD_AFTER if self._database.is_shared else inf
        for process in await self._database.read(heartbeat.silent_since, moment):
            if process != self._heartbeat.process:
                table_ids = await self._database.read(rows.ids_mentioning, process, OPEN_STAGES)
                await self._apply_to_all(table_ids, ClearPresence(process))
                await self._database.write(heartbeat.remove_process, process, moment)

    async def _refresh(self) -> None:
        """Store the tables whose deadlines people can see, and those that need an upgrade.

        The others get their time back when they are next touched, so idle games cost a start nothing.
        """
        self._heartbeat.has_ended_outage = self._has_refreshed = False
        soon = self._clock.now() + deadlines.LONGEST_CLOCK
        table_ids = await self._database.read(
            rows.ids_to_refresh, OPEN_STAGES, self._heartbeat.known_until, soon, upgrade.MARK
        )
        await self._apply_to_all(table_ids, Refresh())
        self._has_refreshed = True

    async def _prune(self) -> None:
        """Prune a batch of old tables. A finished one keeps its result and replay, and any other goes."""
        # Time down does not count, so a start under a clock that is far ahead deletes nothing.
        before = self._heartbeat.ago(JOURNALS_KEPT)
        stages = await self._database.read(rows.unpruned, before, TABLES_AT_ONCE)
        finished = [table_id for table_id, stage in stages.items() if stage == Stage.OVER]
        await self._tables.replays.store_missing(finished)
        await self._apply_to_all(finished, Prune())
        await self._database.write(rows.prune, finished, stages.keys() - finished)
        if len(stages) < TABLES_AT_ONCE:
            await self._database.write(heartbeat.drop_outages, before)
            await self._database.write(photos.drop_expired, self._clock.now())
            self._next_pruning = self._clock.now() + PRUNE_EVERY

    async def _apply_to_all(self, table_ids: Sequence[TableId], command: Command) -> None:
        """Apply a command to many tables. A damaged one is passed over, and is logged already."""
        for first in range(0, len(table_ids), TABLES_AT_ONCE):
            batch = table_ids[first : first + TABLES_AT_ONCE]
            acts = (self._tables.act(table_id, SYSTEM, command) for table_id in batch)
            outcomes = await asyncio.gather(*acts, return_exceptions=True)
            if any(isinstance(each, Refused) and each.reason is Reason.TRY_AGAIN for each in outcomes):
                raise StorageUnavailable
