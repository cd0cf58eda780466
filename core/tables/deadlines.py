"""A table's deadlines. They are stored with it, and the sweeper acts on them."""

from math import ceil
from random import Random

from msgspec.structs import replace

from core.engine.seats import Seat
from core.tables import votes
from core.tables.people.identity import PersonId
from core.tables.table import Closing, Control, Pace, Pause, Player, Stage, Table, Wait

MINUTE, DAY = 60, 24 * 3600
LOBBY_LIFE = 30 * MINUTE
SLOW_LOBBY_LIFE = DAY
HOST_AWAY = 5 * MINUTE
SLOW_HOST_AWAY = 60 * MINUTE
LAST_CALL = 2 * MINUTE
TIME_TO_OPEN = 3 * MINUTE
ANYBODY_RESUMES_AFTER = 10 * MINUTE
PAUSE_LIFE = 7 * DAY
HAND_OVER_AFTER = 10 * MINUTE
IDLE_LIFE = 14 * DAY
LONGEST_CLOCK = DAY + TIME_TO_OPEN
"""Only the closing of a paused or idle game can be further off."""
TIMEOUTS_TO_LOSE_SEAT = 2

# A computer takes as long as a person would, so that its turns can be followed and its races won.
THINKING = (1.5, 2.2)
FOLLOWING_UP = (0.8, 1.4)
REACTING = (0.8, 2.5)


def closes_at(table: Table) -> tuple[float, Closing] | None:
    """When and why the table closes if it is left alone. Where clocks run, it comes to a pause first."""
    if table.stage is Stage.LOBBY:
        return _lobby_ends(table), Closing.NEVER_STARTED
    if table.pause:
        return table.pause.since + PAUSE_LIFE, Closing.ABANDONED
    if table.stage is Stage.PLAYING and table.pace is Pace.NO_CLOCK and table.idle_since is not None:
        return table.idle_since + IDLE_LIFE, Closing.IDLE
    return None


def _lobby_ends(table: Table) -> float:
    return table.opened_at + (SLOW_LOBBY_LIFE if table.pace is Pace.SLOW else LOBBY_LIFE)


def anybody_starts_at(table: Table) -> float | None:
    """When a lobby stops waiting for its host, if it is waiting."""
    if table.host_awaited_since is None or table.anybody_starts:
        return None
    longest_wait = SLOW_HOST_AWAY if table.pace is Pace.SLOW else HOST_AWAY
    return min(table.host_awaited_since + longest_wait, _lobby_ends(table) - LAST_CALL)


def after_change(before: Table, table: Table, actor: PersonId, now: float) -> Table:
    """Note any sign of life that a change shows."""
    if before.stage is Stage.LOBBY:
        table = _await_host(before, table, actor, now)
    if table.stage is Stage.PLAYING and table.pace is Pace.NO_CLOCK:
        pairs = zip(before.players, table.players, strict=True)
        if any(new.id == actor or new.watching != old.watching for old, new in pairs):
            return replace(table, idle_since=now)
    return table


def _await_host(before: Table, table: Table, actor: PersonId, now: float) -> Table:
    """A sign of life from a lobby's host, or a new host, begins the wait for them anew."""
    host = table.host
    if table.stage is not Stage.LOBBY or host is None or host.watching or len(table.people) < 2:
        return replace(table, host_awaited_since=None, anybody_starts=False)
    is_new = before.host is None or before.host.id != host.id
    if table.host_awaited_since is None or is_new or actor == host.id:
        return replace(table, host_awaited_since=now, anybody_starts=False)
    return table


def anybody_resumes_at(table: Table) -> float | None:
    """When a pause stops being the host's alone to end, if it still is."""
    pause = table.pause
    if pause is None or not pause.by_host or pause.anybody_resumes:
        return None
    return pause.since + ANYBODY_RESUMES_AFTER


def may_resume_at(table: Table, seat: Seat) -> float | None:
    """When this seat may end the pause, if it has to wait for that."""
    return None if table.pause is None or table.players[seat] is table.host else anybody_resumes_at(table)


def hand_over_times(table: Table) -> dict[Seat, float]:
    """With no clock, when the others may hand each seat that they wait for to a computer."""
    if table.pace is not Pace.NO_CLOCK or table.stage is not Stage.PLAYING or table.pause:
        return {}
    if sum(player.is_playing for player in table.players) < 2:
        return {}
    return {
        seat: max(player.wait.since, table.clocks_from) + HAND_OVER_AFTER
        for seat, player in enumerate(table.players)
        if player.wait and player.control is Control.PERSON
    }


def replaceable_seats(table: Table) -> list[Seat]:
    """The seats that the others may hand to a computer by now."""
    return [seat for seat in hand_over_times(table) if (wait := table.players[seat].wait) and wait.is_long]


def minutes_in(seconds: float) -> int:
    return max(1, ceil(seconds / MINUTE))


def clock_ends(table: Table, player: Player) -> float | None:
    """When this player's time for the turn is up, if their clock is running."""
    seconds = table.pace.seconds
    if seconds is None or player.wait is None or player.control is not Control.PERSON:
        return None
    if table.stage is not Stage.PLAYING or table.pause:
        return None
    return max(player.wait.since, table.clocks_from) + seconds


def wake_at(table: Table) -> float | None:
    """The table's next deadline."""
    closing = closes_at(table)
    deadlines = [closing and closing[0], anybody_starts_at(table), anybody_resumes_at(table)]
    if table.vote:
        deadlines.append(table.vote.ends)
    if table.stage is Stage.PLAYING and not table.pause:
        deadlines.append(table.timer_ends)
        for player in table.players:
            deadlines += (player.think_at, clock_ends(table, player))
        if times := hand_over_times(table):
            deadlines += (times[seat] for seat in times.keys() - replaceable_seats(table))
    return min((deadline for deadline in deadlines if deadline is not None), default=None)


def end_waits(table: Table, now: float) -> Table:
    """Let a vote lapse, and allow what people had to wait for. Storing that has every screen redrawn."""

    def has_come(moment: float | None) -> bool:
        return moment is not None and moment <= now

    if table.vote and has_come(table.vote.ends):
        table = table.without_vote()
    if has_come(anybody_starts_at(table)):
        table = replace(table, anybody_starts=True)
    if table.pause and has_come(anybody_resumes_at(table)):
        table = replace(table, pause=replace(table.pause, anybody_resumes=True))
    for seat, moment in hand_over_times(table).items():
        if (wait := table.players[seat].wait) and has_come(moment):
            table = table.with_player(seat, wait=replace(wait, is_long=True))
    return table


def at_deal(table: Table, now: float) -> Table:
    players = tuple(replace(player, opened=player.watching) for player in table.players)
    return start_once_all_opened(replace(table, players=players, clocks_from=now + TIME_TO_OPEN), now)


def start_once_all_opened(table: Table, now: float) -> Table:
    if all(player.opened for player in table.players if player.is_playing):
        return replace(table, clocks_from=min(table.clocks_from, _on_the_clocks(table, now)))
    return table


def _on_the_clocks(table: Table, now: float) -> float:
    """The time as the table's clocks show it. They stand still in a pause, and `unpause` moves them on."""
    return table.pause.since if table.pause else now


def after_move(before: Table, table: Table, now: float, random: Random) -> Table:
    """Start and stop the waits, the computers' thinking and the game's own timer."""
    game, is_deal = table.game, before.state is None
    awaited = game.waiting_on(table.state)
    same_turn = not is_deal and game.turn(before.state) == game.turn(table.state)

    players = []
    for seat, player in enumerate(table.players):
        goes_on = same_turn and player.wait is not None and seat in awaited
        if not goes_on and (player.wait or seat in awaited):
            control = Control.PERSON if player.control is Control.OVERDUE else player.control
            wait = Wait(table.journal_length, now) if seat in awaited else None
            player = replace(player, wait=wait, control=control, think_at=None)
        if player.think_at is None and _computer_may_move(table, seat, player):
            pause = FOLLOWING_UP if goes_on else THINKING if player.wait else REACTING
            player = replace(player, think_at=now + random.uniform(*pause))
        players.append(player)

    timer, timer_ends = game.timer(table.state), table.timer_ends
    if timer is None or is_deal or timer != game.timer(before.state):
        timer_ends = now + timer.seconds if timer else None
    return replace(table, players=tuple(players), timer_ends=timer_ends)


def _computer_may_move(table: Table, seat: Seat, player: Player) -> bool:
    if player.control is Control.PERSON:
        return False
    return player.wait is not None or bool(table.game.offers(table.game.view(table.state, seat)))


def time_out(table: Table, now: float) -> Table:
    for seat, player in enumerate(table.players):
        ends = clock_ends(table, player)
        if ends is not None and ends <= now:
            timeouts = player.timeouts + 1
            control = Control.STAND_IN if timeouts >= TIMEOUTS_TO_LOSE_SEAT else Control.OVERDUE
            table = hand_over(table.with_player(seat, timeouts=timeouts), seat, control, now)
    return table


def hand_over(table: Table, seat: Seat, control: Control, now: float) -> Table:
    """Let a computer move for a person. With no person left, the table pauses."""
    shown = _on_the_clocks(table, now)
    table = votes.drop_if_decided(table.with_player(seat, control=control, think_at=shown))
    if table.host is None:
        return replace(table, pause=Pause(shown, by_host=False))
    return start_once_all_opened(table, now)


def take_back(table: Table, seat: Seat, now: float) -> Table:
    """A person shows that they are here. Their wait begins anew, unless their own clock is running."""
    if table.pause and not table.pause.by_host:
        table = unpause(table, now)
    player = table.players[seat]
    wait = player.wait
    if wait and (player.control is not Control.PERSON or table.pace is Pace.NO_CLOCK):
        wait = Wait(wait.entry, _on_the_clocks(table, now))
    return table.with_player(
        seat, control=Control.PERSON, is_expelled=False, timeouts=0, think_at=None, wait=wait
    )


def unpause(table: Table, now: float) -> Table:
    return replace(_move_clocks(table, now - table.pause.since), pause=None) if table.pause else table


def postpone(table: Table, seconds: float) -> Table:
    """Move every deadline on by time in which Stolik was down."""
    if table.stage is Stage.LOBBY:
        since = _later(table.host_awaited_since, seconds)
        return replace(table, opened_at=table.opened_at + seconds, host_awaited_since=since)
    return replace(
        _move_clocks(table, seconds),
        pause=table.pause and replace(table.pause, since=table.pause.since + seconds),
        vote=table.vote and replace(table.vote, ends=table.vote.ends + seconds),
        idle_since=_later(table.idle_since, seconds),
    )


def _move_clocks(table: Table, seconds: float) -> Table:
    """Move on the deadlines that stand still in a pause."""
    players = tuple(
        replace(
            player,
            think_at=_later(player.think_at, seconds),
            wait=replace(player.wait, since=player.wait.since + seconds) if player.wait else None,
        )
        for player in table.players
    )
    timer_ends = _later(table.timer_ends, seconds)
    return replace(table, players=players, clocks_from=table.clocks_from + seconds, timer_ends=timer_ends)


def _later(moment: float | None, seconds: float) -> float | None:
    return None if moment is None else moment + seconds
