"""People coming and going: leaving, coming back, pausing and stopping."""

from msgspec.structs import replace

from core.engine.errors import Refused
from core.tables import clocks, lobby
from core.tables.command import Change, Command, Context, require_host, require_seat, require_stage
from core.tables.reasons import Reason
from core.tables.table import OPEN_STAGES, Closing, Control, Pause, Stage, Table

ANYBODY_RESUMES_AFTER = 10 * clocks.MINUTE


class Leave(Command, frozen=True):
    """Give up a seat. After the deal a computer keeps it, so that nobody's game is spoilt."""

    def carry_out(self, table: Table, context: Context) -> Change:
        require_stage(table, *OPEN_STAGES)
        seat = require_seat(table, context)
        if table.stage is Stage.LOBBY:
            return Change(lobby.without_seat(table, seat, context.now))
        if not table.players[seat].is_playing:
            return Change(table)
        return Change(clocks.hand_over(table, seat, Control.STAND_IN, context.now))


class ComeBack(Command, frozen=True):
    def carry_out(self, table: Table, context: Context) -> Change:
        require_stage(table, Stage.PLAYING)
        return Change(clocks.take_back(table, require_seat(table, context), context.now))


class PauseGame(Command, frozen=True):
    def carry_out(self, table: Table, context: Context) -> Change:
        require_stage(table, Stage.PLAYING)
        require_host(table, context)
        return Change(replace(table, pause=table.pause or Pause(context.now, by_host=True)))


class ResumeGame(Command, frozen=True):
    def carry_out(self, table: Table, context: Context) -> Change:
        require_stage(table, Stage.PLAYING)
        seat = require_seat(table, context)
        if table.pause and table.pause.by_host and table.players[seat] is not table.host:
            left = table.pause.since + ANYBODY_RESUMES_AFTER - context.now
            if left > 0:
                raise Refused(Reason.RESUME_LATER, count=clocks.minutes_in(left))
        return Change(clocks.take_back(clocks.unpause(table, context.now), seat, context.now))


class Stop(Command, frozen=True):
    """End the table, or after the deal vote to. An admin who is not playing needs no vote."""

    wanted: bool = True
    """False takes a vote back."""

    def carry_out(self, table: Table, context: Context) -> Change:
        require_stage(table, *OPEN_STAGES)
        actor, seat = context.actor, table.seat_of(context.actor.person.id)
        stopped = Change(replace(table.closed(Closing.STOPPED, context.now), stopped_by=seat))
        is_admin = actor.is_admin and table.chat is not None and table.chat.id == actor.chat
        if table.stage is Stage.LOBBY:
            if not is_admin:
                require_host(table, context)
            return stopped if self.wanted else Change(table)
        if is_admin and self.wanted and seat is None:
            return stopped
        table = table.with_player(require_seat(table, context), wants_to_stop=self.wanted)
        votes, needed = table.votes_to_stop
        return stopped if votes >= needed else Change(table)
