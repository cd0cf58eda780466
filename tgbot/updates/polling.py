"""Long polling. aiogram's own loop retries a revoked token for ever, and sticks at an unreadable update."""

import logging
from math import inf
from typing import Any

from aiogram.methods import DeleteWebhook, TelegramMethod
from aiohttp import web

from core.clock import Clock
from core.tasks import BackgroundTasks
from tgbot.api.client import Api, back_off
from tgbot.api.errors import ApiError, ErrorKind
from tgbot.updates.dispatch import UpdateDispatcher

POLL_SECONDS = 30
# Two pollers cut each other off in turn, so a poll that succeeds does not show that the other has gone.
CONTESTED_FOR = 60

log = logging.getLogger(__name__)


class GetRawUpdates(TelegramMethod[list[dict[str, Any]]]):
    """Leaves the updates unread, so that a bad one cannot fail its whole batch."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str]


class Polling:
    routes: tuple[web.RouteDef, ...] = ()

    def __init__(self, api: Api, dispatcher: UpdateDispatcher, clock: Clock) -> None:
        self.error: str | None = None
        self.tasks = BackgroundTasks()
        self._api = api
        self._dispatcher = dispatcher
        self._clock = clock
        self._contested_until = -inf

    @property
    def is_contested(self) -> bool:
        return self._clock.monotonic() < self._contested_until

    async def run(self) -> None:
        await self._api.call_with_retries(DeleteWebhook())
        offset = None
        try:
            while True:
                for update in await self._next_updates(offset):
                    offset = update["update_id"] + 1
                    self.tasks.start(self._dispatcher.take(update))
        finally:
            await self.tasks.stop(grace=1)

    async def _next_updates(self, offset: int | None) -> list[dict[str, Any]]:
        failures = 0
        while True:
            # After a failure the poll returns at once, to show without delay that all is well again.
            seconds = 0 if failures else POLL_SECONDS
            try:
                poll = GetRawUpdates(offset=offset, timeout=seconds, allowed_updates=self._dispatcher.kinds)
                updates = await self._api.long_poll(poll)
            except ApiError as failure:
                is_conflict = failure.kind is ErrorKind.CONFLICT
                is_known = self.is_contested if is_conflict else self.error == str(failure)
                if not is_known and not self._api.token_refused.is_set():
                    log.warning("Updates are not arriving: %s", failure)
                if is_conflict:
                    self._contested_until = self._clock.monotonic() + CONTESTED_FOR
                self.error, failures = str(failure), failures + 1
                await self._clock.sleep(failure.retry_after or back_off(failures))
            else:
                self.error = None
                return updates
