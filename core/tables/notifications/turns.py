"""Deciding turn notifications: who is to be told that the table is waiting for them, and when."""

from msgspec import Struct, field

from core.engine.seats import Seat
from core.tables import deadlines
from core.tables.people.quiet_hours import held_back
from core.tables.table import Control, Pace, Stage, Table, Wait

TOLD_AFTER = 8


class TurnNotification(Struct, frozen=True):
    """The word to one seat that it is awaited, or a reminder of that. It is stored once it is sent."""

    seat: Seat
    entry: int = field(name="line")
    """The journal entry at which the wait began, which tells one turn from the next."""
    is_reminder: bool = False


def next_notification(
    table: Table, seat: Seat, told: TurnNotification | None, now: float
) -> tuple[TurnNotification, float] | None:
    """Return what the seat is to be told next and when, given what it was told last."""
    player, wait = table.players[seat], unwatched_wait(table, seat)
    if wait is None:
        return None
    turn, reminder = TurnNotification(seat, wait.entry), TurnNotification(seat, wait.entry, is_reminder=True)
    # Whoever is ready for a next game is most likely at the last result, whose page is about to follow.
    is_deal = wait.entry == 1 and not player.opened and table.chosen_by is None
    due = wait.since if is_deal else max(wait.since, player.looked_away_at) + TOLD_AFTER

    ends = deadlines.clock_ends(table, player) if table.pace is Pace.SLOW else None
    if ends is not None and told != reminder:
        reminder_due = max(due, ends - deadlines.REMINDER_HOURS * deadlines.HOUR)
        if told == turn or reminder_due <= now:
            return reminder, held_back(reminder_due, now, player.quiet_hours)
    return None if told in (turn, reminder) else (turn, held_back(due, now, player.quiet_hours))


def deadline_to_tell(table: Table, seat: Seat, now: float) -> float | None:
    """Return the soonest that the seat's time can run out if its player does nothing."""
    player = table.players[seat]
    ends = deadlines.clock_ends(table, player)
    # Once the others have opened the table too, the clocks start at once.
    return ends and ends - (max(0, table.clocks_from - now) if player.opened else 0)


def is_unanswered(table: Table, notification: TurnNotification, told_at: float) -> bool:
    """Whether that turn is still waiting, and the player has not looked since they were told."""
    wait = unwatched_wait(table, notification.seat)
    has_looked = table.players[notification.seat].looked_away_at > told_at
    return wait is not None and wait.entry == notification.entry and not has_looked


def unwatched_wait(table: Table, seat: Seat) -> Wait | None:
    """Return the seat's wait, if a running game waits for a person there who is not looking."""
    player = table.players[seat]
    is_running = table.stage is Stage.PLAYING and table.pause is None
    return player.wait if is_running and player.control is Control.PERSON and not player.watching else None
