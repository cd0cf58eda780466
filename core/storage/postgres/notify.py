"""Telling the other processes on a PostgreSQL database which tables have changed."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress

import msgspec
from sqlalchemy import Connection, Engine, func, select

from core.storage.connect import key_for
from core.storage.postgres.session import ASK_EVERY, Link, Session

Versions = Mapping[str, int]

# A notification holds 8000 bytes, and a table takes under 40.
TABLES_A_NOTIFICATION = 200

_NEWS = msgspec.json.Decoder(tuple[str, dict[str, int]])


class News(Session):
    def __init__(self, engine: Engine, hear: Callable[[Versions | None], None]) -> None:
        """`hear` is given the versions that others commit, or `None` if some may have been missed."""
        super().__init__(engine, "stolik news")
        self.is_listening = False
        self._hear = hear
        self._channel = f"stolik_{key_for(engine, 'news')}"
        self._sender = secrets.token_hex(6)

    def tell(self, connection: Connection, versions: Versions) -> None:
        """PostgreSQL delivers it if and when the transaction commits."""
        changes = list(versions.items())
        for first in range(0, len(changes), TABLES_A_NOTIFICATION):
            news = msgspec.json.encode((self._sender, dict(changes[first : first + TABLES_A_NOTIFICATION])))
            connection.execute(select(func.pg_notify(self._channel, news.decode())))

    def attend(self, link: Link) -> None:
        link.execute(f"LISTEN {self._channel}")
        self.is_listening = True
        self._on_loop(self._hear, None)
        try:
            while not self._stopped.is_set():
                for notification in link.notifies(timeout=ASK_EVERY):
                    self._pass_on(notification.payload)
        finally:
            self.is_listening = False

    def _pass_on(self, payload: str) -> None:
        with suppress(msgspec.DecodeError):
            sender, versions = _NEWS.decode(payload)
            if sender != self._sender:
                self._on_loop(self._hear, versions)
