"""The bot's parts wired together, and what the rest of Stolik sees of them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiogram import Bot, Dispatcher
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.enums import ParseMode

from core.settings import CannotStart, Settings
from core.tables.bot_backend import BotBackend
from tgbot import menu
from tgbot.api.client import Api
from tgbot.api.errors import ApiError, ErrorKind
from tgbot.api.plain import TokenRefused
from tgbot.handlers import all_routers
from tgbot.links import Links
from tgbot.messages.builder import load_templates
from tgbot.middleware import ContextMiddleware
from tgbot.outbox.delivery import Delivery
from tgbot.outbox.replies import Replies
from tgbot.outbox.sender import Sender
from tgbot.updates.dispatch import UpdateDispatcher
from tgbot.updates.polling import Polling
from tgbot.updates.webhook import Webhook


class StolikBot:
    """The whole bot: a receiver that hands updates to the handlers, and a sender that writes in the chats."""

    def __init__(self, api: Api, links: Links, backend: BotBackend, *, webhook: bool) -> None:
        self.links = links
        self._api = api
        self._backend = backend
        tables, groups = backend.tables, backend.groups
        replies = Replies(tables.clock)

        # aiogram passes these keywords on to any handler that has a parameter of that name.
        routing = Dispatcher(
            disable_fsm=True,
            api=api,
            tables=tables,
            groups=groups,
            inline=backend.inline,
            backend=backend,
            links=links,
        )
        routing.include_routers(*all_routers(ContextMiddleware(api, replies, backend, links)))
        dispatcher = UpdateDispatcher(api, routing)
        queue = backend.update_queue if backend.is_shared else None
        self.receiver = (
            Webhook(api, dispatcher, tables.clock, links.public_url, queue)
            if webhook
            else Polling(api, dispatcher, tables.clock)
        )
        self.routes = self.receiver.routes

        self._delivery = Delivery(api, tables, groups)
        self.sender = Sender(backend.outbox, replies, self._delivery, tables, links)

    @property
    def receive_error(self) -> str | None:
        """Why updates are not arriving, if they are not."""
        return self.receiver.error

    @property
    def is_contested(self) -> bool:
        """Whether another program polls for the same updates."""
        return isinstance(self.receiver, Polling) and self.receiver.is_contested

    @property
    def cannot_send(self) -> bool:
        """Whether Telegram is down, or sending has stalled for another reason."""
        return self._delivery.telegram_is_down or self._delivery.watchdog.stall is not None

    @property
    def failures(self) -> dict[str, int]:
        """How many calls have failed, by the metric's label for each kind of error."""
        return {kind.name.lower(): self._api.failures[kind] for kind in ErrorKind}

    async def run(self) -> None:
        """Receive and send whenever this process is the leader, until cancelled.

        Raises `CannotStart` if Telegram refuses the token or the webhook.
        """
        await self._backend.lead(self._run_as_leader)

    async def _run_as_leader(self) -> None:
        try:
            async with asyncio.TaskGroup() as jobs:
                jobs.create_task(self._watch_token())
                jobs.create_task(self._receive())
                if isinstance(self.receiver, Webhook):
                    jobs.create_task(self.receiver.handle_queued())
                jobs.create_task(self.sender.run())
                jobs.create_task(self.sender.refresh_table_messages())
                jobs.create_task(self._delivery.watchdog.run())
                jobs.create_task(menu.publish(self._api, self.links))
        except ExceptionGroup as errors:
            first = errors.exceptions[0]
        raise first

    async def _watch_token(self) -> None:
        await self._api.token_refused.wait()
        raise TokenRefused

    async def _receive(self) -> None:
        try:
            await self.receiver.run()
        except ApiError as error:
            raise _cannot_start("Telegram will not deliver updates", error) from None


@asynccontextmanager
async def connect_bot(settings: Settings, backend: BotBackend) -> AsyncIterator[StolikBot]:
    """Open a session with the Bot API, and yield a bot that is ready to run. Raises `CannotStart`."""
    assert settings.token
    assert settings.public_url
    load_templates()
    server = TelegramAPIServer.from_base(settings.bot_api_url) if settings.bot_api_url else PRODUCTION
    session = AiohttpSession(api=server)
    defaults = DefaultBotProperties(parse_mode=ParseMode.HTML, link_preview_is_disabled=True)
    api = Api(Bot(settings.token, session, defaults), backend.tables.clock, lambda: backend.is_leader)
    # Closed directly, since aiogram's own `close` sleeps.
    async with await session.create_session():
        try:
            me = await api.me()
        except ApiError as error:
            raise _cannot_start("cannot reach the Bot API", error) from None
        links = Links(
            me.username or "",
            settings.public_url,
            settings.app_name,
            bool(me.has_main_web_app),
            bool(me.supports_inline_queries),
        )
        yield StolikBot(api, links, backend, webhook=settings.webhook)


def _cannot_start(what: str, error: ApiError) -> CannotStart:
    return TokenRefused() if error.kind is ErrorKind.BAD_TOKEN else CannotStart(f"{what}: {error}")
