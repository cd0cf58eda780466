"""Telling the other processes on a PostgreSQL database which tables have changed."""

import secrets
from collections.abc import Callable
from contextlib import suppress

import msgspec
from sqlalchemy import Connection, Engine, func, select

from core.storage.connect import key_for
from core.storage.postgres.broadcast import Broadcaster
from core.storage.postgres.session import ASK_EVERY, Session, SessionConnection
from core.storage.writer import ChangeListener, Versions

# A notification holds 8000 bytes, and a table takes under 40.
TABLES_A_NOTIFICATION = 200

_PAYLOAD = msgspec.json.Decoder(tuple[str, dict[str, int]])


class ChangeChannel(Session):
    """Publishes this process's commits with `NOTIFY`, and hears the others' with `LISTEN`. Broadcasts too."""

    def __init__(
        self, engine: Engine, on_change: ChangeListener, on_broadcast: Callable[[str], None]
    ) -> None:
        super().__init__(engine, "stolik changes")
        self.is_listening = False
        self._on_change = on_change
        self._on_broadcast = on_broadcast
        # Processes of every release must agree on these names.
        self._channel = f"stolik_{key_for(engine, 'news')}"
        self._broadcast_channel = f"{self._channel}_broadcasts"
        self._sender = secrets.token_hex(6)
        self._broadcaster = Broadcaster(engine, self._broadcast_channel)

    def start(self) -> None:
        super().start()
        self._broadcaster.start()

    def stop(self) -> None:
        super().stop()
        self._broadcaster.stop()

    def broadcast(self, message: str) -> None:
        """Send a message outside any transaction."""
        self._broadcaster.send(f"{self._sender} {message}")

    def publish(self, connection: Connection, versions: Versions) -> None:
        """Send tables' new versions. PostgreSQL delivers them if and when the transaction commits."""
        changes = list(versions.items())
        for first in range(0, len(changes), TABLES_A_NOTIFICATION):
            payload = msgspec.json.encode(
                (self._sender, dict(changes[first : first + TABLES_A_NOTIFICATION]))
            )
            connection.execute(select(func.pg_notify(self._channel, payload.decode())))

    def run_connected(self, session: SessionConnection) -> None:
        session.execute(f"LISTEN {self._channel}")
        session.execute(f"LISTEN {self._broadcast_channel}")
        self.is_listening = True
        self._on_loop(self._on_change, None)
        try:
            while not self._stopped.is_set():
                for notification in session.notifies(timeout=ASK_EVERY):
                    if notification.channel == self._broadcast_channel:
                        self._pass_on_broadcast(notification.payload)
                    else:
                        self._pass_on(notification.payload)
        finally:
            self.is_listening = False

    def _pass_on_broadcast(self, payload: str) -> None:
        sender, _, message = payload.partition(" ")
        if sender != self._sender:
            self._on_loop(self._on_broadcast, message)

    def _pass_on(self, payload: str) -> None:
        with suppress(msgspec.DecodeError):
            sender, versions = _PAYLOAD.decode(payload)
            if sender != self._sender:
                self._on_loop(self._on_change, versions)
