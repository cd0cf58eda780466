"""Tables in memory: a cache of the database, with one queue for each table."""

import asyncio
import logging
import re
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from random import Random

from sqlalchemy import Connection

from core.clock import Clock
from core.engine.errors import Refused
from core.storage import tables as rows
from core.storage.database import Database
from core.tables import stored
from core.tables.command import Line
from core.tables.computers import Computers
from core.tables.lobby import TABLE_ID_PATTERN
from core.tables.people import PersonId
from core.tables.race import Referee
from core.tables.reasons import Reason
from core.tables.table import Table, TableId

RECENT_LINES = 100
IDLE_FOR = 300

log = logging.getLogger(__name__)


class LiveTable:
    """Holds only what has been committed."""

    def __init__(self, table: Table, recent: list[Line], referee: Referee) -> None:
        self.table = table
        self.recent = deque(recent, maxlen=RECENT_LINES)
        self.referee = referee
        self.queue = asyncio.Lock()
        self.computers = Computers()
        self.listeners: set[Callable[[], None]] = set()
        self.in_view: Counter[PersonId] = Counter()
        """How many of each person's pages show the table now."""
        self.in_doubt = False
        """The database may hold a later version."""
        self.users = 0
        self.last_used = 0.0

    def advance(self, table: Table, lines: list[Line]) -> None:
        self.in_doubt = False
        if table.version == self.table.version:
            return
        self.table = table
        self.recent.extend(line for line in lines if not self.recent or line.number > self.recent[-1].number)
        for listener in tuple(self.listeners):
            try:
                listener()
            except Exception:
                log.exception("A listener to table %s failed", table.id)


class LiveTables:
    def __init__(self, database: Database, clock: Clock, random: Random) -> None:
        self._database = database
        self._clock = clock
        self._random = random
        self._tables: dict[TableId, LiveTable] = {}

    @asynccontextmanager
    async def using(self, table_id: TableId) -> AsyncIterator[LiveTable]:
        """The table, loaded if need be, and kept in memory meanwhile."""
        if table_id not in self._tables:
            table, recent = await self._database.read(_load, table_id)
            self._tables.setdefault(table_id, LiveTable(table, recent, Referee(self._clock, self._random)))
        live = self._tables[table_id]
        live.users += 1
        try:
            await self._settle(live)
            yield live
        finally:
            live.users -= 1
            live.last_used = self._clock.now()

    async def reload(self, live: LiveTable) -> None:
        live.advance(*await self._database.read(_load, live.table.id))

    async def is_behind(self, live: LiveTable) -> bool:
        """Whether another process has changed the table."""
        return await self._database.read(rows.version_of, live.table.id) != live.table.version

    async def settle_doubts(self) -> None:
        """Find out how unanswered commits ended, so that pages catch up even if nobody moves."""
        for live in [live for live in self._tables.values() if live.in_doubt]:
            with suppress(Refused):
                await self._settle(live)

    async def _settle(self, live: LiveTable) -> None:
        if live.in_doubt:
            async with live.queue:
                await self.reload(live)

    def drop_idle(self) -> None:
        long_ago = self._clock.now() - IDLE_FOR
        self._tables = {
            key: live for key, live in self._tables.items() if live.users or live.last_used > long_ago
        }


def _load(connection: Connection, table_id: TableId) -> tuple[Table, list[Line]]:
    row = rows.by_id(connection, table_id) if re.fullmatch(TABLE_ID_PATTERN, table_id) else None
    if row is None:
        raise Refused(Reason.NO_SUCH_TABLE)
    try:
        table = stored.read_table(row)
        recent = rows.journal(connection, table_id, table.lines - RECENT_LINES + 1, table.lines)
        return table, [stored.read_line(line) for line in recent]
    except stored.UnreadableTable as error:
        log.error("Table %s cannot be opened: %s", table_id, error)
        raise Refused(Reason.NO_SUCH_TABLE) from None
