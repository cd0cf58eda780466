"""What the pages at one table share, so that it is worked out once for each change and not for each page."""

import asyncio
from collections.abc import Sequence
from weakref import WeakValueDictionary

from core.tables.commands.base import JournalEntry
from core.tables.history.archive import Archive, Ending
from core.tables.people.identity import PersonId
from core.tables.subscription import Subscription
from core.tables.view import Views
from webapp.acks import Acks
from webapp.protocol import LogLine
from webapp.render.log import Narrator


class SharedTable:
    def __init__(self, subscription: Subscription) -> None:
        self.subscription = subscription
        self.acks_by_person: WeakValueDictionary[PersonId, Acks] = WeakValueDictionary()
        """Of each person's latest page."""
        self._table = subscription.table
        self._views = Views(subscription.table)
        self._news: dict[tuple[int, str], list[LogLine]] = {}
        self._ending: tuple[tuple[str, ...], Ending] | None = None
        self._reading = asyncio.Lock()

    async def ending(self, archive: Archive) -> Ending:
        """Of a finished game. It is read again if somebody's name has changed, as /forget does."""
        table = self.subscription.table
        async with self._reading:
            if self._ending is None or self._ending[0] != table.names:
                self._ending = table.names, await archive.ending(table, self.subscription.recent)
            return self._ending[1]

    def views(self) -> Views:
        self._catch_up()
        return self._views

    def news(self, after: int, language: str) -> list[LogLine]:
        """The journal's lines after this one, with their animations."""
        self._catch_up()
        if (after, language) not in self._news:
            self._news[after, language] = self._lines(after, language, animated=True)
        return self._news[after, language]

    def retold(self, after: int, language: str) -> list[LogLine]:
        self._catch_up()
        return self._lines(after, language, animated=False)

    async def lines_after(self, after: int, archive: Archive) -> list[JournalEntry]:
        """The journal from the line after this one to its very end, however long ago that line was."""
        subscription = self.subscription
        older = (
            await archive.journal(subscription.table)
            if subscription.recent[0].number > max(after, 1) + 1
            else []
        )
        lines = {line.number: line for line in (*older, *subscription.recent)}
        return [line for number, line in lines.items() if number > after]

    def told(self, lines: Sequence[JournalEntry], language: str, animated: bool = False) -> list[LogLine]:
        """Those of these lines that have anything to show."""
        self._catch_up()
        return Narrator(self._table.game, self._views.names, language).lines(lines, animated)

    def _catch_up(self) -> None:
        if self._table is not self.subscription.table:
            self._table, self._views, self._news = self.subscription.table, Views(self.subscription.table), {}

    def _lines(self, after: int, language: str, animated: bool) -> list[LogLine]:
        recent = self.subscription.recent
        count = min(self.subscription.table.journal_length - after, len(recent))
        return self.told([recent[at] for at in range(-count, 0)], language, animated)


class SharedTables:
    """A room lasts for as long as a page is in it."""

    def __init__(self) -> None:
        self._shared: WeakValueDictionary[Subscription, SharedTable] = WeakValueDictionary()

    def of(self, subscription: Subscription) -> SharedTable:
        return self._shared.get(subscription) or self._shared.setdefault(
            subscription, SharedTable(subscription)
        )
