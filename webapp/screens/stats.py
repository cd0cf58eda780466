"""The screen of a person's own figures and games."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from core.games import GAMES
from core.tables.links import STATS
from webapp.protocol import Update
from webapp.render import pages
from webapp.render.stats import EARLIER_PREFIX, GAME_PREFIX, StatsPage, game_list
from webapp.render.viewer import Viewer
from webapp.screens.base import Page, Screen
from webapp.site import Site

GAMES_LISTED = 20


class StatsScreen(Screen):
    """The figures of whoever looks, for all games or for one. No target names a person."""

    lists_tables = True

    def __init__(self, site: Site, page: Page) -> None:
        self._site = site
        self._person = page.person.id
        self._game = _after(GAME_PREFIX, page.target) if _after(GAME_PREFIX, page.target) in GAMES else None
        self._until = _after(EARLIER_PREFIX, page.target)

    async def render(self, viewer: Viewer, afresh: bool) -> Update:
        tables = self._site.tables
        own = None if self._until else await tables.stats.of_person(self._person)
        games = (
            [] if self._game else await tables.stats.recent_games(self._person, GAMES_LISTED + 1, self._until)
        )
        listed = game_list(games, GAMES_LISTED, tables.clock.now())
        return Update(pages.stats_zones(StatsPage(own, self._game, listed, self._site.build), viewer))


def is_stats_target(target: str) -> bool:
    return target == STATS or target.startswith(GAME_PREFIX)


@asynccontextmanager
async def open_stats(site: Site, page: Page) -> AsyncIterator[Screen]:
    """Open the screen, and refresh it whenever one of the person's tables changes, as when a game ends."""
    async with site.tables.watch_person(page.person.id, page.refresh):
        yield StatsScreen(site, page)


def _after(prefix: str, target: str) -> str | None:
    rest = target.removeprefix(prefix)
    return rest if rest != target and rest.isascii() and rest.isalnum() else None
