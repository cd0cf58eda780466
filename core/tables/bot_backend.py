"""The bot's way to storage, and to being the one process that talks to Telegram."""

from collections.abc import Callable, Coroutine, Sequence
from typing import Any

from core.storage.database import Database
from core.storage.queries import people
from core.storage.queries import tables as rows
from core.storage.queries.telegram import updates
from core.tables.inline import InlineTables
from core.tables.notifications.outbox import Outbox
from core.tables.people.forget import forget
from core.tables.people.groups import Groups
from core.tables.people.identity import Person
from core.tables.service import Tables
from core.tables.table import OPEN_STAGES, TableId


class UpdateQueue:
    """The updates from Telegram that any process has received, stored until the leader has handled them."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, body: str) -> None:
        await self._database.write(updates.add, body)

    async def oldest(self, most: int) -> dict[int, str]:
        """Return the bodies of the first updates in the queue, by number and in order."""
        return await self._database.read(updates.oldest, most)

    async def remove(self, numbers: Sequence[int]) -> None:
        await self._database.write(updates.remove, numbers)

    async def clear(self) -> None:
        await self._database.write(updates.clear)


class BotBackend:
    """The services that the bot uses, and its place among the processes that share a database."""

    def __init__(self, tables: Tables, database: Database) -> None:
        self.tables = tables
        self.groups = Groups(tables, database)
        self.inline = InlineTables(tables, database)
        self.outbox = Outbox(database)
        self.update_queue = UpdateQueue(database)
        self._database = database

    @property
    def is_shared(self) -> bool:
        """Whether other processes may be serving the same tables."""
        return self._database.is_shared

    @property
    def is_leader(self) -> bool:
        """Whether this process is the one that talks to Telegram."""
        return self._database.is_leader

    async def lead(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Run the work whenever this process is the leader. It may be cancelled, and begun again later."""
        await self._database.lead(work)

    async def open_tables(self) -> list[TableId]:
        """Return the ids of all lobbies and running games."""
        return await self._database.read(rows.ids_at, OPEN_STAGES)

    async def forget(self, person: Person) -> None:
        """Delete what is stored about a person."""
        await forget(person, self.tables, self._database)

    async def clear_reachable(self) -> None:
        """Make it unknown again whom the bot may write to."""
        await self._database.write(people.clear_reachable)
