"""People coming and going: leaving, being replaced, coming back, pausing and stopping."""

from msgspec.structs import replace

from core.engine.errors import Refused
from core.engine.seats import Seat
from core.tables import deadlines, votes
from core.tables.commands import lobby, timekeeping
from core.tables.commands.base import (
    Change,
    Command,
    Context,
    require_host,
    require_member,
    require_seat,
    require_stage,
)
from core.tables.people.identity import PersonId
from core.tables.reasons import Reason
from core.tables.table import OPEN_STAGES, Closing, Control, Pause, Stage, Table


class Leave(Command, frozen=True):
    """Give up a seat. After the deal a computer keeps it, so that nobody's game is spoilt."""

    def apply(self, table: Table, context: Context) -> Change:
        require_stage(table, *OPEN_STAGES)
        if context.actor.person.id in table.expected:
            return Change(lobby.sitting_out(table, context.actor.person.id))
        return Change(_vacated(table, require_seat(table, context), context.now))


class ComeBack(Command, frozen=True):
    """Take a seat back from its stand-in. A host's pause goes on."""

    def apply(self, table: Table, context: Context) -> Change:
        require_stage(table, Stage.PLAYING)
        return Change(timekeeping.take_back(table, require_member(table, context), context.now))


class HandOver(Command, frozen=True):
    """With no clock, give a computer the seat of a player who has kept the others waiting for long."""

    seat: Seat

    def apply(self, table: Table, context: Context) -> Change:
        require_stage(table, Stage.PLAYING)
        asker = require_member(table, context)
        if table.pause:
            raise Refused(Reason.PAUSED)
        if not table.players[asker].is_playing:
            raise Refused(Reason.COME_BACK_FIRST)
        allowed_at = deadlines.hand_over_times(table).get(self.seat)
        if allowed_at is None or self.seat == asker:
            raise Refused(Reason.STALE)
        if allowed_at > context.now:
            raise Refused(Reason.HAND_OVER_LATER, count=deadlines.minutes_in(allowed_at - context.now))
        # The player is told, like anybody who loses a seat without asking to.
        table = table.with_player(self.seat, timeouts=deadlines.TIMEOUTS_TO_LOSE_SEAT)
        return Change(timekeeping.hand_over(table, self.seat, Control.STAND_IN, context.now))


class Expel(Command, frozen=True):
    """Take the seat, and any say at the table, from somebody who is no longer in its group."""

    person: PersonId

    def apply(self, table: Table, context: Context) -> Change:
        table = lobby.without_invitation(table, self.person)
        seat = table.seat_of(self.person)
        if seat is None:
            return Change(table)
        table = table.with_player(seat, is_expelled=True, wants_to_stop=False, wants_to_play_on=False)
        if table.stage in OPEN_STAGES:
            table = votes.drop_if_decided(_vacated(table, seat, context.now))
        return Change(table)


class Readmit(Command, frozen=True):
    """Let somebody who is in the table's group again take their seat back."""

    person: PersonId

    def apply(self, table: Table, context: Context) -> Change:
        seat = table.seat_of(self.person)
        return Change(table if seat is None else table.with_player(seat, is_expelled=False))


class PauseGame(Command, frozen=True):
    """Stop play and the clocks. Only the host may."""

    def apply(self, table: Table, context: Context) -> Change:
        require_stage(table, Stage.PLAYING)
        require_host(table, context)
        return Change(replace(table, pause=table.pause or Pause(context.now, by_host=True)))


class ResumeGame(Command, frozen=True):
    """End a pause. The host may at once, and the others after a while."""

    def apply(self, table: Table, context: Context) -> Change:
        require_stage(table, Stage.PLAYING)
        seat = require_member(table, context)
        allowed_at = deadlines.may_resume_at(table, seat)
        if allowed_at is not None and allowed_at > context.now:
            raise Refused(Reason.RESUME_LATER, count=deadlines.minutes_in(allowed_at - context.now))
        return Change(timekeeping.take_back(timekeeping.unpause(table, context.now), seat, context.now))


class Stop(Command, frozen=True):
    """End the table, or after the deal vote to. An admin who is not playing needs no vote."""

    wanted: bool = True
    """Whether the actor wants the end. False takes a vote back."""

    def apply(self, table: Table, context: Context) -> Change:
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
        seat = require_member(table, context)
        if self.wanted:
            return Change(votes.answer(votes.call(table, context.now), seat, True, context.now))
        return Change(votes.drop_if_decided(table.with_player(seat, wants_to_stop=False)))


def _vacated(table: Table, seat: Seat, now: float) -> Table:
    if table.stage is Stage.LOBBY:
        return lobby.without_seat(table, seat, now)
    if not table.players[seat].is_playing:
        return table
    return timekeeping.hand_over(table, seat, Control.STAND_IN, now)
