"""Tables in memory: a cache of the database, with one queue for each table."""

import asyncio
import logging
import re
from collections import Counter, deque
from collections.abc import Callable, Coroutine, Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import Any, Self

from sqlalchemy import Connection

from core.clock import Clock
from core.engine.errors import Refused
from core.logs import trace_of
from core.storage.database import Database, StorageUnavailable
from core.storage.queries import tables as rows
from core.tables import snapshot
from core.tables.commands.base import JournalEntry
from core.tables.commands.lobby import TABLE_ID_PATTERN
from core.tables.people.identity import PersonId
from core.tables.reasons import Reason
from core.tables.runtime.computers import Computers
from core.tables.runtime.race import Referee
from core.tables.table import OPEN_STAGES, Table, TableId

RECENT_ENTRIES = 50
IDLE_FOR = 300
IDLE_FOR_ENDED = 5
STOPPED_FOR = 300

log = logging.getLogger(__name__)


class CachedTable:
    """Holds only what has been committed."""

    def __init__(self, table: Table, recent: list[JournalEntry], referee: Referee) -> None:
        self.table = table
        self.recent = deque(recent, maxlen=RECENT_ENTRIES)
        self.referee = referee
        self.queue = asyncio.Lock()
        self.computers = Computers()
        self.listeners: set[Callable[[], None]] = set()
        self.in_view: Counter[PersonId] = Counter()
        """How many of each person's pages show the table now."""
        self.stale = False
        """The database may hold a later version."""
        self.presence_is_stale = False
        """The table may not say of this process's pages what `in_view` does."""
        self.stopped_until: float | None = None
        """Set while the table is damaged. Its pages should say so, and show nothing of `table`."""
        self.users = 0
        self.last_used = 0.0

    def __enter__(self) -> Self:
        self.users += 1
        return self

    def __exit__(self, *_: object) -> None:
        self.users -= 1

    def advance(self, table: Table, entries: list[JournalEntry]) -> None:
        if table.version == self.table.version:
            return
        self.table = table
        self.recent.extend(
            entry for entry in entries if not self.recent or entry.number > self.recent[-1].number
        )
        self.tell_listeners()

    def tell_listeners(self) -> None:
        for listener in tuple(self.listeners):
            try:
                listener()
            except Exception:
                log.exception("A listener to table %s failed", self.table.id)


class TableCache:
    def __init__(self, database: Database, clock: Clock, random: Random) -> None:
        self._database = database
        self._clock = clock
        self._random = random
        self._tables: dict[TableId, CachedTable] = {}
        self._errands: set[asyncio.Task[None]] = set()
        self._has_missed_changes = False
        database.change_listeners.append(self._hear)

    def __iter__(self) -> Iterator[CachedTable]:
        return iter(tuple(self._tables.values()))

    def __getitem__(self, table_id: TableId) -> CachedTable:
        return self._tables[table_id]

    def is_watched(self, table_id: TableId) -> bool:
        return table_id in self._tables and bool(self._tables[table_id].listeners)

    async def take(self, table_id: TableId) -> CachedTable:
        """The table, loaded if need be. Use it in a `with`, which keeps it in memory."""
        cached = self._tables.get(table_id) or await self._take_in(table_id)
        cached.last_used = self._clock.now()
        if cached.stale:
            with cached:
                await self._settle(cached)
        return cached

    async def reload(self, cached: CachedTable) -> None:
        """Call it with the table's queue held."""
        if cached.stopped_until and self._clock.now() < cached.stopped_until:
            raise Refused(Reason.DAMAGED)
        # Before the read, so that news which comes during it is not lost.
        cached.stale = False
        try:
            table, entries = await self._database.read(_load, cached.table.id, cached.table.journal_length)
            # A database that was restored from a backup, or has failed over to a replica, can go back.
            has_gone_back = table.version < cached.table.version
            if has_gone_back:
                table, entries = await self._database.read(_load, cached.table.id)
                cached.recent.clear()
        except BaseException as error:
            cached.stale = True
            if isinstance(error, Refused):
                self.stop(cached)
            raise
        cached.presence_is_stale = True
        if cached.stopped_until or has_gone_back:
            cached.stopped_until, cached.table, cached.computers = None, table, Computers()
            cached.recent.extend(entries)
            cached.tell_listeners()
        else:
            cached.advance(table, entries)

    def stop(self, cached: CachedTable, error: Exception | None = None) -> None:
        """Refuse everything at a table for a while. What is stored is kept, and then tried again."""
        if error:
            log.error("Table %s is stopped by a fault:\n%s", cached.table.id, trace_of(error))
        cached.stopped_until, cached.stale = self._clock.now() + STOPPED_FOR, True
        cached.tell_listeners()

    async def is_behind(self, cached: CachedTable) -> bool:
        """Whether another process has changed the table."""
        if not self._database.is_shared:
            return False
        return await self._database.read(rows.version_of, cached.table.id) != cached.table.version

    async def reconcile(self) -> None:
        """Find out how unanswered commits ended, so that pages catch up even if nobody moves."""
        await self._catch_up()
        await asyncio.gather(
            *(self._try_to_settle(cached) for cached in self if cached.stale and cached.listeners)
        )

    async def _take_in(self, table_id: TableId) -> CachedTable:
        table, recent = await self._database.read(_load, table_id)
        fresh = CachedTable(table, recent, Referee(self._clock, self._random))
        # News of a change that came during the read found no table to tell.
        fresh.stale = self._database.is_shared
        return self._tables.setdefault(table_id, fresh)

    def _hear(self, versions: Mapping[TableId, int] | None) -> None:
        if versions is None:
            self._has_missed_changes = True
            return self._start(self._catch_up())
        for table_id, version in versions.items():
            cached = self._tables.get(table_id)
            if cached and version != cached.table.version:
                cached.stale = True
                if cached.users:
                    self._start(self._try_to_settle(cached))
        return None

    def _start(self, errand: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

    async def _catch_up(self) -> None:
        if self._has_missed_changes and self._tables:
            self._has_missed_changes = False
            try:
                self._hear(await self._database.read(rows.versions_of, list(self._tables)))
            except StorageUnavailable:
                self._has_missed_changes = True

    async def _try_to_settle(self, cached: CachedTable) -> None:
        with suppress(Refused, StorageUnavailable):
            await self._settle(cached)

    async def _settle(self, cached: CachedTable) -> None:
        async with cached.queue:
            if cached.stale:
                await self.reload(cached)

    def drop_idle(self) -> None:
        now = self._clock.now()
        for table_id, cached in list(self._tables.items()):
            if cached.users:
                cached.last_used = now
            elif now - cached.last_used >= (
                IDLE_FOR if cached.table.stage in OPEN_STAGES else IDLE_FOR_ENDED
            ):
                del self._tables[table_id]


def _load(
    connection: Connection, table_id: TableId, entries_known: int = 0
) -> tuple[Table, list[JournalEntry]]:
    row = rows.by_id(connection, table_id) if re.fullmatch(TABLE_ID_PATTERN, table_id) else None
    if row is None:
        raise Refused(Reason.NO_SUCH_TABLE)
    try:
        table = snapshot.read_table(row)
        first = max(entries_known, table.journal_length - RECENT_ENTRIES) + 1
        recent = (
            rows.journal(connection, table_id, first, table.journal_length)
            if first <= table.journal_length
            else []
        )
        return table, [snapshot.read_entry(entry) for entry in recent]
    except snapshot.UnreadableTable as error:
        raise snapshot.refusal_for(table_id, error) from None
