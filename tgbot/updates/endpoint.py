"""The address that Telegram posts updates to. It needs no aiogram, so any process can answer there."""

import hmac
import json
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from aiohttp import web

from core.storage.database import Database, StorageUnavailable
from core.storage.queries import updates

PATH = "/telegram/webhook"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"

log = logging.getLogger(__name__)


class WebhookEndpoint:
    def __init__(self, token: str, take: Callable[[Any], Awaitable[None]]) -> None:
        self.routes = (web.post(PATH, self._receive),)
        # Derived from the token, so that it needs no setting and is the same in every process.
        self.secret = hmac.new(token.encode(), b"stolik webhook", "sha256").hexdigest()
        self._take = take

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
            await self._take(update)
        except StorageUnavailable:
            raise web.HTTPServiceUnavailable from None
        return web.Response()


async def leave_for_leader(database: Database, update: Any) -> None:
    """Only the leader may answer, since it alone knows how much has been sent to each chat."""
    await database.write(updates.add, json.dumps(update))
