"""The deal and the moves: where a table meets its game."""

from collections.abc import Sequence
from itertools import chain
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from core.engine.chance import Luck
from core.engine.errors import Refused
from core.engine.game import Step, move_from
from core.engine.records import writing
from core.engine.seats import Seat
from core.tables import deadlines, pacing
from core.tables.commands import timekeeping
from core.tables.commands.base import (
    BY_STAND_IN,
    Change,
    Command,
    Context,
    JournalEntry,
    require_host,
    require_member,
    require_stage,
)
from core.tables.reasons import Reason
from core.tables.table import Control, Stage, Table


class Start(Command, frozen=True):
    """Deal the cards."""

    def apply(self, table: Table, context: Context) -> Change:
        require_stage(table, Stage.LOBBY)
        _require_dealer(table, context)
        return deal(table, context)


def deal(table: Table, context: Context) -> Change:
    """Begin a lobby's game. Raises `Refused`."""
    game, seats = table.game, len(table.players)
    if seats not in game.seats:
        raise Refused(Reason.TOO_FEW, count=game.seats[0])
    first = table.seat_of(table.first)
    if first is None:
        first = context.random.randrange(seats)
    state = game.start(seats, first, game.house_rules.build(table.house_rules), Luck(context.random))
    if game.aid:
        state = game.aid.give(state, table.aided_seats)
    table = timekeeping.at_deal(replace(table, stage=Stage.PLAYING), context.now)
    return _advance(table, (state, ()), writing.write_deal(game, table.house_rules, state), context)


class AnyMove(Command, frozen=True):
    """A move in the game's notation, by a person or a computer."""

    move: Annotated[str, Meta(max_length=200)]
    seen: int
    """The last journal entry that had been seen when the move was chosen."""

    def parse(self, table: Table) -> "ParsedMove":
        """Read the notation. Raises `Unreadable`."""
        game = table.game
        move = move_from(self.move, game)
        has_races = table.state is not None and game.has_races(table.state)
        return ParsedMove(self, move, has_races and game.is_race(move), has_races and game.opens_race(move))

    def apply(self, table: Table, context: Context) -> Change:
        return self.parse(table).apply(table, context)

    def play(self, table: Table, move: Any, context: Context) -> Change:
        """Like `apply`, with the notation read already."""
        raise NotImplementedError

    def _make(self, table: Table, seat: Seat, move: Any, context: Context, remark: str = "") -> Change:
        if table.pause:
            raise Refused(Reason.PAUSED)
        if self.seen != table.journal_length and self._is_outdated(table, seat, move, context.recent):
            raise Refused(Reason.STALE)
        game, luck = table.game, Luck(context.random)
        step = game.apply(table.state, seat, move, luck)
        if game.opens_race(move) and game.has_races(table.state):
            table = timekeeping.drop_reactions(table)
        return _advance(table, step, remark + writing.write_move(game, seat, move, luck), context)

    def _is_outdated(self, table: Table, seat: Seat, move: Any, recent: Sequence[JournalEntry]) -> bool:
        """Whether anything that happened since the move was chosen spoils it, or is too old to tell."""
        missed = [entry for entry in recent if entry.number > self.seen]
        if len(missed) != table.journal_length - self.seen:
            return True
        events = (event.seen_by(None) for entry in missed for event in entry.events)
        return any(table.game.outdates(event, seat, move) for event in events)


class ParsedMove(Command, frozen=True):
    """A move's command together with the game's own value for that move."""

    command: AnyMove
    move: Any
    is_race: bool
    opens_race: bool

    def apply(self, table: Table, context: Context) -> Change:
        return self.command.play(table, self.move, context)


class Move(AnyMove, frozen=True):
    """A person's move. Making one takes the seat back from a computer."""

    def play(self, table: Table, move: Any, context: Context) -> Change:
        require_stage(table, Stage.PLAYING)
        seat = require_member(table, context)
        table = timekeeping.take_back(table, seat, context.now)
        table = table.with_player(seat, own_moves=table.players[seat].own_moves + 1)
        return self._make(table, seat, move, context)


class ComputerMove(AnyMove, frozen=True):
    """A computer's move, in a seat of its own or for a person."""

    seat: Seat

    def play(self, table: Table, move: Any, context: Context) -> Change:
        require_stage(table, Stage.PLAYING)
        player = table.players[self.seat]
        # Another process may have made this move already.
        if player.control is Control.PERSON or player.think_at is None or player.think_at > context.now:
            raise Refused(Reason.STALE)
        table = table.with_player(self.seat, think_at=None, stand_in_moves=player.stand_in_moves + 1)
        return self._make(table, self.seat, move, context, "" if player.is_computer else BY_STAND_IN)


class ComputerRests(Command, frozen=True):
    """Note that the computer in a seat wants no move, as things stood at journal entry `seen`."""

    seat: Seat
    seen: int

    def apply(self, table: Table, context: Context) -> Change:
        return Change(
            table.with_player(self.seat, think_at=None) if table.journal_length == self.seen else table
        )


class Tick(Command, frozen=True):
    """Act on whichever of the table's deadlines has passed."""

    def apply(self, table: Table, context: Context) -> Change:
        now = context.now
        if closing := deadlines.closes_at(table):
            moment, reason = closing
            if moment <= now:
                return Change(table.closed(reason, now))
        if (evening_ends := deadlines.evening_ends(table)) and evening_ends <= now:
            return Change(table.with_evening_ended())
        table = timekeeping.end_waits(table, now)
        if table.stage is not Stage.PLAYING or table.pause:
            return Change(table)
        if table.timer_ends is not None and table.timer_ends <= now:
            luck = Luck(context.random)
            step = table.game.expire(table.state, luck)
            return _advance(table, step, writing.write_timeout(luck), context)
        return Change(timekeeping.time_out(table, now))


def _require_dealer(table: Table, context: Context) -> None:
    """Refuse unless the actor is the host, or has a seat and the host has been away for long."""
    person = context.actor.person.id
    if table.seat_of(person) is None or table.is_host(person) or table.host_awaited_since is None:
        require_host(table, context)
    elif starts_at := deadlines.anybody_starts_at(table):
        raise Refused(Reason.START_LATER, count=deadlines.minutes_in(starts_at - context.now))


def _advance(before: Table, step: Step[Any], record: str, context: Context) -> Change:
    """Take a step of the game into the table, its clocks and its journal."""
    state, events = step
    table = replace(before, state=state, journal_length=before.journal_length + 1)
    if table.game.result(state) is not None:
        table = replace(table.without_vote(), stage=Stage.OVER, ended_at=context.now)
    table = timekeeping.after_move(before, table, context.now, context.random)
    entry = JournalEntry(table.journal_length, context.now, record, events)
    table = pacing.wait_for_readers(
        table, chain([entry], reversed(context.recent)), context.now, context.random
    )
    return Change(table, entry)
