"""Planning the private word to a group's regulars that a table has opened."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from core.tables.history.archive import Archive
from core.tables.notifications.outbox import Call
from core.tables.people.identity import telegram_id
from core.tables.table import Chat, Stage
from core.tables.view import view_of
from tgbot.messages import tables as table_messages
from tgbot.outbox import requests
from tgbot.outbox.calls import Priority
from tgbot.outbox.planning.base import PlannedCall, TableContext
from tgbot.outbox.state import SentMessages

# Whoever is reading the group has time to sit down untold.
TOLD_AFTER = 5


def calls(context: TableContext) -> Iterator[PlannedCall]:
    """Plan a message for each regular who is to hear of this lobby, and has no seat in it yet."""
    if context.table.stage is not Stage.LOBBY:
        return
    for call in context.regulars:
        user = telegram_id(call.person)
        if user and context.profile(call.person).reachable and context.table.seat_of(call.person) is None:
            due = context.held_back(call.person, call.at + TOLD_AFTER)
            planned = TellRegular(context, Chat(user), Priority.ANNOUNCEMENT, due, call)
            if planned.key not in context.sent.alerts_told:
                yield planned


@dataclass(frozen=True)
class TellRegular(PlannedCall):
    """Tells one regular of the table."""

    call: Call

    @property
    def key(self) -> str:
        return f"opened {self.call.number}"

    async def request(self, archive: Archive) -> requests.Request:
        table, builder = self.context.table, self.context.builder(self.call.person)
        assert table.chat
        message = table_messages.opened(builder, view_of(table), table.chat.id, self.call.group_title)
        return requests.send(self.chat, message)

    def after_finish(self, sent: SentMessages, message_id: int | None, now: float) -> SentMessages:
        return replace(sent, alerts_told=sent.alerts_told | {self.key})
