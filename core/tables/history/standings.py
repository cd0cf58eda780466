"""A group's totals, brought up to date from where they were last stored."""

import asyncio
from contextlib import suppress
from copy import deepcopy
from weakref import WeakValueDictionary

from core.storage.database import Database, StorageUnavailable
from core.storage.queries import results, standings
from core.storage.queries.standings import Cursor, Totals
from core.tables.history.ratings import add_games

RECENT_GAMES = 5
"""How many of the latest games stay out of the stored totals. Games that end together can be committed out of
order, and one that landed among those counted would have the whole history counted again."""
GAMES_AT_ONCE = 200


class Standings:
    """Keeps each group's stored totals up with its results."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def totals(self, chat_id: int) -> Totals:
        """What all of a group's results add up to. Only the games since the last call are new work."""
        # One at a time, so that a long backlog is counted once however many ask.
        async with self._locks.setdefault(chat_id, asyncio.Lock()):
            version, stored_until, totals = await self._database.read(standings.load, chat_id)
            counted_until, recent = await self._count_older_games(chat_id, totals, stored_until)
            if counted_until and counted_until != stored_until:
                await self._save(chat_id, version, counted_until, totals)
        add_games(totals, recent)
        return totals

    async def _count_older_games(
        self, chat_id: int, totals: Totals, cursor: Cursor | None
    ) -> tuple[Cursor | None, list[list[results.ResultRow]]]:
        """Add the games after the cursor, but for the recent ones. Gives the new cursor and those games."""
        while True:
            games = await self._database.read(results.games_after, chat_id, cursor, GAMES_AT_ONCE)
            older, recent = games[:-RECENT_GAMES], games[-RECENT_GAMES:]
            if older:
                await asyncio.to_thread(add_games, totals, older)
                cursor = Cursor(older[-1][0].finished_at, older[-1][0].table_id)
            if len(games) < GAMES_AT_ONCE:
                return cursor, recent

    async def _save(self, chat_id: int, version: int, counted_until: Cursor, totals: Totals) -> None:
        """Store the totals, if the database answers. If not, the next call counts the same games again."""
        with suppress(StorageUnavailable):
            # A copy, since a write that is given up on may yet be made, after more games have been added.
            await self._database.write(standings.save, chat_id, version, counted_until, deepcopy(totals))
