"""Planning the deletion of stale messages."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from core.tables.history.archive import Archive
from core.tables.table import Chat
from tgbot.outbox import requests
from tgbot.outbox.calls import Priority
from tgbot.outbox.planning.base import PlannedCall, TableContext
from tgbot.outbox.requests import is_group
from tgbot.outbox.state import SentMessages, StaleMessage


def calls(context: TableContext) -> Iterator[PlannedCall]:
    """Plan a deletion for each stale message."""
    for message in context.sent.stale:
        priority = Priority.REPLY_IN_PLACE if message.is_asked_for else Priority.DELETION
        yield DeleteStale(context, Chat(message.chat_id), priority, context.table.updated_at, message)


def drop_unreachable(context: TableContext) -> SentMessages:
    """Forget the stale messages in a group that the bot has lost, or that has a new id."""
    group_id = context.group.id if context.group else None
    reachable = (old for old in context.sent.stale if old.chat_id == group_id or not is_group(old.chat_id))
    return replace(context.sent, stale=tuple(reachable))


@dataclass(frozen=True)
class DeleteStale(PlannedCall):
    """Deletes a stale message, or failing that its buttons."""

    message: StaleMessage

    @property
    def key(self) -> str:
        return f"delete {self.message.message_id}"

    async def request(self, archive: Archive) -> requests.Request:
        return requests.delete(self.chat.id, self.message.message_id, buttons_only=self.message.buttons_only)

    def after_finish(self, sent: SentMessages, message_id: int | None, now: float) -> SentMessages:
        return replace(sent, stale=tuple(old for old in sent.stale if old != self.message))

    def after_fall_back(self, sent: SentMessages, now: float) -> SentMessages:
        if self.message.buttons_only:
            return self.after_finish(sent, None, now)
        stripped = replace(self.message, buttons_only=True)
        return replace(sent, stale=tuple(stripped if old == self.message else old for old in sent.stale))
