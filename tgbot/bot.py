"""The bot as the rest of Stolik sees it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiogram import Bot, Dispatcher
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.enums import ParseMode

from core.settings import CannotStart, Settings
from core.storage.database import Database
from core.tables.people.groups import Groups
from core.tables.service import Tables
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
    def __init__(self, api: Api, links: Links, tables: Tables, database: Database, *, webhook: bool) -> None:
        self._api = api
        self.links = links
        self._database = database
        groups = Groups(tables, database)
        replies = Replies(tables.clock)
        dispatcher = Dispatcher(disable_fsm=True, api=api, tables=tables, groups=groups, database=database)
        dispatcher.include_routers(
            *all_routers(ContextMiddleware(api, replies, tables.people, groups, links))
        )
        updates = UpdateDispatcher(api, dispatcher)

        self.receiver = (
            Webhook(api, updates, tables.clock, links.public_url, database)
            if webhook
            else Polling(api, updates, tables.clock)
        )
        self._delivery = Delivery(api, tables, groups)
        self.sender = Sender(self._delivery, replies, tables, database, links)
        self.routes = self.receiver.routes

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
        """How many calls have failed, by the kind of trouble."""
        return {kind.name.lower(): self._api.failures[kind] for kind in ErrorKind}

    async def run(self) -> None:
        """Until cancelled. Raises `CannotStart` if Telegram refuses the token or the webhook."""
        await self._database.lead(self._lead)

    async def _lead(self) -> None:
        try:
            async with asyncio.TaskGroup() as jobs:
                jobs.create_task(self._watch_token())
                jobs.create_task(self._receive())
                if self._database.is_shared and isinstance(self.receiver, Webhook):
                    jobs.create_task(self.receiver.collect())
                jobs.create_task(self.sender.run())
                jobs.create_task(self.sender.check_messages())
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
        except ApiError as failure:
            raise _cannot_start("Telegram will not deliver updates", failure) from None


@asynccontextmanager
async def connect_bot(settings: Settings, tables: Tables, database: Database) -> AsyncIterator[StolikBot]:
    """Raises `CannotStart`."""
    assert settings.token
    assert settings.public_url
    load_templates()
    server = TelegramAPIServer.from_base(settings.bot_api_url) if settings.bot_api_url else PRODUCTION
    session = AiohttpSession(api=server)
    defaults = DefaultBotProperties(parse_mode=ParseMode.HTML, link_preview_is_disabled=True)
    api = Api(Bot(settings.token, session, defaults), tables.clock, lambda: database.is_leader)
    # Closed directly, since aiogram's own `close` sleeps.
    async with await session.create_session():
        try:
            me = await api.me()
        except ApiError as failure:
            raise _cannot_start("cannot reach the Bot API", failure) from None
        links = Links(me.username or "", settings.public_url, settings.app_name, bool(me.has_main_web_app))
        yield StolikBot(api, links, tables, database, webhook=settings.webhook)


def _cannot_start(what: str, failure: ApiError) -> CannotStart:
    return TokenRefused() if failure.kind is ErrorKind.BAD_TOKEN else CannotStart(f"{what}: {failure}")
