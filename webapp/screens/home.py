"""The screen that the app opens on when no link says otherwise."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from core.tables.people.identity import PersonId
from core.tables.service import Tables
from core.tables.view import view_of
from core.tables.waiting import by_urgency
from webapp.protocol import Update
from webapp.render import pages
from webapp.render.stats import game_list
from webapp.render.viewer import Viewer
from webapp.screens.base import Page, Screen
from webapp.site import Site

RECENT_GAMES = 3


class HomeScreen(Screen):
    """A person's open tables, their last games, and the games that they can start."""

    lists_tables = True

    def __init__(self, tables: Tables, person: PersonId) -> None:
        self._tables = tables
        self._person = person

    async def render(self, viewer: Viewer, afresh: bool) -> Update:
        tables = by_urgency(await self._tables.directory.tables_of(self._person), self._person)
        games = await self._tables.stats.recent_games(self._person, RECENT_GAMES)
        recent = game_list(games, RECENT_GAMES, self._tables.clock.now())
        return Update(pages.home_zones([view_of(table, self._person) for table in tables], recent, viewer))


@asynccontextmanager
async def open_home(site: Site, page: Page) -> AsyncIterator[Screen]:
    """Open the home screen, and refresh it whenever one of the person's tables changes."""
    async with site.tables.watch_person(page.person.id, page.refresh):
        yield HomeScreen(site.tables, page.person.id)
