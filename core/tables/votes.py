"""A vote on ending a game with no result. Only somebody's yes can carry it."""

from msgspec.structs import replace

from core.engine.errors import Refused
from core.engine.seats import Seat
from core.tables.commands.base import Change, Command, Context, require_member, require_stage
from core.tables.reasons import Reason
from core.tables.table import Closing, Pace, Stage, Table, Vote

VOTE_LIFE = 5 * 60
SLOW_VOTE_LIFE = 24 * 3600


class AnswerVote(Command, frozen=True):
    """Say yes or no to the open vote. A tap that comes after its end calls no other."""

    stop: bool

    def apply(self, table: Table, context: Context) -> Change:
        require_stage(table, Stage.PLAYING)
        seat = require_member(table, context)
        if table.vote is None:
            raise Refused(Reason.NO_VOTE)
        return Change(answer(table, seat, self.stop, context.now))


def life_at(pace: Pace) -> int:
    """How many seconds a vote stays open."""
    return VOTE_LIFE if pace in (Pace.QUICK, Pace.NORMAL) else SLOW_VOTE_LIFE


def call(table: Table, now: float) -> Table:
    """Open a vote, unless one is open."""
    return table if table.vote else replace(table, vote=Vote(table.journal_length, now + life_at(table.pace)))


def answer(table: Table, seat: Seat, stop: bool, now: float) -> Table:
    """Note a seat's answer, in place of any earlier one."""
    table = table.with_player(seat, wants_to_stop=stop, wants_to_play_on=not stop)
    yes, needed = table.votes_to_stop
    if stop and yes >= needed:
        return replace(table.closed(Closing.STOPPED, now), stopped_by=seat)
    return drop_if_decided(table)


def drop_if_decided(table: Table) -> Table:
    """End a vote that nobody backs or that cannot be won, or that fewer voters would have carried.

    Somebody who leaves has not said yes. Those who stay can call a new vote among themselves.
    """
    if table.vote is None:
        return table
    yes, needed = table.votes_to_stop
    possible = sum(not player.wants_to_play_on for player in table.voters)
    return table if 0 < yes < needed <= possible else table.without_vote()
