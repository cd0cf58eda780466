"""Telling people that it is their turn, and clearing away what has been told."""

from collections.abc import Iterator

from core.tables.notifications.turns import (
    NotifyBy,
    TurnNotification,
    is_told_privately,
    is_unanswered,
    next_notification,
)
from core.tables.people.identity import telegram_id
from core.tables.table import Chat, Stage
from core.tables.view import view_of
from tgbot.messages import tables as table_messages
from tgbot.outbox import calls
from tgbot.outbox.calls import Call, Priority, is_group
from tgbot.outbox.state import SentNotification, StaleMessage, TableCall, TableContext

# Telegram lets a bot delete its message for 48 hours.
NOTIFICATION_LIFE = 47 * 3600


def notification_calls(context: TableContext) -> Iterator[TableCall]:
    table, sent = context.table, context.sent
    if table.pause or table.stage is not Stage.PLAYING:
        # Whoever is awaited when a game resumes has to hear of it.
        sent.told.clear()
        return

    mentions: list[tuple[float, TurnNotification, int]] = []
    for seat, player in enumerate(table.players):
        user, profile = telegram_id(player.id), context.profile(player.id)
        coming = next_notification(table, seat, sent.told.get(seat), context.now)
        if user is None or coming is None or profile.pings == NotifyBy.OFF:
            continue
        notification, due = coming
        if is_told_privately(table, profile):
            yield _Notify(context, Chat(user), due, {notification: user})
        else:
            mentions.append((due, notification, user))

    if mentions and context.group:
        first = min(due for due, _, _ in mentions)
        named = {notification: user for due, notification, user in mentions if due <= max(first, context.now)}
        yield _Notify(context, context.group, first, named)


def deletion_calls(context: TableContext) -> Iterator[TableCall]:
    sent = context.sent
    for each in list(sent.notifications):
        stands = any(
            sent.told.get(notification.seat) == notification
            and is_unanswered(context.table, notification, each.at)
            for notification in each.turns
        )
        if not stands or each.at + NOTIFICATION_LIFE <= context.now:
            sent.notifications.remove(each)
            sent.stale.append(StaleMessage(each.chat_id, each.message_id))

    # Nothing can be deleted in a group that the bot has lost, or that has a new id.
    group_id = context.group.id if context.group else None
    sent.stale = [old for old in sent.stale if old.chat_id == group_id or not is_group(old.chat_id)]
    for stale in sent.stale:
        yield _Delete(context, stale)


def expiries(context: TableContext) -> list[float]:
    return [each.at + NOTIFICATION_LIFE for each in context.sent.notifications]


class _Notify(TableCall):
    def __init__(
        self, context: TableContext, chat: Chat, due: float, users: dict[TurnNotification, int]
    ) -> None:
        first, way = next(iter(users)), "mention" if is_group(chat.id) else "each"
        super().__init__(context, f"{way} {first.seat} {first.line}", chat, Priority.TURN, due)
        self._users = users

    async def call(self) -> Call:
        by_seat = {notification.seat: user for notification, user in self._users.items()}
        first = self.context.table.players[next(iter(by_seat))]
        builder = self.context.builder(None if is_group(self.chat.id) else first.id)
        is_reminder = all(notification.is_reminder for notification in self._users)
        message = table_messages.turn_notification(
            builder, view_of(self.context.table), by_seat, is_reminder=is_reminder
        )
        return calls.send(self.chat, message)

    def note(self, message_id: int | None) -> None:
        self.sent.told.update({notification.seat: notification for notification in self._users})
        if message_id:
            self.sent.notifications.append(
                SentNotification(self.chat.id, message_id, self.context.now, list(self._users))
            )

    def fall_back(self) -> None:
        """The person is now known to be unreachable, so the notification comes up again as a mention."""


class _Delete(TableCall):
    def __init__(self, context: TableContext, stale: StaleMessage) -> None:
        priority = Priority.REPLY_IN_PLACE if stale.is_asked_for else Priority.DELETION
        super().__init__(
            context, f"tidy {stale.message_id}", Chat(stale.chat_id), priority, context.table.updated_at
        )
        self._stale = stale

    async def call(self) -> Call:
        return calls.remove(self.chat.id, self._stale.message_id, is_stuck=self._stale.is_stuck)

    def note(self, message_id: int | None) -> None:
        self.sent.stale.remove(self._stale)

    def fall_back(self) -> None:
        if self._stale.is_stuck:
            self.finish(None)
        self._stale.is_stuck = True
