"""Running totals: what the results of one owner, a group or a person, add up to as far as one game.

Every change raises the row's version, so that totals which were being counted meanwhile, perhaps with the
name of somebody who has since been forgotten, are not stored.
"""

from collections.abc import Collection
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, Table, bindparam, select, update

from core.storage.queries.inserting import insert_if_missing, upsert_all

FORMAT = 1
"""Raise it when totals gain a field or are counted otherwise. Older ones are then counted again."""

Owner = int | str
"""A group's id or a person's."""


class Totals(Struct):
    """What all kinds of totals have."""

    format: int = 0
    names: dict[str, str] = {}
    """Each person's latest name, in the order of their first games."""


T = TypeVar("T", bound=Totals)


class Cursor(NamedTuple):
    """A game's place in the order of results."""

    finished_at: float
    table_id: str


START = Cursor(-1, "")
"""Comes before every game."""


class Stored(NamedTuple, Generic[T]):
    """Totals, with their row's version and the last game that they count."""

    version: int
    last_game: Cursor
    totals: T


class Store(Generic[T]):
    """The queries on one table of totals, whose primary key is the owner."""

    def __init__(self, table: Table, kind: type[T]) -> None:
        (self._key,) = table.primary_key
        self._table = table
        self._kind = kind
        self._nothing_counted = dict.fromkeys(("last_finished_at", "last_table_id", "totals"))
        is_owners = self._key == bindparam("owner")
        self._load = select(table).where(is_owners)
        self._raise_version = update(table).where(is_owners).values(version=table.c.version + 1)
        self._save = self._raise_version.where(table.c.version == bindparam("seen"))
        self._discard_if_past = (
            update(table)
            .where(self._key.in_(bindparam("owners", expanding=True)))
            .where(table.c.last_finished_at >= bindparam("moment"))
            .values(version=table.c.version + 1, **self._nothing_counted)
        )

    def load(self, connection: Connection, owner: Owner) -> Stored[T]:
        """An owner's totals. Those that are missing, damaged or of another format come as empty."""
        row = connection.execute(self._load, {"owner": owner}).first()
        if row and row.totals:
            with suppress(msgspec.DecodeError):
                totals = msgspec.json.decode(row.totals, type=self._kind)
                if totals.format == FORMAT:
                    return Stored(row.version, Cursor(row.last_finished_at, row.last_table_id), totals)
        return Stored(row.version if row else 0, START, self._kind(format=FORMAT))

    def save(self, connection: Connection, owner: Owner, seen: int, last_game: Cursor, totals: str) -> bool:
        """Store totals that were counted on from version `seen`, and say so, unless the row has changed."""
        if not seen:
            self._add_row(connection, owner)
        values = {"last_finished_at": last_game.finished_at, "last_table_id": last_game.table_id}
        done = connection.execute(self._save, {"owner": owner, "seen": seen, "totals": totals, **values})
        return bool(done.rowcount)

    def lock(self, connection: Connection, owner: Owner) -> None:
        """Keep anybody from storing other totals during this transaction, or those counted before it."""
        self._add_row(connection, owner)
        connection.execute(self._raise_version, {"owner": owner})

    def discard(self, connection: Connection, owners: Collection[Owner]) -> None:
        """Have these owners' results counted from the start."""
        # In one order, so that two processes do not deadlock.
        rows = [{self._key.name: owner, "version": 1} for owner in sorted(owners, key=str)]
        changes = {"version": self._table.c.version + 1, **self._nothing_counted}
        upsert_all(connection, self._table, rows, changes)

    def discard_if_past(self, connection: Connection, owners: Collection[Owner], moment: float) -> None:
        """Discard totals that are counted past this moment, as they would miss a game that ended at it."""
        connection.execute(self._discard_if_past, {"owners": list(owners), "moment": moment})

    def _add_row(self, connection: Connection, owner: Owner) -> None:
        insert_if_missing(connection, self._table, {self._key.name: owner, "version": 0})


def encoded(totals: Totals) -> str:
    """Totals as they are stored."""
    return msgspec.json.encode(totals).decode()
