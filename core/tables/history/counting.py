"""Totals of results, brought up to date from where they were last stored."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, Generic
from weakref import WeakValueDictionary

from core.storage.database import Database, StorageUnavailable
from core.storage.queries import results
from core.storage.queries.results import ResultRow
from core.storage.totals import progress, rating_changes
from core.storage.totals.rating_changes import RatingChange
from core.storage.totals.store import Cursor, Owner, Store, T, encoded

RECENT_GAMES = 5
"""How many of the latest games stay out of the stored totals. Games that end together can be committed out of
order, and one that landed among those counted would have the whole history counted again."""
WORTH_STORING = 3
"""How many older games it takes for the totals to be stored, since a write costs more than counting a few."""
GAMES_AT_ONCE = 200

Games = Sequence[Sequence[ResultRow]]
"""Games, each given as its places, the oldest first."""


class RunningTotals(Generic[T]):
    """Keeps one kind of stored totals up with the results. Only the games since they were stored are work."""

    def __init__(
        self, database: Database, store: Store[T], add: Callable[[T, Games, Any], list[RatingChange]]
    ) -> None:
        """`add` counts games into an owner's totals, and gives the changes of rating that they bring."""
        self._database = database
        self._store = store
        self._add = add
        self._locks: WeakValueDictionary[Owner, asyncio.Lock] = WeakValueDictionary()

    async def totals(self, owner: Owner) -> T:
        """What all of an owner's results add up to."""
        return (await self._count(owner))[0]

    async def changes_at(self, owner: Owner, table_id: str) -> list[RatingChange]:
        """The changes of rating that one of the owner's games brought."""
        _, counted = await self._count(owner)
        found = [change for change in counted if change.table_id == table_id]
        return found or await self._database.read(rating_changes.at_table, table_id)

    async def _count(self, owner: Owner) -> tuple[T, list[RatingChange]]:
        """The totals, and the changes of rating in those games that had not been stored."""
        # One at a time, so that a long backlog is counted once however many ask.
        async with self._locks.setdefault(owner, asyncio.Lock()):
            stored, games = await self._database.read(progress.resume, self._store, owner, GAMES_AT_ONCE)
            version, cursor, totals = stored
            changes, is_storing = [], True
            while len(games) >= RECENT_GAMES + WORTH_STORING:
                older, has_more = games[:-RECENT_GAMES], len(games) == GAMES_AT_ONCE
                added = await asyncio.to_thread(self._add, totals, older, owner)
                last = Cursor(older[-1][0].finished_at, older[-1][0].table_id)
                step = progress.Step(version, cursor, last, len(older), encoded(totals), added)
                # After one refusal the versions are no longer this count's own.
                is_storing = is_storing and await self._save(owner, step)
                version, cursor, games = version + 1, last, games[-RECENT_GAMES:]
                changes += added
                if has_more:
                    games = await self._database.read(results.games_after, owner, cursor, GAMES_AT_ONCE)
        return totals, changes + self._add(totals, games, owner)

    async def _save(self, owner: Owner, step: progress.Step) -> bool:
        """Store a step, if the database answers. If not, the next call counts the same games again."""
        try:
            return await self._database.write(progress.save, self._store, owner, step)
        except StorageUnavailable:
            return False
