"""Noticing that messages have stopped going out, for the log and `/healthz`."""

import logging

from core.clock import Clock
from tgbot.outbox.retries import USUAL_WAIT

STALLED_AFTER = 60
CHECK_EVERY = 5

log = logging.getLogger(__name__)


class Watchdog:
    """Tells from the sender's rounds and calls whether sending has stalled."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._round_began: float | None = None
        self._failing_since: float | None = None
        self._failing_until = 0.0
        self._cause = ""

    def begin_round(self) -> None:
        """Note that a round begins. After one that was cut short, the time counts from that one's start."""
        if self._round_began is None:
            self._round_began = self._clock.monotonic()

    def end_round(self) -> None:
        self._round_began = None

    def note_success(self) -> None:
        self._failing_since = None

    def note_failure(self, cause: str, retry_after: float = 0) -> None:
        """Note that a call has failed for a reason that may hold for every chat."""
        now = self._clock.monotonic()
        if self._failing_since is None or now > self._failing_until + 2 * USUAL_WAIT:
            self._failing_since = now
        self._failing_until, self._cause = max(self._failing_until, now + retry_after), cause

    @property
    def stall(self) -> str | None:
        """Why sending has stalled, if it has."""
        now = self._clock.monotonic()
        if self._round_began is not None and now - self._round_began >= STALLED_AFTER:
            return "the outbox cannot be read or written"
        # A failure that is not tried again, such as a reply's, says nothing about the time since.
        if self._failing_since is None or now > self._failing_until + 2 * USUAL_WAIT:
            return None
        has_lasted = min(now, self._failing_until) - self._failing_since >= STALLED_AFTER
        return self._cause if has_lasted else None

    async def run(self) -> None:
        """Log each stall and its end, until cancelled."""
        was_stalled = False
        while True:
            stall = self.stall
            if stall and not was_stalled:
                log.warning("Sending has stalled: %s", stall)
            elif was_stalled and not stall:
                log.info("Sending is no longer stalled")
            was_stalled = stall is not None
            await self._clock.sleep(CHECK_EVERY)
