"""Following an evening from the page of a table that has ended."""

from contextlib import AsyncExitStack

from core.engine.errors import Refused
from core.tables.errors import StorageUnavailable
from core.tables.service import Tables
from core.tables.subscription import Subscription
from core.tables.table import Stage, Table, TableId
from webapp.screens.base import Page


class LatestTable:
    """The table that a page's own has led to. The page is refreshed whenever that one changes."""

    def __init__(self, tables: Tables, page: Page, own: Subscription) -> None:
        self._tables = tables
        self._page = page
        self._own = own
        self._latest = own
        self._watching = AsyncExitStack()
        # A page that reconnects was open before, perhaps in a pocket while the cards were dealt.
        self._awaits_deal = page.hello.seen is not None

    @property
    def table(self) -> Table:
        return self._latest.table

    async def catch_up(self) -> None:
        """Go on to the latest table, if this is no longer it. Raises `StorageUnavailable`."""
        table = self.table
        if table.next_table is None and (table.stage is not Stage.CLOSED or self._latest is self._own):
            return
        try:
            found = await self._tables.evenings.latest(self._own.table.id, self._page.person.id)
            if found.id != table.id:
                await self._watch(found.id)
        except Refused:
            raise StorageUnavailable from None
        if self.table.version != found.version:
            self._page.refresh()

    def dealt_into(self) -> TableId | None:
        """The game to go on to, if the page's person has been dealt into one while it was open."""
        table = self.table
        if table.stage is not Stage.PLAYING or self._latest is self._own:
            self._awaits_deal = True
            return None
        seat = table.seat_of(self._page.person.id)
        return table.id if self._awaits_deal and seat is not None and table.players[seat].is_playing else None

    async def close(self) -> None:
        await self._watching.aclose()

    async def _watch(self, table_id: TableId) -> None:
        self._latest = self._own
        await self._watching.aclose()
        if table_id != self._own.table.id:
            self._latest = await self._watching.enter_async_context(
                self._tables.watch(table_id, self._page.refresh)
            )
