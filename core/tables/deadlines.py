"""When a table's deadlines fall. The next one is stored with the table, and the sweeper acts on it."""

from math import ceil

from core.engine.seats import Seat
from core.tables.table import Closing, Control, Pace, Player, Stage, Table

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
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
EVENING_IDLE = 60 * MINUTE
SLOW_EVENING_IDLE = 3 * DAY
REMINDER_HOURS = 2
LONGEST_TURN = 2 * DAY
"""How long quiet hours can make a turn, however often they are changed."""
LONGEST_CLOCK = LONGEST_TURN + TIME_TO_OPEN
"""How far off a turn's end can be. Only the closing of a paused or idle game can be further."""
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


def evening_life(table: Table) -> int:
    """How many seconds an evening waits for its next game to be chosen."""
    return SLOW_EVENING_IDLE if table.pace is Pace.SLOW else EVENING_IDLE


def evening_ends(table: Table) -> float | None:
    """When the table's evening ends, if it is between games."""
    return table.evening.ends_at if table.evening else None


def anybody_starts_at(table: Table) -> float | None:
    """When a lobby stops waiting for its host, if it is waiting."""
    if table.host_awaited_since is None or table.anybody_starts:
        return None
    longest_wait = SLOW_HOST_AWAY if table.pace is Pace.SLOW else HOST_AWAY
    return min(table.host_awaited_since + longest_wait, _lobby_ends(table) - LAST_CALL)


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
    """A span in whole minutes, rounded up, for telling people how long to wait."""
    return max(1, ceil(seconds / MINUTE))


def clock_ends(table: Table, player: Player) -> float | None:
    """When this player's time for the turn is up, if their clock is running."""
    seconds = table.pace.seconds
    if seconds is None or player.wait is None or player.control is not Control.PERSON:
        return None
    if table.stage is not Stage.PLAYING or table.pause:
        return None
    return max(player.wait.since, table.clocks_from) + seconds + extension(table, player)


def extension(table: Table, player: Player) -> float:
    """How many seconds quiet hours add to this player's turn.

    The clock starts when they can be told, and its last hours, which the reminder opens, are never quiet.
    """
    wait, quiet, seconds = player.wait, player.quiet_hours, table.pace.seconds
    if wait is None or quiet is None or seconds is None:
        return wait.extension if wait else 0
    starts, last_hours = max(wait.since, table.clocks_from), REMINDER_HOURS * HOUR
    # A turn that begins just before quiet hours would be told of after them.
    ends = max(starts + wait.extension, quiet.first_gap(starts, MINUTE)) + seconds
    return min(quiet.first_gap(ends - last_hours, last_hours) + last_hours - starts, LONGEST_TURN) - seconds


def wake_at(table: Table) -> float | None:
    """The table's next deadline."""
    closing = closes_at(table)
    deadlines = [
        closing and closing[0],
        anybody_starts_at(table),
        anybody_resumes_at(table),
        evening_ends(table),
    ]
    if table.vote:
        deadlines.append(table.vote.ends)
    if table.stage is Stage.PLAYING and not table.pause:
        deadlines.append(table.timer_ends)
        for player in table.players:
            deadlines += (player.think_at, clock_ends(table, player))
        if times := hand_over_times(table):
            deadlines += (times[seat] for seat in times.keys() - replaceable_seats(table))
    return min((deadline for deadline in deadlines if deadline is not None), default=None)
