"""Who has a table in view. Each process speaks only for the pages that it serves."""

from collections.abc import Container

from core.tables.commands import timekeeping
from core.tables.commands.base import Change, Command, Context
from core.tables.people.identity import PersonId
from core.tables.table import OPEN_STAGES, Table


class NotePresence(Command, frozen=True):
    """Store who has the table in view through this process."""

    last_seen: tuple[PersonId, int] | None = None
    """Whose page fell silent, and the last journal entry that is known to have reached it."""

    def apply(self, table: Table, context: Context) -> Change:
        noted = with_presence(table, context.process, context.in_view, context.now)
        if self.last_seen:
            person, entry = self.last_seen
            seat = table.seat_of(person)
            if seat is not None and table.players[seat].watching and not noted.players[seat].watching:
                noted = noted.with_player(seat, seen=min(entry, table.journal_length))
        return Change(noted)


class ClearPresence(Command, frozen=True):
    """Note that a process has gone, and its pages with it."""

    process: str

    def apply(self, table: Table, context: Context) -> Change:
        return Change(with_presence(table, self.process, (), context.now))


def with_presence(table: Table, process: str, in_view: Container[PersonId], now: float) -> Table:
    """The table with just these people watching through the process. It is the same object if so."""
    if table.stage not in OPEN_STAGES:
        return table
    for seat, player in enumerate(table.players):
        if (player.id in in_view) == (process in player.watched_on):
            continue
        if player.id in in_view:
            table = table.with_player(seat, watched_on=(*player.watched_on, process), opened=True)
            table = timekeeping.start_once_all_opened(table, now)
        elif others := tuple(other for other in player.watched_on if other != process):
            table = table.with_player(seat, watched_on=others)
        else:
            table = table.with_player(seat, watched_on=(), looked_away_at=now, seen=table.journal_length)
    return table
