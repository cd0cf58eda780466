"""The screen that a link to a game's help opens."""

from core.engine.game import AnyGame
from webapp.protocol import Update
from webapp.render import pages
from webapp.render.viewer import Viewer
from webapp.screens.base import Screen


class HelpScreen(Screen):
    """A game's rules, apart from any table."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game

    async def render(self, viewer: Viewer, afresh: bool) -> Update:
        return Update(pages.help_zones(self._game, viewer))
