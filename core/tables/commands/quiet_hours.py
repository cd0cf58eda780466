"""Giving a slow table its players' quiet hours. It keeps a copy, since its deadlines depend on them."""

from core.tables.commands import timekeeping
from core.tables.commands.base import Change, Command, Context
from core.tables.people.quiet_hours import QuietHours
from core.tables.table import Pace, Stage, Table


class NoteQuietHours(Command, frozen=True):
    """Keep the actor's new quiet hours. They can put the end of a turn off, and never bring it nearer."""

    hours: QuietHours | None

    def apply(self, table: Table, context: Context) -> Change:
        seat = table.seat_of(context.actor.person.id)
        if seat is None or table.stage is not Stage.PLAYING or table.pace is not Pace.SLOW:
            return Change(table)
        wait = timekeeping.with_end_fixed(table, table.players[seat])
        return Change(table.with_player(seat, quiet_hours=self.hours, wait=wait))
