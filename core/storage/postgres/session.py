"""Connections to PostgreSQL that stay open, because a lock or a LISTEN lasts only as long as its session."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

import psycopg
from sqlalchemy import Engine

SessionConnection = psycopg.Connection[tuple[Any, ...]]

ASK_EVERY = 0.5


class Session:
    """Runs `run_connected` on a thread of its own, and again on a new connection whenever one is lost.

    The thread is never waited for, so a database that hangs holds up neither the event loop nor the exit.
    """

    def __init__(self, engine: Engine, name: str) -> None:
        options = engine.dialect.create_connect_args(engine.url)[1]
        self._options: dict[str, Any] = {**options, "application_name": name}
        self._loop = asyncio.get_running_loop()
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._stay_connected, name=name, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()

    def run_connected(self, session: SessionConnection) -> None:
        """Use the connection until it fails or the session is stopped."""
        raise NotImplementedError

    def _on_loop(self, callback: Callable[..., None], *arguments: object) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(callback, *arguments)

    def _stay_connected(self) -> None:
        while not self._stopped.is_set():
            # A database that is away is in the log already, from the heartbeat.
            with (
                suppress(psycopg.Error, OSError),
                closing(psycopg.connect(**self._options, autocommit=True)) as session,
            ):
                self.run_connected(session)
            self._stopped.wait(ASK_EVERY)
