"""The address that Telegram posts updates to. It needs no aiogram, so any process can answer there."""

import hmac
import json
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from aiohttp import web

from core.tables.bot_backend import UpdateQueue
from core.tables.errors import StorageUnavailable

PATH = "/telegram/webhook"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"

log = logging.getLogger(__name__)


class WebhookEndpoint:
    """The route that checks a post's secret, and passes its update on."""

    def __init__(self, token: str, accept: Callable[[Any], Awaitable[None]]) -> None:
        self.routes = (web.post(PATH, self._receive),)
        # Derived from the token, so that it needs no setting and is the same in every process.
        self.secret = hmac.new(token.encode(), b"stolik webhook", "sha256").hexdigest()
        self._accept = accept

    async def _receive(self, request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "")
        if not given.isascii() or not hmac.compare_digest(given, self.secret):
            raise web.HTTPUnauthorized
        try:
            update = json.loads(await request.read())
        except (ValueError, RecursionError):
            log.warning("An update was not JSON, and was skipped")
            return web.Response()
        try:
            # Answered only afterwards, so that Telegram delivers it again if the server dies meanwhile.
            await self._accept(update)
        except StorageUnavailable:
            raise web.HTTPServiceUnavailable from None
        return web.Response()


async def queue_for_leader(queue: UpdateQueue, update: Any) -> None:
    """Store an update for the leader, which alone knows how much has been sent to each chat."""
    await queue.add(json.dumps(update))
