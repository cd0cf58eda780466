"""Telling a person's list of tables when it is out of date."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from core.storage.database import Database
from core.storage.queries import tables as rows
from core.storage.writer import Versions
from core.tables.people.identity import PersonId
from core.tables.table import OPEN_STAGES, Table, TableId

log = logging.getLogger(__name__)


class TableLists:
    """The listeners to each person's open tables.

    A change made here is told at once, if a list would show it. Of other processes' changes only the
    tables' ids are known, so those are gathered and looked into by `catch_up`, with one query for all.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._listeners: dict[PersonId, list[Callable[[], None]]] = {}
        self._seated_at: dict[PersonId, set[TableId]] = {}
        """Where each may be shown to sit. It tells of a seat that another process has taken away."""
        self._changed_elsewhere: set[TableId] = set()
        self._has_missed_changes = False
        database.change_listeners.append(self._hear)

    @asynccontextmanager
    async def subscribe(self, person: PersonId, on_change: Callable[[], None]) -> AsyncIterator[None]:
        """Call `on_change` whenever the person's list may be outdated. Raises `StorageUnavailable`."""
        listeners = self._listeners.setdefault(person, [])
        listeners.append(on_change)
        seated_at = self._seated_at.setdefault(person, set())
        try:
            if self._database.is_shared:
                seated_at.update((await self._database.read(rows.ids_by_person, [person]))[person])
            yield
        finally:
            listeners.remove(on_change)
            if not listeners:
                del self._listeners[person], self._seated_at[person]

    def announce(self, before: Table | None, table: Table) -> None:
        """Tell of a change that this process has committed."""
        if not self._listeners:
            return
        players = table.players + before.players if before else table.players
        for person in self._listeners.keys() & {player.id for player in players}:
            if _summary(before, person) != _summary(table, person):
                self._seated_at[person].add(table.id)
                self._tell(person)

    async def catch_up(self) -> None:
        """Tell of what other processes have changed since the last call. Raises `StorageUnavailable`."""
        changed, has_missed = self._changed_elsewhere, self._has_missed_changes
        if not changed and not has_missed:
            return
        self._changed_elsewhere, self._has_missed_changes = set(), False
        try:
            found = await self._database.read(rows.ids_by_person, list(self._listeners))
        except BaseException:
            self._has_missed_changes = True
            raise
        for person in self._listeners.keys() & found.keys():
            seated_at = self._seated_at[person]
            seated_at |= found[person]
            if has_missed or seated_at & changed:
                seated_at -= changed - found[person]
                self._tell(person)

    def _hear(self, versions: Versions | None) -> None:
        if versions is None:
            self._has_missed_changes = True
        elif self._listeners:
            self._changed_elsewhere.update(versions)

    def _tell(self, person: PersonId) -> None:
        for listener in tuple(self._listeners[person]):
            try:
                listener()
            except Exception:
                log.exception("A listener to a person's tables failed")


def _summary(table: Table | None, person: PersonId) -> object:
    """All that a list of the person's tables may show of this one."""
    if table is None or table.stage not in OPEN_STAGES or (seat := table.seat_of(person)) is None:
        return None
    player = table.players[seat]
    own = bool(player.wait), player.control, player.is_expelled
    return table.stage, table.names, bool(table.pause), bool(table.vote), own
