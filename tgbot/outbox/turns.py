"""Telling people that it is their turn, and clearing away what has been told."""

from collections.abc import Iterator

from core.tables.notifications.turns import (
    Pings,
    TurnNotification,
    is_told_privately,
    is_unanswered,
    next_notice,
)
from core.tables.people.identity import telegram_id
from core.tables.table import Chat, Stage
from core.tables.view import view_of
from tgbot.messages import tables as table_messages
from tgbot.outbox import calls
from tgbot.outbox.calls import Call, Urgency, is_group
from tgbot.outbox.state import Ping, StaleMessage, TableContext, TableErrand

# Telegram lets a bot delete its message for 48 hours.
PING_LIFE = 47 * 3600


def ping_errands(case: TableContext) -> Iterator[TableErrand]:
    table, postings = case.table, case.postings
    if table.pause or table.stage is not Stage.PLAYING:
        # Whoever is awaited when a game resumes has to hear of it.
        postings.told.clear()
        return

    mentions: list[tuple[float, TurnNotification, int]] = []
    for seat, player in enumerate(table.players):
        user, profile = telegram_id(player.id), case.profile(player.id)
        coming = next_notice(table, seat, postings.told.get(seat), case.now)
        if user is None or coming is None or profile.pings == Pings.OFF:
            continue
        notice, due = coming
        if is_told_privately(table, profile):
            yield _Ping(case, Chat(user), due, {notice: user})
        else:
            mentions.append((due, notice, user))

    if mentions and case.group:
        first = min(due for due, _, _ in mentions)
        named = {notice: user for due, notice, user in mentions if due <= max(first, case.now)}
        yield _Ping(case, case.group, first, named)


def tidying_errands(case: TableContext) -> Iterator[TableErrand]:
    postings = case.postings
    for ping in list(postings.pings):
        stands = any(
            postings.told.get(notice.seat) == notice and is_unanswered(case.table, notice, ping.at)
            for notice in ping.notices
        )
        if not stands or ping.at + PING_LIFE <= case.now:
            postings.pings.remove(ping)
            postings.litter.append(StaleMessage(ping.chat_id, ping.message_id))

    # Nothing can be deleted in a group that the bot has lost, or that has a new id.
    group_id = case.group.id if case.group else None
    postings.litter = [old for old in postings.litter if old.chat_id == group_id or not is_group(old.chat_id)]
    for litter in postings.litter:
        yield _Tidy(case, litter)


def expiries(case: TableContext) -> list[float]:
    return [ping.at + PING_LIFE for ping in case.postings.pings]


class _Ping(TableErrand):
    def __init__(
        self, case: TableContext, chat: Chat, due: float, users: dict[TurnNotification, int]
    ) -> None:
        first, way = next(iter(users)), "mention" if is_group(chat.id) else "ping"
        super().__init__(case, f"{way} {first.seat} {first.line}", chat, Urgency.PING, due)
        self._users = users

    async def call(self) -> Call:
        by_seat = {notice.seat: user for notice, user in self._users.items()}
        first = self.case.table.players[next(iter(by_seat))]
        pen = self.case.pen(None if is_group(self.chat.id) else first.id)
        is_reminder = all(notice.is_reminder for notice in self._users)
        letter = table_messages.ping(pen, view_of(self.case.table), by_seat, is_reminder=is_reminder)
        return calls.send(self.chat, letter)

    def note(self, message_id: int | None) -> None:
        self.postings.told.update({notice.seat: notice for notice in self._users})
        if message_id:
            self.postings.pings.append(Ping(self.chat.id, message_id, self.case.now, list(self._users)))

    def fall_back(self) -> None:
        """The person is now known to be unreachable, so the notice comes up again as a mention."""


class _Tidy(TableErrand):
    def __init__(self, case: TableContext, litter: StaleMessage) -> None:
        urgency = Urgency.PANEL if litter.is_asked_for else Urgency.TIDYING
        super().__init__(
            case, f"tidy {litter.message_id}", Chat(litter.chat_id), urgency, case.table.updated_at
        )
        self._litter = litter

    async def call(self) -> Call:
        return calls.remove(self.chat.id, self._litter.message_id, is_stuck=self._litter.is_stuck)

    def note(self, message_id: int | None) -> None:
        self.postings.litter.remove(self._litter)

    def fall_back(self) -> None:
        if self._litter.is_stuck:
            self.finish(None)
        self._litter.is_stuck = True
