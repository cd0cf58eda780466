"""What the pages at one table share, so that it is worked out once for each change and not for each page."""

import asyncio
from collections.abc import Sequence
from weakref import WeakValueDictionary

from core.tables.commands.base import JournalEntry
from core.tables.evenings.moments import Moment
from core.tables.evenings.state import Evening
from core.tables.history.archive import Archive, Ending
from core.tables.people.identity import PersonId
from core.tables.subscription import Subscription
from core.tables.table import Table
from webapp.acks import Acks
from webapp.protocol import LogLine
from webapp.render.public import PublicPart
from webapp.render.roster import Roster


class SharedTable:
    """A table's public part and its ending, for all of this process's pages that show it."""

    def __init__(self, subscription: Subscription, archive: Archive, secret: bytes) -> None:
        self.acks: WeakValueDictionary[PersonId, Acks] = WeakValueDictionary()
        """The acknowledgements of each person's latest page."""
        self._subscription = subscription
        self._archive = archive
        self._secret = secret
        table = subscription.table
        self._public = PublicPart(table, subscription.recent, Roster(table, secret), secret)
        self._ending: Ending | None = None
        self._reading_ending = asyncio.Lock()
        self._moments: tuple[Evening, tuple[Moment, ...]] | None = None

    @property
    def table(self) -> Table:
        return self._subscription.table

    @property
    def public(self) -> PublicPart:
        """The public part of the table as last committed."""
        if self._public.table is not (table := self._subscription.table):
            roster = self._public.roster
            if not roster.holds_for(table):
                roster = Roster(table, self._secret)
            self._public = PublicPart(table, self._subscription.recent, roster, self._secret)
        return self._public

    @property
    def names(self) -> tuple[str, ...]:
        return self.public.roster.names

    def past_lines(self, entries: Sequence[JournalEntry], language: str) -> list[LogLine]:
        """The log's lines for these entries, with no animations."""
        return self.public.roster.narrator(language).lines(entries)

    async def entries_after(self, after: int) -> list[JournalEntry]:
        """Every entry after the one of this number, read from the archive if it is no longer recent."""
        # The first entry is the deal, which is not worth a read of its own.
        is_recent = self._subscription.recent[0].number <= max(after, 1) + 1
        older = [] if is_recent else await self._archive.journal(self.table)
        entries = {entry.number: entry for entry in (*older, *self._subscription.recent)}
        return [entry for number, entry in entries.items() if number > after]

    async def ending(self) -> Ending:
        """What there is to tell of a finished game, beyond its places."""
        async with self._reading_ending:
            if self._ending is None:
                self._ending = await self._archive.ending(self.table, self._subscription.recent)
            return self._ending

    async def best_moments(self, evening: Evening) -> tuple[Moment, ...]:
        """The best moments of the table's evening, which is over."""
        async with self._reading_ending:
            if self._moments is None or self._moments[0] != evening:
                self._moments = evening, await self._archive.best_moments(evening)
            return self._moments[1]


class SharedTables:
    """The `SharedTable` of each table, which lasts for as long as a page holds it."""

    def __init__(self, archive: Archive, secret: bytes) -> None:
        self._archive = archive
        self._secret = secret
        self._shared: WeakValueDictionary[Subscription, SharedTable] = WeakValueDictionary()

    def of(self, subscription: Subscription) -> SharedTable:
        shared = self._shared.get(subscription)
        if shared is None:
            shared = self._shared[subscription] = SharedTable(subscription, self._archive, self._secret)
        return shared
