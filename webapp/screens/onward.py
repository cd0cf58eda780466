"""The way on from a table that needs nothing of a person to another that waits for their move."""

import asyncio
from collections.abc import Iterable, Set
from contextlib import AsyncExitStack, ExitStack, suppress

from core.engine.errors import Refused
from core.tables.errors import StorageUnavailable
from core.tables.service import Tables
from core.tables.subscription import Subscription
from core.tables.table import OPEN_STAGES, Stage, Table, TableId
from core.tables.waiting import awaits, by_urgency, is_pressing
from core.tasks import BackgroundTasks
from webapp.render.onward import onward_offer
from webapp.screens.base import Page


class Onward:
    """Watches a person's other tables for one page.

    They are looked up when the page comes into view, and a deal adds its own. No screen waits for that.
    """

    def __init__(self, tables: Tables, page: Page, own: Subscription) -> None:
        self._tables = tables
        self._page = page
        self._own = own
        self._others: dict[TableId, tuple[Subscription, AsyncExitStack]] = {}
        """Each table that is watched, and the means to stop that."""
        self._most_urgent: Table | None = None
        self._is_outdated = False
        self._one_at_a_time = asyncio.Lock()
        self._lookups = BackgroundTasks()
        self._deals = ExitStack()
        self._deals.enter_context(tables.watch_deals(page.person.id, self._note_deal))

    def offer(self, language: str) -> str:
        """The offer's HTML, which is empty in a lobby and on the person's turn."""
        here, there = self._own.table, self._most_urgent
        if there is None or here.stage is Stage.LOBBY or awaits(here, self._page.person.id):
            return ""
        return onward_offer(there.id, there.game_name, language)

    def look_up(self) -> None:
        """Have the person's tables looked up soon."""
        if not self._is_outdated:
            self._is_outdated = True
            self._lookups.start(self._look_up())

    async def close(self) -> None:
        self._deals.close()
        await self._lookups.stop()
        await self._stop_watching(self._others)

    def _note_deal(self, table_id: TableId) -> None:
        self._lookups.start(self._watch({table_id}))

    async def _look_up(self) -> None:
        self._is_outdated = False
        # A table can do without the offer.
        with suppress(StorageUnavailable):
            await self._watch(await self._tables.directory.table_ids_of(self._page.person.id))

    async def _watch(self, table_ids: Set[TableId]) -> None:
        async with self._one_at_a_time:
            await self._stop_watching(
                each.table.id for each, _ in self._others.values() if each.table.stage not in OPEN_STAGES
            )
            for table_id in table_ids - self._others.keys() - {self._own.table.id}:
                # One that is damaged is left out.
                with suppress(Refused):
                    watch, stack = self._tables.watch(table_id, self._choose), AsyncExitStack()
                    self._others[table_id] = await stack.enter_async_context(watch), stack
            self._choose()

    async def _stop_watching(self, table_ids: Iterable[TableId]) -> None:
        for table_id in list(table_ids):
            _, stack = self._others.pop(table_id)
            await stack.aclose()

    def _choose(self) -> None:
        person, before = self._page.person.id, self._most_urgent
        tables = (each.table for each, _ in self._others.values() if not each.is_damaged)
        pressing = by_urgency((table for table in tables if is_pressing(table, person)), person)
        self._most_urgent = pressing[0] if pressing else None
        if (before and before.id) != (self._most_urgent and self._most_urgent.id):
            self._page.refresh()
