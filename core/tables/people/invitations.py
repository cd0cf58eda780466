"""Preparing the message by which a player invites friends from the Mini App."""

from async_lru import alru_cache

from core.tables.commands.base import Actor
from core.tables.commands.sharing import MakeKey
from core.tables.people.identity import Person, telegram_id
from core.tables.people.lookups import Invitation, Lookups
from core.tables.service import Tables
from core.tables.table import TableId

ANSWERS_KEPT = 1024
# Telegram does not say beforehand how long a prepared message lasts, so one is not kept for long.
KEPT_FOR = 5


class Invitations:
    """Has Telegram hold an invitation ready, for the page to post in the chats that its person picks."""

    def __init__(self, tables: Tables, lookups: Lookups) -> None:
        self._tables = tables
        # Cached, so that tapping cannot be turned into a flood of calls to Telegram.
        self._prepare = alru_cache(ANSWERS_KEPT, ttl=KEPT_FOR)(lookups.prepare_invitation)

    async def prepare(self, table_id: TableId, person: Person, language: str) -> str | None:
        """Return the prepared message's id, or `None` if Telegram gives none. Raises `Refused`."""
        table, user_id = await self._tables.act(table_id, Actor(person), MakeKey()), telegram_id(person.id)
        if user_id is None:
            return None
        return await self._prepare(
            user_id, Invitation(table.id, table.game_name, table.sharing.key, language)
        )
