"""The outbox: the tables whose messages may be out of date, and what the bot has sent for each evening.

A commit marks its table here, as `marking` decides. The type of what has been sent is the bot's own.
"""

import logging
from collections.abc import Callable, Container, Mapping, Sequence
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

import msgspec

from core.storage.database import Database
from core.storage.queries import people, regulars
from core.storage.queries.regulars import Call
from core.storage.queries.telegram import outbox, sent_messages
from core.storage.queries.telegram.outbox import Settled
from core.tables import snapshot
from core.tables.notifications.alerts import alerts_for
from core.tables.people.identity import PersonId
from core.tables.people.profiles import Profile
from core.tables.table import OPEN_STAGES, Stage, Table, TableId

__all__ = ["RETRY_DAMAGED_AFTER", "Call", "DueTable", "Outbox", "Settled"]

RETRY_DAMAGED_AFTER = 5 * 60

Sent = TypeVar("Sent", bound=msgspec.Struct)

log = logging.getLogger(__name__)


class DueTable(NamedTuple, Generic[Sent]):
    """A marked table as it stands now, with all that is stored about its readers."""

    table: Table
    sent: Sent
    group_language: str | None
    profiles: Mapping[PersonId, Profile]
    """The profiles of at least those people who may have to be notified."""
    regulars: Sequence[Call]
    """The regulars who are to hear of it, if it is a lobby."""
    marked_version: int
    group_title: str | None


class Outbox:
    """The bot's way into the outbox. Every method may raise `StorageUnavailable`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def due(
        self, sent_type: type[Sent], now: float, edits: int, skipping: Container[TableId] = ()
    ) -> list[DueTable[Sent]]:
        """Return the tables that are due, and so many from the head of the queue for edits.

        `skipping` names evenings. A table that cannot be read is logged and put off, and holds up no other.
        """
        readable, damaged = [], []
        for row in await self._database.read(sent_messages.due, now, edits):
            try:
                sent = msgspec.json.decode(row.sent or "{}", type=sent_type)
                readable.append((snapshot.read_table(row.table), sent, row))
            except (snapshot.UnreadableTable, msgspec.DecodeError) as error:
                log.error("Table %s cannot be shown in Telegram: %s", row.table.id, error)
                damaged.append(Settled(row.table.id, row.marked_version, now + RETRY_DAMAGED_AFTER))
        if damaged:
            await self.settle(damaged)
        readable = [(table, sent, row) for table, sent, row in readable if table.evening_id not in skipping]

        lobbies = [table.id for table, _, _ in readable if table.chat and table.stage is Stage.LOBBY]
        calls = await self._database.read(regulars.calls_to, lobbies) if lobbies else {}
        away = {person for table, _, _ in readable for person in _people_away(table)}
        away.update(call.person for each in calls.values() for call in each)
        profiles = await self._database.read(people.profiles, away) if away else {}
        return [
            DueTable(
                table,
                sent,
                row.group_language,
                profiles,
                calls.get(table.id, ()),
                row.marked_version,
                row.group_title,
            )
            for table, sent, row in readable
        ]

    async def settle(self, tables: Sequence[Settled]) -> None:
        """Take tables out of the outbox, or put them off, unless they have changed again."""
        await self._database.write(outbox.settle, tables)

    async def mark(self, table_ids: Sequence[TableId], now: float) -> None:
        """Make tables due, though they have not changed."""
        await self._database.write(outbox.mark_due, table_ids, now)

    async def open_tables_in_chats(self) -> list[TableId]:
        """Return the ids of the open tables that a chat shows, the latest to have changed first."""
        return await self._database.read(sent_messages.shown_in_chats, OPEN_STAGES)

    async def save_sent(self, evening_id: TableId, sent: msgspec.Struct) -> None:
        """Store what has been sent for an evening's tables."""
        await self._database.write(sent_messages.save, evening_id, _json(sent))

    async def rewrite_sent(self, sent_type: type[Sent], rewrite: Callable[[Sent], Sent]) -> None:
        """Pass all readable sent messages through a function, in one transaction."""

        def rewrite_json(stored: str) -> str:
            with suppress(msgspec.DecodeError):
                return _json(rewrite(msgspec.json.decode(stored, type=sent_type)))
            return stored

        await self._database.write(sent_messages.rewrite_all, rewrite_json)


def _people_away(table: Table) -> list[PersonId]:
    """Return the players who are not looking, and whoever else has an alert."""
    away = [player.id for player in table.people if not player.watching]
    return [*away, *(alert.person for alert in alerts_for(table))]


def _json(sent: msgspec.Struct) -> str:
    return msgspec.json.encode(sent).decode()
