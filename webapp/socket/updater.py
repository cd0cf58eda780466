"""Bringing a page up to date with its screen."""

import asyncio
import logging

from core.i18n import texts_in
from core.tables.errors import StorageUnavailable
from webapp.protocol import Update
from webapp.render import pages
from webapp.render.viewer import Viewer
from webapp.render.zones import Zones
from webapp.screens.base import Page, Screen, Unavailable

RETRY_AFTER = 3
"""Seconds until a screen that failed to render is tried again."""

log = logging.getLogger(__name__)


class Updater:
    """Renders one page's screen, and leaves out the zones that the page has already.

    A fault in rendering stays on this page, which says so and tries again. The table plays on.
    """

    def __init__(self, page: Page, screen: Screen) -> None:
        self.starts_afresh = True
        """Whether the next update assumes an empty page. Set it to have everything sent again."""
        self._page = page
        self._screen = screen
        self._sent: Zones = {}
        self._retry: asyncio.TimerHandle | None = None

    async def next_update(self, viewer: Viewer) -> Update:
        """Render the screen, and keep the zones that the page lacks. Raises `StorageUnavailable`."""
        afresh, self.starts_afresh = self.starts_afresh, False
        update = await self._render(viewer, afresh)
        if afresh:
            self._sent = {}
            update.zones = pages.frame_zones(viewer.language) | update.zones
        update.zones = {name: html for name, html in update.zones.items() if self._sent.get(name) != html}
        self._sent.update(update.zones)
        # This sheet opens when it arrives, so it is sent even if it reads as the last one did.
        self._sent.pop(pages.AWAY, None)
        return update

    async def _render(self, viewer: Viewer, afresh: bool) -> Update:
        try:
            update = await self._screen.render(viewer, afresh)
        except StorageUnavailable:
            raise
        except Unavailable as unavailable:
            return self._explanation(f"refused-{unavailable.reason}", viewer)
        except Exception:
            self._retry_later()
            return self._explanation("page-fault", viewer)
        self._retry = None
        return update

    def _retry_later(self) -> None:
        """Schedule another try, and log the fault being handled if it is the first of a run."""
        if self._retry is None:
            table = self._screen.table
            subject = f"table {table.id}" if table else type(self._screen).__name__
            log.exception("A page of %s could not be drawn", subject)
        else:
            self._retry.cancel()
        self._retry = asyncio.get_running_loop().call_later(RETRY_AFTER, self._page.refresh)

    def _explanation(self, text_key: str, viewer: Viewer) -> Update:
        """An update that shows a text in place of the screen, which will have to begin afresh."""
        self.starts_afresh = True
        return Update(pages.unavailable_zones(texts_in(viewer.language)(text_key), viewer))
