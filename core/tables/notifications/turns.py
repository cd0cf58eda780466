"""Who is to be told that the table is waiting for them, and when."""

from enum import StrEnum

from msgspec import Struct

from core.engine.seats import Seat
from core.storage.queries.outbox import Haste
from core.storage.queries.people import Profile
from core.tables import deadlines
from core.tables.notifications.alerts import alerts_for
from core.tables.people.identity import telegram_id
from core.tables.table import Control, Pace, Stage, Table, Wait

TOLD_AFTER = 8
REMINDER_HOURS = 2


class NotifyBy(StrEnum):
    """How a person wants to be told."""

    PRIVATE = "private"
    """By a mention in the group if the bot may not write to them."""
    GROUP = "group"
    OFF = "off"


def is_told_privately(table: Table, profile: Profile) -> bool:
    """With no group to be mentioned in, somebody who prefers mentions is written to after all."""
    if not profile.reachable or profile.pings == NotifyBy.OFF:
        return False
    return profile.pings != NotifyBy.GROUP or table.chat is None


class TurnNotification(Struct, frozen=True):
    seat: Seat
    line: int
    """Of the wait, which tells one turn from the next."""
    is_reminder: bool = False


def next_notification(
    table: Table, seat: Seat, told: TurnNotification | None, now: float
) -> tuple[TurnNotification, float] | None:
    """What the seat is to be told next, and when, given what it was told last."""
    player, wait = table.players[seat], _unwatched_wait(table, seat)
    if wait is None:
        return None
    turn, reminder = TurnNotification(seat, wait.entry), TurnNotification(seat, wait.entry, is_reminder=True)
    is_deal = wait.entry == 1 and not player.opened
    due = wait.since if is_deal else max(wait.since, player.looked_away_at) + TOLD_AFTER

    ends = deadlines.clock_ends(table, player) if table.pace is Pace.SLOW else None
    if ends is not None and told != reminder:
        reminder_due = max(due, ends - REMINDER_HOURS * 3600)
        if told == turn or reminder_due <= now:
            return reminder, reminder_due
    return None if told in (turn, reminder) else (turn, due)


def is_unanswered(table: Table, notification: TurnNotification, told_at: float) -> bool:
    """Whether that turn is still waiting, and the player has not looked since."""
    wait = _unwatched_wait(table, notification.seat)
    looked = table.players[notification.seat].looked_away_at > told_at
    return wait is not None and wait.entry == notification.line and not looked


def haste(before: Table | None, table: Table) -> Haste | None:
    """How soon Telegram has to hear of a change, if at all. Most moves are made among people who look."""
    in_group = table.chat is not None
    if before is None or table.stage is Stage.LOBBY:
        return Haste.AT_ONCE if in_group or alerts_for(table) else None
    if _outline(before) == _outline(table):
        return Haste.IN_TURN if in_group else None
    is_in_telegram = in_group or any(telegram_id(player.id) for player in before.players)
    return Haste.AT_ONCE if is_in_telegram else None


def _outline(table: Table) -> object:
    """All that pings, alerts_for, results and the place of the table's message depend on."""
    outline: tuple[object, ...] = table.stage, table.chat, table.pause
    if all(player.watched_on for player in table.players):
        return outline
    waits = [(seat, wait) for seat in range(len(table.players)) if (wait := _unwatched_wait(table, seat))]
    if news := alerts_for(table):
        outline += (news,)
    return (outline, waits, table.clocks_from) if waits else outline


def _unwatched_wait(table: Table, seat: Seat) -> Wait | None:
    player = table.players[seat]
    running = table.stage is Stage.PLAYING and table.pause is None
    return player.wait if running and player.control is Control.PERSON and not player.watching else None
