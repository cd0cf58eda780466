"""What a command to a table is, what it is told, and what it gives back."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from random import Random

from msgspec import Struct

from core.engine.errors import Refused
from core.engine.events import Event
from core.engine.seats import Seat
from core.tables.people.identity import Person, PersonId
from core.tables.reasons import Reason
from core.tables.table import Stage, Table


@dataclass(frozen=True)
class Actor:
    """Who gives a command, as the server knows them. Nothing here is taken from a client's word."""

    person: Person
    chat: int | None = None
    """The chat that the command was given in."""
    is_admin: bool = False
    """Whether they are an admin of that chat."""
    round_trip: float = 0
    """The delay of their connection in seconds, which a race allows for."""
    inline_message: str | None = None
    """The inline message whose button they pressed."""
    opened_from: str | None = None
    """The `chat_instance` that their page was opened with."""

    def is_in_chat_of(self, table: Table) -> bool:
        """Whether they speak from the table's group, or from the chat of one of its inline messages."""
        if table.chat:
            return table.chat.id == self.chat
        return bool(table.sharing.message(self.inline_message) or table.sharing.message_in(self.opened_from))


SYSTEM = Actor(Person("", ""))
"""The actor of the commands that clocks and computers give."""

BY_STAND_IN = "# A computer stands in.\n"
"""The comment that a record has before a move that was made for a person."""


class JournalEntry(Struct, frozen=True):
    """One step in a game's journal: the deal, a move or a timeout."""

    number: int
    at: float
    record: str
    events: tuple[Event, ...]

    @property
    def is_by_stand_in(self) -> bool:
        """Whether a computer made this move for a person."""
        return self.record.startswith(BY_STAND_IN)


class Context(Struct, frozen=True):
    """All that a command may depend on besides the table."""

    actor: Actor
    now: float
    random: Random
    recent: Sequence[JournalEntry]
    """The end of the journal."""
    process: str
    in_view: Container[PersonId]
    """Who has the table in view through this process."""

    @property
    def watched_on(self) -> tuple[str, ...]:
        """The `watched_on` of a seat that the actor takes now."""
        return (self.process,) if self.actor.person.id in self.in_view else ()


class Change(Struct, frozen=True):
    """What a command gives back: the next table, and what is stored along with it."""

    table: Table
    entry: JournalEntry | None = None
    opened: "Change | None" = None
    """A new table, with its deal if it has had one. It is stored in the same commit."""


class Command(Struct, frozen=True, tag=True, tag_field="do"):
    """Something that a person, a computer or a clock asks of a table."""

    def apply(self, table: Table, context: Context) -> Change:
        """Return the change that the command makes, with no side effect. Raises `Refused`."""
        raise NotImplementedError


def require_stage(table: Table, *stages: Stage) -> None:
    """Refuse unless the table is at one of these stages."""
    if table.stage in stages:
        return
    reasons = {
        Stage.LOBBY: Reason.NOT_STARTED,
        Stage.PLAYING: Reason.ALREADY_STARTED if Stage.LOBBY in stages else Reason.NOT_FINISHED,
        Stage.OVER: Reason.FINISHED,
        Stage.CLOSED: Reason.CLOSED,
    }
    raise Refused(reasons[table.stage])


def require_seat(table: Table, context: Context) -> Seat:
    """Return the actor's seat, or refuse."""
    seat = table.seat_of(context.actor.person.id)
    if seat is None:
        raise Refused(Reason.NOT_SEATED)
    return seat


def require_member(table: Table, context: Context) -> Seat:
    """Return the actor's seat, or refuse if they have none or have left the table's group.

    A command that is given in that group shows that they are back.
    """
    seat = require_seat(table, context)
    if table.players[seat].is_expelled and not context.actor.is_in_chat_of(table):
        raise Refused(Reason.NOT_IN_GROUP)
    return seat


def require_host(table: Table, context: Context) -> None:
    """Refuse unless the actor is the host."""
    if not table.is_host(context.actor.person.id):
        raise Refused(Reason.HOST_ONLY)
