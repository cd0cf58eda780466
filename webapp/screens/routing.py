"""Which screen a target leads to."""

from contextlib import AbstractAsyncContextManager, nullcontext

from core.games import GAMES
from core.tables.links import HELP_PREFIX, REPLAY_PREFIX
from webapp.screens.base import Page, Screen
from webapp.screens.help import HelpScreen
from webapp.screens.home import open_home
from webapp.screens.lesson import open_lesson, read_lesson_target
from webapp.screens.replay import open_replay
from webapp.screens.stats import is_stats_target, open_stats
from webapp.screens.table import open_table
from webapp.site import Site

HOME = "home"
_HELP_TARGETS = {HELP_PREFIX + name: game for name, game in GAMES.items()}


def open_screen(site: Site, page: Page) -> AbstractAsyncContextManager[Screen]:
    """Open the screen for a page's target. Entering raises `Refused` if the page should try again later."""
    if page.target == HOME:
        return open_home(site, page)
    if is_stats_target(page.target):
        return open_stats(site, page)
    if page.target in _HELP_TARGETS:
        return nullcontext(HelpScreen(_HELP_TARGETS[page.target]))
    if lesson := read_lesson_target(page.target):
        return open_lesson(site, page, lesson)
    if page.target.startswith(REPLAY_PREFIX):
        return open_replay(site, page)
    return open_table(site, page)
