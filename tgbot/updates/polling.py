"""Receiving updates by long polling.

aiogram's own loop is not used: it retries a revoked token for ever, and sticks at an unreadable update.
"""

import logging
from functools import partial
from math import inf
from typing import Any

from aiogram.methods import DeleteWebhook, TelegramMethod
from aiohttp import web

from core.clock import Clock
from core.tasks import BackgroundTasks, retry
from tgbot.api.client import Api, back_off
from tgbot.api.errors import ApiError, ErrorKind
from tgbot.updates.dispatch import SECONDS_TO_FINISH, UpdateDispatcher

POLL_SECONDS = 30
# Two pollers cut each other off in turn, so a poll that succeeds does not show that the other has gone.
CONTESTED_FOR = 60

log = logging.getLogger(__name__)


class GetRawUpdates(TelegramMethod[list[dict[str, Any]]]):
    """`getUpdates` with the updates left unparsed, so that a bad one cannot fail its whole batch."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str]


class Polling:
    """Asks Telegram for updates, and handles each in a task of its own."""

    routes: tuple[web.RouteDef, ...] = ()

    def __init__(self, api: Api, dispatcher: UpdateDispatcher, clock: Clock) -> None:
        self.error: str | None = None
        """Why updates are not arriving, if they are not."""
        self.tasks = BackgroundTasks()
        self._api = api
        self._dispatcher = dispatcher
        self._clock = clock
        self._contested_until = -inf

    @property
    def is_contested(self) -> bool:
        """Whether another program has lately polled for the same updates."""
        return self._clock.monotonic() < self._contested_until

    async def run(self) -> None:
        """Remove any webhook, and poll until cancelled."""
        await self._api.call_with_retries(DeleteWebhook())
        offset = None
        try:
            while True:
                for update in await retry(partial(self._poll, offset), ApiError, self._report, self._clock):
                    offset = update["update_id"] + 1
                    self.tasks.start(self._dispatcher.dispatch(update))
        finally:
            await self.tasks.stop(grace=SECONDS_TO_FINISH)

    async def _poll(self, offset: int | None) -> list[dict[str, Any]]:
        # After a failure the poll returns at once, to show without delay that all is well again.
        seconds = POLL_SECONDS if self.error is None else 0
        poll = GetRawUpdates(offset=offset, timeout=seconds, allowed_updates=self._dispatcher.kinds)
        updates = await self._api.long_poll(poll)
        self.error = None
        return updates

    def _report(self, error: ApiError, failures: int) -> int:
        """Note a failed poll for the log and `/healthz`, and return the seconds until the next."""
        is_conflict = error.kind is ErrorKind.CONFLICT
        is_known = self.is_contested if is_conflict else self.error == str(error)
        if not is_known and not self._api.token_refused.is_set():
            log.warning("Updates are not arriving: %s", error)
        if is_conflict:
            self._contested_until = self._clock.monotonic() + CONTESTED_FOR
        self.error = str(error)
        return back_off(error, failures)
