"""Delivery of updates to a webhook. Nothing is ever sent beyond loopback."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

import aiohttp
from yarl import URL

from tests.telegram.changes import Changes
from tests.telegram.updates import Update, Updates

LOOPBACK_HOSTS = {"127.0.0.1", "::1"}
# Real seconds, far shorter than Telegram's, so that a test of redelivery need not move its clock.
FIRST_RETRY = 0.01
LAST_RETRY = 0.5


@dataclass(frozen=True)
class Delivery:
    update_id: int
    status: int | None


class Webhook:
    def __init__(self, updates: Updates, now: Callable[[], float], changes: Changes):
        self.url = ""
        self.secret = ""
        self.deliveries: list[Delivery] = []
        self.last_error: tuple[float, str] | None = None
        self._updates = updates
        self._now = now
        self._changes = changes
        self._routes: dict[URL, URL] = {}
        self._busy_lanes: set[str] = set()
        self._answers_to_lose = 0

    def route(self, public: str, *, to: str) -> None:
        """Let the loopback server `to` stand for the public origin. The path is the bot's to choose."""
        if URL(to).host not in LOOPBACK_HOSTS:
            raise ValueError(f"A webhook can be routed only to 127.0.0.1 or ::1, not to {to}")
        self._routes[URL(public).origin()] = URL(to).origin()

    def lose_next_answer(self) -> None:
        """The bot's next 2xx goes astray, so it gets an update that it has already handled."""
        self._answers_to_lose += 1

    async def run(self) -> None:
        timeout = aiohttp.ClientTimeout(total=60)
        async with aiohttp.ClientSession(timeout=timeout) as session, asyncio.TaskGroup() as lanes:
            while True:
                update = await self._changes.until(self._next_update)
                self._busy_lanes.add(update.lane)
                lanes.create_task(self._deliver(session, update))

    def _next_update(self) -> Update | None:
        if not self.url:
            return None
        return next((update for update in self._updates.pending if update.lane not in self._busy_lanes), None)

    async def _deliver(self, session: aiohttp.ClientSession, update: Update) -> None:
        delay = FIRST_RETRY
        while self.url and update in self._updates.pending:
            status, failure = await self._post(session, update)
            self.deliveries.append(Delivery(update.id, status))
            if failure is None:
                self._updates.confirm([update])
                break
            self.last_error = (self._now(), failure)
            self._changes.announce()
            await asyncio.sleep(delay)
            delay = min(delay * 2, LAST_RETRY)
        self._busy_lanes.remove(update.lane)
        self._changes.announce()

    async def _post(self, session: aiohttp.ClientSession, update: Update) -> tuple[int | None, str | None]:
        public = URL(self.url)
        if (local := self._routes.get(public.origin())) is None:
            return None, "Failed to resolve host: Name or service not known"
        target = local.with_path(public.path).with_query(public.query)
        headers = {"X-Telegram-Bot-Api-Secret-Token": self.secret} if self.secret else {}
        try:
            async with session.post(
                target, json=update.wire(), headers=headers, allow_redirects=False
            ) as reply:
                await reply.read()
        except (aiohttp.ClientError, TimeoutError):
            return None, "Connection refused"
        if not 200 <= reply.status < 300:
            return reply.status, f"Wrong response from the webhook: {reply.status} {reply.reason}"
        if self._answers_to_lose:
            self._answers_to_lose -= 1
            return reply.status, "Read timeout expired"
        return reply.status, None
