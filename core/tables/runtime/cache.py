"""Tables in memory: a cache of the database, with one queue for each table."""

import asyncio
import logging
import re
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from random import Random
from typing import Self

from sqlalchemy import Connection

from core.clock import Clock
from core.engine.errors import Refused, Unreadable
from core.logs import trace_of
from core.storage.database import Database, StorageUnavailable
from core.storage.queries import tables as rows
from core.storage.writer import Versions
from core.tables import snapshot
from core.tables.commands.base import JournalEntry
from core.tables.commands.lobby import TABLE_ID_PATTERN
from core.tables.people.identity import PersonId
from core.tables.reasons import Reason
from core.tables.runtime.computers import Computers
from core.tables.runtime.race import Referee
from core.tables.table import OPEN_STAGES, Table, TableId
from core.tasks import BackgroundTasks

RECENT_ENTRIES = 50
IDLE_FOR = 300
IDLE_FOR_ENDED = 5
STOPPED_FOR = 300
SHORTAGES = (OSError, MemoryError)
"""Faults of the moment, such as no file descriptor being free. They say nothing against a table."""

log = logging.getLogger(__name__)


class CachedTable:
    """A table as last committed, with what this process keeps beside it. A `with` holds it in memory."""

    def __init__(self, table: Table, recent: list[JournalEntry], referee: Referee) -> None:
        self.table = table
        self.recent = deque(recent, maxlen=RECENT_ENTRIES)
        self.referee = referee
        self.queue = asyncio.Lock()
        """Held by whoever changes or reloads the table. The others wait in the order of their coming."""
        self.computers = Computers()
        self.listeners: set[Callable[[], None]] = set()
        self.in_view: Counter[PersonId] = Counter()
        """How many of each person's pages show the table now."""
        self.is_stale = False
        """The database may hold a later version."""
        self.presence_is_stale = False
        """The table may not say of this process's pages what `in_view` does."""
        self.damaged_until: float | None = None
        """While the table is damaged, when it is next tried."""
        self.users = 0
        self.last_used = 0.0

    def __enter__(self) -> Self:
        self.users += 1
        return self

    def __exit__(self, *_: object) -> None:
        self.users -= 1

    def advance(self, table: Table, entries: list[JournalEntry]) -> None:
        """Take in a committed version and its journal entries, unless that version is here already."""
        if table.version == self.table.version:
            return
        self.table = table
        last = self.recent[-1].number if self.recent else 0
        self.recent.extend(entry for entry in entries if entry.number > last)
        self.tell_listeners()

    def tell_listeners(self) -> None:
        """Call every listener. One that fails is logged, and harms no other."""
        for listener in tuple(self.listeners):
            try:
                listener()
            except Exception:
                log.exception("A listener to table %s failed", self.table.id)


class TableCache:
    """Loads tables when they are needed, keeps them current, and drops those that are idle."""

    def __init__(self, database: Database, clock: Clock, random: Random) -> None:
        self._database = database
        self._clock = clock
        self._random = random
        self._tables: dict[TableId, CachedTable] = {}
        self._tasks = BackgroundTasks()
        self._has_missed_changes = False
        database.change_listeners.append(self._on_change)

    def __iter__(self) -> Iterator[CachedTable]:
        return iter(tuple(self._tables.values()))

    def __getitem__(self, table_id: TableId) -> CachedTable:
        return self._tables[table_id]

    def is_watched(self, table_id: TableId) -> bool:
        """Whether the table has a listener."""
        return table_id in self._tables and bool(self._tables[table_id].listeners)

    async def take(self, table_id: TableId) -> CachedTable:
        """Return the table, loaded or reloaded if need be. Use it in a `with`."""
        cached = self._tables.get(table_id) or await self._add(table_id)
        cached.last_used = self._clock.now()
        if cached.is_stale:
            with cached:
                await self._refresh(cached)
        return cached

    def keep(self, table: Table, recent: list[JournalEntry]) -> CachedTable:
        """Take in a table that has just been read or opened, unless it is here already."""
        fresh = CachedTable(table, recent, Referee(self._clock, self._random))
        fresh.last_used = self._clock.now()
        # A change that was reported meanwhile found no table to mark.
        fresh.is_stale = self._database.is_shared
        return self._tables.setdefault(table.id, fresh)

    async def reload(self, cached: CachedTable) -> None:
        """Read the table again from the database. The caller must hold its queue."""
        if cached.damaged_until and self._clock.now() < cached.damaged_until:
            raise Refused(Reason.DAMAGED)
        # Before the read, so that a change that is reported during it is not lost.
        cached.is_stale = False
        try:
            table, entries = await self._database.read(_load, cached.table.id, cached.table.journal_length)
            # A database that was restored from a backup, or has failed over to a replica, can go back.
            has_gone_back = table.version < cached.table.version
            if has_gone_back:
                table, entries = await self._database.read(_load, cached.table.id)
                cached.recent.clear()
        except BaseException as error:
            cached.is_stale = True
            if isinstance(error, Refused):
                self._stop(cached)
            raise
        cached.presence_is_stale = True
        if cached.damaged_until or has_gone_back:
            cached.table = table
            cached.recent.extend(entries)
            cached.damaged_until = None
            cached.computers = Computers()
            cached.tell_listeners()
        else:
            cached.advance(table, entries)

    async def is_behind(self, cached: CachedTable) -> bool:
        """Whether another process has changed the table."""
        if not self._database.is_shared:
            return False
        return await self._database.read(rows.version_of, cached.table.id) != cached.table.version

    @contextmanager
    def damaged_on_fault(self, cached: CachedTable) -> Iterator[None]:
        """Turn an unexpected exception into a refusal, and stop the table unless it was a shortage."""
        try:
            yield
        except (Refused, Unreadable, StorageUnavailable):
            raise
        except SHORTAGES as error:
            log.error("Table %s has to wait, as the system is short of something: %r", cached.table.id, error)
            cached.computers = Computers()  # They may have been cut off while reading the journal.
            raise Refused(Reason.TRY_AGAIN) from None
        except Exception as error:
            log.error("Table %s is stopped by a fault:\n%s", cached.table.id, trace_of(error))
            self._stop(cached)
            raise Refused(Reason.DAMAGED) from None

    async def reconcile(self) -> None:
        """Reload the watched tables that may be outdated, so that pages catch up even if nobody moves."""
        await self._compare_versions()
        await asyncio.gather(
            *(self._try_to_refresh(each) for each in self if each.is_stale and each.listeners)
        )

    def drop_idle(self) -> None:
        """Forget the tables that nobody has used for a while."""
        now = self._clock.now()
        for cached in self:
            kept_for = IDLE_FOR if cached.table.stage in OPEN_STAGES else IDLE_FOR_ENDED
            if cached.users:
                cached.last_used = now
            elif now - cached.last_used >= kept_for:
                del self._tables[cached.table.id]

    async def _add(self, table_id: TableId) -> CachedTable:
        return self.keep(*await self._database.read(_load, table_id))

    def _stop(self, cached: CachedTable) -> None:
        """Refuse everything at a table for a while. What is stored is kept, and then tried again."""
        cached.damaged_until = self._clock.now() + STOPPED_FOR
        cached.is_stale = True
        cached.tell_listeners()

    def _on_change(self, versions: Versions | None) -> None:
        if versions is None:
            self._has_missed_changes = True
            self._tasks.start(self._compare_versions())
            return
        for table_id, version in versions.items():
            cached = self._tables.get(table_id)
            if cached and version != cached.table.version:
                cached.is_stale = True
                if cached.users:
                    self._tasks.start(self._try_to_refresh(cached))

    async def _compare_versions(self) -> None:
        """If changes may have gone unreported, find the tables that are outdated."""
        if self._has_missed_changes and self._tables:
            self._has_missed_changes = False
            try:
                self._on_change(await self._database.read(rows.versions_of, list(self._tables)))
            except StorageUnavailable:
                self._has_missed_changes = True

    async def _try_to_refresh(self, cached: CachedTable) -> None:
        with suppress(Refused, StorageUnavailable):
            await self._refresh(cached)

    async def _refresh(self, cached: CachedTable) -> None:
        async with cached.queue:
            if cached.is_stale:
                await self.reload(cached)


def _load(
    connection: Connection, table_id: TableId, entries_known: int = 0
) -> tuple[Table, list[JournalEntry]]:
    """Read a table, and those of its recent journal entries that come after the known ones."""
    row = rows.by_id(connection, table_id) if re.fullmatch(TABLE_ID_PATTERN, table_id) else None
    if row is None:
        raise Refused(Reason.NO_SUCH_TABLE)
    try:
        table = snapshot.read_table(row)
        last = table.journal_length
        first = max(entries_known, last - RECENT_ENTRIES) + 1
        recent = rows.journal(connection, table_id, first, last) if first <= last else []
        return table, [snapshot.read_entry(each) for each in recent]
    except snapshot.UnreadableTable as error:
        raise snapshot.refusal_for(table_id, error) from None
