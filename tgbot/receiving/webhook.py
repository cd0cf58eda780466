"""Updates that Telegram posts to the public address."""

import hmac
import logging

from aiogram.methods import GetWebhookInfo, SetWebhook
from aiohttp import web

from core.clock import Clock
from tgbot.api import Api
from tgbot.receiving.inbox import Inbox

PATH = "/telegram/webhook"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
CHECK_EVERY = 60

log = logging.getLogger(__name__)


class Webhook:
    def __init__(self, api: Api, inbox: Inbox, clock: Clock, public_url: str) -> None:
        self.routes = (web.post(PATH, self._receive),)
        self.trouble: str | None = None
        self._api = api
        self._inbox = inbox
        self._clock = clock
        self._url = public_url + PATH
        # Derived from the token, so that it needs no setting and is the same after a restart.
        self._secret = hmac.new(api.bot.token.encode(), b"stolik webhook", "sha256").hexdigest()

    async def run(self) -> None:
        await self._api.insist(
            SetWebhook(url=self._url, secret_token=self._secret, allowed_updates=self._inbox.kinds)
        )
        # A webhook that Telegram cannot reach looks just like a quiet day, unless one asks.
        while True:
            await self._clock.sleep(CHECK_EVERY)
            info = await self._api.insist(GetWebhookInfo())
            trouble = info.last_error_message if info.pending_update_count else None
            if info.url != self._url:
                trouble = "another program has changed the bot's webhook"
            if trouble and trouble != self.trouble:
                log.warning("Updates are not arriving: %s", trouble)
            self.trouble = trouble

    async def _receive(self, request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "")
        if not given.isascii() or not hmac.compare_digest(given, self._secret):
            raise web.HTTPUnauthorized
        try:
            update = await request.json()
        except ValueError:
            log.warning("An update was not JSON, and was skipped")
        else:
            # Answered only afterwards, so that Telegram delivers it again if the server dies meanwhile.
            await self._inbox.take(update)
        return web.Response()
