"""Finding the table of an inline message, which the bot first hears of by feedback or by a press."""

import asyncio
from weakref import WeakValueDictionary

from core.engine.errors import Refused
from core.engine.game import AnyGame
from core.storage.database import Database
from core.storage.queries import groups
from core.tables.commands.base import SYSTEM
from core.tables.commands.lobby import inline_table_id
from core.tables.commands.sharing import AdoptInvitation, LocateMessage
from core.tables.people.identity import Person
from core.tables.reasons import Reason
from core.tables.service import Tables
from core.tables.sharing import InlineMessage
from core.tables.table import Table, TableId


class InlineTables:
    """Gives each inline message one table, however often it is asked. Methods raise `Refused`."""

    def __init__(self, tables: Tables, database: Database) -> None:
        self._tables = tables
        self._database = database
        # Only one process handles updates, so a lock is enough.
        self._opening: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def open(self, game: AnyGame, message: InlineMessage, host: Person) -> tuple[Table, bool]:
        """Return the message's first table, and whether that has just been opened with this host."""
        async with self._opening.setdefault(message.id, asyncio.Lock()):
            try:
                return await self._tables.get(inline_table_id(message.id)), False
            except Refused as refusal:
                if refusal.reason is not Reason.NO_SUCH_TABLE:
                    raise
            return await self._tables.open(game, host, inline_message=message), True

    async def adopt(self, table_id: TableId, key: str, message: InlineMessage) -> Table:
        """Make an invitation a message of whatever table its own has led to by now, and return that."""
        table = await self._tables.evenings.newest(table_id)
        return await self._tables.act(table.id, SYSTEM, AdoptInvitation(message, key))

    async def note_press(self, table: Table, message_id: str, chat_instance: str) -> None:
        """Note the chat of one of the table's messages, which only a press tells."""
        message = table.sharing.message(message_id)
        if message and message.chat_instance is None:
            group = await self._database.read(groups.with_instance, chat_instance)
            await self._tables.act(table.id, SYSTEM, LocateMessage(message_id, chat_instance, group))
