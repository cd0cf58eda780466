"""Receiving updates by webhook."""

import asyncio
import json
import logging
from contextlib import suppress
from functools import partial

from aiogram.methods import GetWebhookInfo, SetWebhook

from core.clock import Clock
from core.tables.bot_backend import UpdateQueue
from core.tables.errors import StorageUnavailable
from core.tasks import BackgroundTasks
from tgbot.api.client import Api
from tgbot.updates.dispatch import SECONDS_TO_FINISH, UpdateDispatcher
from tgbot.updates.endpoint import PATH, WebhookEndpoint, queue_for_leader

CHECK_EVERY = 60
READ_QUEUE_EVERY = 0.1
MOST_AT_ONCE = 500

log = logging.getLogger(__name__)


class Webhook:
    """Has Telegram post updates to the public address.

    Where processes share a database, every update goes through the queue, the leader's own too.
    That keeps them in order.
    """

    def __init__(
        self, api: Api, dispatcher: UpdateDispatcher, clock: Clock, public_url: str, queue: UpdateQueue | None
    ) -> None:
        accept = partial(queue_for_leader, queue) if queue else dispatcher.dispatch
        self._endpoint = WebhookEndpoint(api.bot.token, accept)
        self.routes = self._endpoint.routes
        self.error: str | None = None
        """Why updates are not arriving, if they are not."""
        self._api = api
        self._dispatcher = dispatcher
        self._clock = clock
        self._url = public_url + PATH
        self._queue = queue

    async def run(self) -> None:
        """Set the webhook, and keep checking that Telegram can deliver to it."""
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

    async def handle_queued(self) -> None:
        """Handle the queue's updates until cancelled, if there is a queue. Each is removed once handled."""
        if self._queue is None:
            return
        tasks, begun, handled = BackgroundTasks(), set[int](), set[int]()

        async def handle(number: int, body: str) -> None:
            try:
                await self._dispatcher.dispatch(json.loads(body))
            finally:
                handled.add(number)

        try:
            while True:
                with suppress(StorageUnavailable):
                    if done := list(handled):
                        await self._queue.remove(done)
                        handled.difference_update(done)
                        begun.difference_update(done)
                    for number, body in (await self._queue.oldest(MOST_AT_ONCE)).items():
                        if number not in begun:
                            begun.add(number)
                            tasks.start(handle(number, body))
                await asyncio.sleep(READ_QUEUE_EVERY)
        finally:
            await tasks.stop(grace=SECONDS_TO_FINISH)
