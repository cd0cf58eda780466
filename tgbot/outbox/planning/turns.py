"""Planning turn notifications: in private where the bot may write, and otherwise by a mention."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from msgspec.structs import replace

from core.engine.errors import Refused
from core.tables.history.archive import Archive
from core.tables.notifications.briefing import ENTRIES_READ
from core.tables.notifications.preferences import NotifyBy, is_told_privately
from core.tables.notifications.turns import (
    TurnNotification,
    deadline_to_tell,
    is_unanswered,
    next_notification,
)
from core.tables.people.identity import telegram_id
from core.tables.table import Chat, Stage
from core.tables.view import view_of
from tgbot.messages import turns as turn_messages
from tgbot.outbox import requests
from tgbot.outbox.calls import Priority
from tgbot.outbox.planning.base import PlannedCall, TableContext
from tgbot.outbox.requests import is_group
from tgbot.outbox.state import SentMessages, SentNotification, StaleMessage


def calls(context: TableContext) -> Iterator[PlannedCall]:
    """Plan a private message for each player who takes one, and one mention for the rest."""
    table = context.table
    mentions: list[tuple[float, TurnNotification, int]] = []
    for seat, player in enumerate(table.players):
        user, profile = telegram_id(player.id), context.profile(player.id)
        coming = next_notification(table, seat, context.sent.told.get(seat), context.now)
        if user is None or coming is None or profile.notify_by == NotifyBy.OFF:
            continue
        turn, due = coming
        if is_told_privately(table, profile):
            yield NotifyOfTurn(context, Chat(user), Priority.TURN, due, {turn: user})
        else:
            mentions.append((due, turn, user))

    if mentions and context.group:
        first_due = min(due for due, _, _ in mentions)
        named = {turn: user for due, turn, user in mentions if due <= max(first_due, context.now)}
        yield NotifyOfTurn(context, context.group, Priority.TURN, first_due, named)


def retire_outdated(context: TableContext) -> SentMessages:
    """List as stale each notification that is answered, outdated or old."""
    table, sent = context.table, context.sent
    if table.pause or table.stage is not Stage.PLAYING:
        # Whoever is awaited when a game resumes has to hear of it again.
        sent = replace(sent, told={})

    def stands(message: SentNotification) -> bool:
        current = (turn for turn in message.turns if sent.told.get(turn.seat) == turn)
        is_wanted = any(is_unanswered(table, turn, message.at) for turn in current)
        return is_wanted and context.now < message.at + requests.DELETABLE_FOR

    standing = tuple(filter(stands, sent.notifications))
    retired = [StaleMessage(old.chat_id, old.message_id) for old in sent.notifications if old not in standing]
    return replace(sent, notifications=standing, stale=(*sent.stale, *retired))


def first_expiry(sent: SentMessages) -> float | None:
    """Return when the oldest notification has to be deleted, answered or not."""
    return min((message.at + requests.DELETABLE_FOR for message in sent.notifications), default=None)


@dataclass(frozen=True)
class NotifyOfTurn(PlannedCall):
    """Sends one message that tells players of their turn."""

    users: Mapping[TurnNotification, int]
    """The Telegram id of each notification's player."""

    @property
    def key(self) -> str:
        first = next(iter(self.users))
        return f"{'mention' if is_group(self.chat.id) else 'turn'} {first.seat} {first.entry}"

    async def request(self, archive: Archive) -> requests.Request:
        table = self.context.table
        by_seat = {turn.seat: user for turn, user in self.users.items()}
        is_reminder = all(turn.is_reminder for turn in self.users)
        if is_group(self.chat.id):
            message = turn_messages.mention(self.context.builder(), view_of(table), by_seat, is_reminder)
            return requests.send(self.chat, message)

        (seat,), now, recent = by_seat, self.context.now, []
        # A player is told of their turn even if the journal is damaged.
        with suppress(Refused):
            recent = await archive.journal(table, first=table.journal_length - ENTRIES_READ + 1)
        ends = deadline_to_tell(table, seat, now)
        deadline = turn_messages.Deadline(ends, ends - now) if ends else None
        turn = turn_messages.Turn(seat, recent, deadline, self.context.group_title, is_reminder)
        builder = self.context.builder(table.players[seat].id)
        return requests.send(self.chat, turn_messages.in_private(builder, view_of(table), turn))

    def after_finish(self, sent: SentMessages, message_id: int | None, now: float) -> SentMessages:
        sent = replace(sent, told=sent.told | {turn.seat: turn for turn in self.users})
        if message_id is None:
            return sent
        # Dated from the planning, so that a look while the request was under way counts as an answer.
        message = SentNotification(self.chat.id, message_id, self.context.now, tuple(self.users))
        return replace(sent, notifications=(*sent.notifications, message))

    def after_fall_back(self, sent: SentMessages, now: float) -> SentMessages:
        """Change nothing. The player is now known to be unreachable, so a mention is planned."""
        return sent
