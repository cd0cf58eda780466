"""Telling the other processes on a PostgreSQL database which tables have changed."""

import secrets
from contextlib import suppress

import msgspec
from sqlalchemy import Connection, Engine, func, select

from core.storage.connect import key_for
from core.storage.postgres.session import ASK_EVERY, Session, SessionConnection
from core.storage.writer import ChangeListener, Versions

# A notification holds 8000 bytes, and a table takes under 40.
TABLES_A_NOTIFICATION = 200

_PAYLOAD = msgspec.json.Decoder(tuple[str, dict[str, int]])


class ChangeChannel(Session):
    """Publishes this process's commits with `NOTIFY`, and hears the others' with `LISTEN`."""

    def __init__(self, engine: Engine, on_change: ChangeListener) -> None:
        super().__init__(engine, "stolik changes")
        self.is_listening = False
        self._on_change = on_change
        # Processes of every release must agree on this name.
        self._channel = f"stolik_{key_for(engine, 'news')}"
        self._sender = secrets.token_hex(6)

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
        self.is_listening = True
        self._on_loop(self._on_change, None)
        try:
            while not self._stopped.is_set():
                for notification in session.notifies(timeout=ASK_EVERY):
                    self._pass_on(notification.payload)
        finally:
            self.is_listening = False

    def _pass_on(self, payload: str) -> None:
        with suppress(msgspec.DecodeError):
            sender, versions = _PAYLOAD.decode(payload)
            if sender != self._sender:
                self._on_loop(self._on_change, versions)
