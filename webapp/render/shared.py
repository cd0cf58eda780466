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
from core.tables.view import TableView, Views
from webapp.acks import Acks
from webapp.photos import photo_paths
from webapp.protocol import LogLine
from webapp.render.environment import macros
from webapp.render.log import Narrator


class SharedTable:
    """A table's views, log and ending, for all of this process's pages that show it."""

    def __init__(self, subscription: Subscription, archive: Archive) -> None:
        self.acks: WeakValueDictionary[PersonId, Acks] = WeakValueDictionary()
        """The acknowledgements of each person's latest page."""
        self._subscription = subscription
        self._archive = archive
        self._cached_for = subscription.table
        self._views = Views(subscription.table)
        self._new_lines: dict[tuple[int, str], list[LogLine]] = {}
        self._ending: Ending | None = None
        self._reading_ending = asyncio.Lock()
        self._moments: tuple[Evening, tuple[Moment, ...]] | None = None
        self._photos: tuple[object, str] = None, ""

    @property
    def table(self) -> Table:
        return self._subscription.table

    @property
    def names(self) -> tuple[str, ...]:
        self._drop_outdated()
        return self._views.names

    def view_of(self, person: PersonId) -> TableView:
        self._drop_outdated()
        return self._views.of(person)

    def new_lines(self, after: int, language: str) -> list[LogLine]:
        """The log's lines, with their animations, for the recent entries after the one of this number."""
        self._drop_outdated()
        if (after, language) not in self._new_lines:
            entries = [entry for entry in self._subscription.recent if entry.number > after]
            self._new_lines[after, language] = self._narrator(language).lines(entries, animated=True)
        return self._new_lines[after, language]

    def past_lines(self, entries: Sequence[JournalEntry], language: str) -> list[LogLine]:
        """The log's lines for these entries, with no animations."""
        self._drop_outdated()
        return self._narrator(language).lines(entries)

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

    def photos(self, secret: bytes, language: str) -> str:
        """The styles that lay each seat's photo over its initial. They are the same in every language."""
        shown = [(player.id, player.photo_changes) for player in self.table.players]
        if self._photos[0] != shown:
            self._photos = shown, macros(language, "frame.html").photos(photo_paths(self.table, secret))
        return self._photos[1]

    def _narrator(self, language: str) -> Narrator:
        return Narrator(self.table.game, self._views.names, language)

    def _drop_outdated(self) -> None:
        if self._cached_for is not self.table:
            self._views = Views(self.table)
            self._new_lines = {}
            self._cached_for = self.table


class SharedTables:
    """The `SharedTable` of each table, which lasts for as long as a page holds it."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._shared: WeakValueDictionary[Subscription, SharedTable] = WeakValueDictionary()

    def of(self, subscription: Subscription) -> SharedTable:
        shared = self._shared.get(subscription)
        if shared is None:
            shared = self._shared[subscription] = SharedTable(subscription, self._archive)
        return shared
