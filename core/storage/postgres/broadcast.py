"""Sending the other processes on a PostgreSQL database messages that are not stored, and may be lost."""

import time
from contextlib import suppress
from queue import Empty, Full, Queue

from sqlalchemy import Engine

from core.storage.postgres.session import ASK_EVERY, Session, SessionConnection

MOST_WAITING = 1000
OUTDATED_AFTER = 3
"""Seconds that a message may wait for the database."""


class Broadcaster(Session):
    """Sends each message with `NOTIFY`, on a connection of its own, so that no commit waits behind one."""

    def __init__(self, engine: Engine, channel: str) -> None:
        super().__init__(engine, "stolik broadcasts")
        self._channel = channel
        self._waiting: Queue[tuple[float, str]] = Queue(MOST_WAITING)
        self._sending: tuple[float, str] | None = None
        """It is kept for the next connection, since an idle one is found to be lost only by using it."""

    def send(self, payload: str) -> None:
        """Queue a message without waiting. It is dropped if too many are queued."""
        with suppress(Full):
            self._waiting.put_nowait((time.monotonic(), payload))

    def run_connected(self, session: SessionConnection) -> None:
        while not self._stopped.is_set():
            with suppress(Empty):
                self._sending = self._sending or self._waiting.get(timeout=ASK_EVERY)
                queued_at, payload = self._sending
                if time.monotonic() - queued_at < OUTDATED_AFTER:
                    session.execute("SELECT pg_notify(%s, %s)", (self._channel, payload))
                self._sending = None
