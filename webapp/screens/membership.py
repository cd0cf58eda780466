"""Whether the person at a page may sit down at a table that a chat shows."""

import asyncio
from contextlib import suppress

from core.tables.commands import lobby
from core.tables.commands.base import Actor
from core.tables.errors import StorageUnavailable
from core.tables.table import Table
from webapp.screens.base import Page
from webapp.site import Site


async def is_member(site: Site, page: Page, table: Table) -> bool:
    """Whether Telegram lets it be known that the page's person is in the table's group."""
    if site.accounts is None or table.chat is None:
        return False
    return await site.accounts.members.includes(table.chat.id, page.person.id, page.chat_instance)


class Admission:
    """Finds that out once for a page, in the background, so that a slow answer holds nothing else up."""

    def __init__(self, site: Site, page: Page) -> None:
        self._site = site
        self._page = page
        self._is_member: bool | None = None if site.accounts else False
        self._asking: asyncio.Task[None] | None = None

    def may_sit_at(self, table: Table) -> bool | None:
        """Whether the person may take a seat. With `None`, the page is refreshed once that is known."""
        if lobby.may_join(table, Actor(self._page.person, opened_from=self._page.chat_instance)):
            return True
        if table.chat is None:
            return False  # Telegram cannot be asked who is in an inline message's chat.
        if self._is_member is None and self._asking is None:
            self._asking = asyncio.create_task(self._ask(table))
        return self._is_member

    def close(self) -> None:
        if self._asking:
            self._asking.cancel()

    async def _ask(self, table: Table) -> None:
        answer = False
        with suppress(StorageUnavailable):
            answer = await is_member(self._site, self._page, table)
        self._is_member = answer
        self._page.refresh()
