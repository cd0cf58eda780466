"""As much of the bot as a process needs that serves only pages. It goes without aiogram."""

from functools import partial

from core.settings import Settings
from core.storage.database import Database
from tgbot.api.plain import Me, ask, new_session
from tgbot.links import Links
from tgbot.updates.endpoint import WebhookEndpoint, leave_for_leader


class PagesOnlyBot:
    def __init__(self, settings: Settings, links: Links, database: Database) -> None:
        assert settings.token
        self.links = links
        endpoint = WebhookEndpoint(settings.token, partial(leave_for_leader, database))
        self.routes = endpoint.routes if settings.webhook else ()


async def look_up_bot(settings: Settings, database: Database) -> PagesOnlyBot:
    """Raises `CannotStart`."""
    async with new_session() as session:
        me = await ask(session, settings, "getMe", Me)
    return PagesOnlyBot(settings, me.links(settings), database)
