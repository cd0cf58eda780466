"""Updates that Telegram posts to the public address."""

import asyncio
import json
import logging
from contextlib import suppress
from functools import partial

from aiogram.methods import GetWebhookInfo, SetWebhook

from core.clock import Clock
from core.storage.database import Database, StorageUnavailable
from core.storage.queries import updates
from core.tasks import BackgroundTasks
from tgbot.api.client import Api
from tgbot.updates.dispatch import UpdateDispatcher
from tgbot.updates.endpoint import PATH, WebhookEndpoint, leave_for_leader

CHECK_EVERY = 60
COLLECT_EVERY = 0.1
MOST_AT_ONCE = 500

log = logging.getLogger(__name__)


class Webhook:
    def __init__(
        self, api: Api, dispatcher: UpdateDispatcher, clock: Clock, public_url: str, database: Database
    ) -> None:
        # The leader's own updates take the same way as the others', which keeps them all in order.
        take = partial(leave_for_leader, database) if database.is_shared else dispatcher.take
        self._endpoint = WebhookEndpoint(api.bot.token, take)
        self.routes = self._endpoint.routes
        self.error: str | None = None
        self._api = api
        self._dispatcher = dispatcher
        self._clock = clock
        self._url = public_url + PATH
        self._database = database

    async def run(self) -> None:
        await self._api.call_with_retries(
            SetWebhook(
                url=self._url, secret_token=self._endpoint.secret, allowed_updates=self._dispatcher.kinds
            )
        )
        # A webhook that Telegram cannot reach looks just like a quiet day, unless one asks.
        while True:
            await self._clock.sleep(CHECK_EVERY)
            info = await self._api.call_with_retries(GetWebhookInfo())
            error = info.last_error_message if info.pending_update_count else None
            if info.url != self._url:
                error = "another program has changed the bot's webhook"
            if error and error != self.error:
                log.warning("Updates are not arriving: %s", error)
            self.error = error

    async def collect(self) -> None:
        """Handle the updates that were left for the leader. Each is removed only once it is handled."""
        tasks, begun, handled = BackgroundTasks(), set[int](), list[int]()

        async def handle(number: int, body: str) -> None:
            try:
                await self._dispatcher.take(json.loads(body))
            finally:
                handled.append(number)

        try:
            while True:
                with suppress(StorageUnavailable):
                    if done := handled[:]:
                        await self._database.write(updates.remove, done)
                        del handled[: len(done)]
                        begun.difference_update(done)
                    for number, body in (await self._database.read(updates.waiting, MOST_AT_ONCE)).items():
                        if number not in begun:
                            begun.add(number)
                            tasks.start(handle(number, body))
                await asyncio.sleep(COLLECT_EVERY)
        finally:
            await tasks.stop(grace=1)
