"""Telling a person's pages that they have been dealt into a game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from core.tables.people.identity import PersonId
from core.tables.table import Stage, Table, TableId


class Deals:
    """The listeners to each person's deals. Unlike those to a list of tables, they cost a move nothing."""

    def __init__(self) -> None:
        self._listeners: dict[PersonId, list[Callable[[TableId], None]]] = {}

    @contextmanager
    def subscribe(self, person: PersonId, on_deal: Callable[[TableId], None]) -> Iterator[None]:
        """Call `on_deal` with each table at which the person is dealt in."""
        listeners = self._listeners.setdefault(person, [])
        listeners.append(on_deal)
        try:
            yield
        finally:
            listeners.remove(on_deal)
            if not listeners:
                del self._listeners[person]

    def announce(self, table: Table) -> None:
        """Tell of a table that has just reached its stage."""
        if table.stage is Stage.PLAYING:
            for player in table.players:
                for listener in self._listeners.get(player.id, ()):
                    listener(table.id)
