"""The screen for a target that cannot be opened."""

from core.tables.reasons import Reason
from webapp.protocol import Update
from webapp.render.viewer import Viewer
from webapp.screens.base import Screen, Unavailable


class UnavailableScreen(Screen):
    """Nothing but the reason, and the way home."""

    def __init__(self, reason: Reason) -> None:
        self._reason = reason

    async def render(self, viewer: Viewer, afresh: bool) -> Update:
        raise Unavailable(self._reason)
