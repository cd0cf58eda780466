"""Passing people's remarks on to whoever listens at their table, in this process and in the others."""

from collections.abc import Callable
from contextlib import AbstractContextManager

import msgspec

from core.clock import Clock
from core.engine.errors import Refused
from core.storage.database import Database
from core.tables.commands.base import require_stage
from core.tables.listeners import Listeners
from core.tables.people.identity import Person
from core.tables.reasons import Reason
from core.tables.table import Stage, Table, TableId
from core.tables.talk.limits import RemarkLimit
from core.tables.talk.remark import Remark

Listener = Callable[[Remark], None]


class TableTalk:
    """Every table's talk. A remark changes no table, and waits in no queue that a move does."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._limit = RemarkLimit(clock)
        self._listeners = Listeners[TableId, Remark]()
        database.broadcast_listeners.append(self._on_broadcast)

    def say(self, table: Table, person: Person, saying: str) -> None:
        """Say a face or a phrase, from the person's seat or as a spectator. Raises `Refused`."""
        require_stage(table, Stage.PLAYING, Stage.OVER)
        if saying not in table.game.talk.sayings:
            raise Refused(Reason.NOT_UNDERSTOOD)
        seat = table.seat_of(person.id)
        if seat is not None and table.players[seat].is_expelled:
            raise Refused(Reason.NOT_IN_GROUP)
        remark = Remark(table.id, person.id, person.name if seat is None else table.names[seat], seat, saying)
        if not self._limit.admits(remark):
            raise Refused(Reason.TOO_MUCH_TALK)
        self._listeners.tell(remark.table, remark)
        self._database.broadcast(msgspec.json.encode(remark).decode())

    def listen(self, table_id: TableId, listener: Listener) -> AbstractContextManager[None]:
        """Have the listener called with each remark at the table. It must not block."""
        return self._listeners.listen(table_id, listener)

    def _on_broadcast(self, message: str) -> None:
        try:
            remark = msgspec.json.decode(message, type=Remark)
        except msgspec.DecodeError:
            return
        # It counts here too, so that talking through several processes gains nothing.
        if self._limit.admits(remark):
            self._listeners.tell(remark.table, remark)
