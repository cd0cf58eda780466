"""The queue of updates that the bot has not confirmed."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from tests.telegram.changes import Changes
from tests.telegram.errors import ApiError, conflict

DAY = 24 * 3600
LIFETIMES = {"callback_query": 150, "inline_query": 30, "chosen_inline_result": 600}
MAX_POLL_SECONDS = 50
OFFSET_SLACK = 10


@dataclass(eq=False)
class Update:
    id: int
    body: dict
    expires_at: float
    # A webhook gets the updates of one lane in order, and different lanes at once.
    lane: str

    def wire(self) -> dict:
        return {"update_id": self.id, **self.body}


@dataclass
class Poll:
    ended_by: ApiError | None = None


class Updates:
    def __init__(self, now: Callable[[], float], changes: Changes):
        self.allowed: list[str] = []
        self.waiting_poll: Poll | None = None
        self._now = now
        self._changes = changes
        self._queue: list[Update] = []
        self._next_id = 900_000_000
        self._last_pushed_at = now()

    @property
    def pending(self) -> list[Update]:
        now = self._now()
        return [update for update in self._queue if update.expires_at > now]

    def push(self, kind: str, payload: dict, lane: str) -> None:
        if kind in self.allowed or not self.allowed:
            self.push_raw({kind: payload}, lane)

    def push_raw(self, body: dict, lane: str) -> None:
        now = self._now()
        if now - self._last_pushed_at >= 7 * DAY:
            # Telegram picks at random after a quiet week. A lower id is the pick that breaks bots.
            self._next_id -= 1_000_000
        lifetime = next((LIFETIMES[kind] for kind in body if kind in LIFETIMES), DAY)
        self._queue.append(Update(self._next_id, body, now + lifetime, lane))
        self._next_id += 1
        self._last_pushed_at = now
        self._changes.announce()

    def confirm(self, updates: list[Update]) -> None:
        self._queue = [update for update in self.pending if update not in updates]
        self._changes.announce()

    def end_poll(self, reason: str) -> None:
        if self.waiting_poll:
            self.waiting_poll.ended_by = conflict(reason)
            self.waiting_poll = None
        self._changes.announce()

    async def poll(self, offset: int, limit: int, seconds: int) -> list[Update]:
        if offset < 0:
            self.confirm(self.pending[:offset])
        elif offset <= self._next_id + OFFSET_SLACK:
            self.confirm([update for update in self.pending if update.id < offset])

        self.end_poll(
            "terminated by other getUpdates request; make sure that only one bot instance is running"
        )
        if seconds > 0 and not self.pending:
            await self._wait(min(seconds, MAX_POLL_SECONDS))
        return self.pending[: min(max(limit, 1), 100)]

    async def _wait(self, seconds: int) -> None:
        poll = self.waiting_poll = Poll()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._changes.until(lambda: poll.ended_by or self.pending)
        finally:
            if self.waiting_poll is poll:
                self.waiting_poll = None
                self._changes.announce()
        if poll.ended_by:
            raise poll.ended_by
