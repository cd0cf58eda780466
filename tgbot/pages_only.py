"""The part of the bot that a process needs if it serves only pages. It does not import aiogram."""

from functools import partial

from core.settings import Settings
from core.tables.bot_backend import UpdateQueue
from tgbot.api.plain import Me, ask, new_session
from tgbot.links import Links
from tgbot.updates.endpoint import WebhookEndpoint, queue_for_leader


class PagesOnlyBot:
    """The bot's links, and a webhook that only queues updates for the leader."""

    def __init__(self, settings: Settings, links: Links, queue: UpdateQueue) -> None:
        assert settings.token
        self.links = links
        endpoint = WebhookEndpoint(settings.token, partial(queue_for_leader, queue))
        self.routes = endpoint.routes if settings.webhook else ()


async def look_up_bot(settings: Settings, queue: UpdateQueue) -> PagesOnlyBot:
    """Ask Telegram who the bot is. Raises `CannotStart`."""
    async with new_session() as session:
        me = await ask(session, settings, "getMe", Me)
    return PagesOnlyBot(settings, me.links(settings), queue)
