"""Choosing the one process that talks to Telegram, by an advisory lock in PostgreSQL.

A lock is free the moment its connection breaks, which its holder learns only later. So the holder leads
only for `LEASE` after it last made sure of the lock, and the next one lets that time pass before it begins.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from math import inf
from typing import Any

from psycopg.errors import UndefinedObject
from sqlalchemy import Engine

from core.storage.connect import key_for
from core.storage.postgres.session import ASK_EVERY, Session, SessionConnection

LEASE = 3
TIME_TO_STEP_DOWN = 1.5
# The server hangs up on a holder that has frozen, or whose machine has vanished.
SILENCE_ALLOWED = 4
LOOK_EVERY = 0.1

log = logging.getLogger(__name__)


class Election(Session):
    """Competes for the lock, and runs the leader's work while this process holds it."""

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine, "stolik election")
        self._key = key_for(engine, "leader")
        self._leads_until = -inf

    @property
    def is_won(self) -> bool:
        """Whether this process leads now."""
        return time.monotonic() < self._leads_until

    async def lead(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Run the work whenever this process leads, until it ends by itself or this is cancelled."""
        self.start()
        try:
            while True:
                if not self.is_won:
                    await asyncio.sleep(LOOK_EVERY)
                elif await self._serve_term(work):
                    return
                else:
                    log.warning(
                        "This process has lost the lead, and leaves Telegram alone until it has it back"
                    )
        finally:
            self.stop()

    async def _serve_term(self, work: Callable[[], Coroutine[Any, Any, None]]) -> bool:
        """Run the work for as long as this process leads. Returns whether it ended by itself."""
        task = asyncio.create_task(work())
        try:
            while self.is_won:
                await asyncio.wait([task], timeout=LOOK_EVERY)
                if task.done():
                    task.result()
                    return True
            return False
        finally:
            task.cancel()
            await asyncio.wait([task])

    def run_connected(self, session: SessionConnection) -> None:
        with suppress(UndefinedObject):  # Before PostgreSQL 14.
            session.execute(f"SET idle_session_timeout = '{SILENCE_ALLOWED}s'")
        while session.execute("SELECT pg_try_advisory_lock(%s)", [self._key]).fetchone() != (True,):
            if self._stopped.wait(ASK_EVERY):
                return
        begins = time.monotonic() + LEASE + TIME_TO_STEP_DOWN
        try:
            while not self._stopped.wait(ASK_EVERY):
                asked = time.monotonic()
                session.execute("SELECT 1")
                if asked >= begins:
                    self._leads_until = asked + LEASE
        finally:
            self._leads_until = -inf
