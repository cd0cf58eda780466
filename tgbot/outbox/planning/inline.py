"""Planning the edits of a table's inline messages, each of which is all that its chat gets."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b

from msgspec.structs import replace

from core.i18n import language_for, texts_in
from core.tables.evenings.view import evening_view
from core.tables.history.archive import Archive
from core.tables.sharing import InlineMessage
from core.tables.table import Chat, Stage, Table
from core.tables.view import view_of
from tgbot.messages import evenings as evening_messages
from tgbot.messages import inline as inline_messages
from tgbot.messages import tables as table_messages
from tgbot.messages.builder import MessageBuilder, OutgoingMessage
from tgbot.outbox import requests
from tgbot.outbox.calls import Priority
from tgbot.outbox.planning.base import PlannedCall, TableContext
from tgbot.outbox.planning.table_message import BETWEEN_GAME_EDITS, edit_priority
from tgbot.outbox.rate_limit import SECOND
from tgbot.outbox.state import InlineEdit, SentMessages

# Telegram's ids have at most 52 bits, so no group has one from here down.
_FIRST_MADE_UP_ID = -(1 << 53)


def calls(context: TableContext) -> Iterator[PlannedCall]:
    """Plan an edit of each inline message that stands, unless a later table has taken them over."""
    table = context.table
    if table.next_table is not None:
        return
    for place, message in enumerate(table.sharing.inline_messages):
        chat, last = chat_of(table, message), context.sent.inline_edits.get(place)
        if last is None:
            yield EditInline(context, chat, Priority.ANNOUNCEMENT, 0, place)
        elif not last.is_gone:
            priority = edit_priority(last.stage, table.stage)
            due = last.at + (BETWEEN_GAME_EDITS if priority is Priority.GAME_EDIT else SECOND)
            yield EditInline(context, chat, priority, due, place)


def chat_of(table: Table, message: InlineMessage) -> Chat:
    """Return the chat whose limits the message's edits count towards. Any might be a group, so all are.

    Until a press tells the chat, all such messages of one host are taken to share one.
    """
    if message.group:
        return Chat(message.group)
    name = message.chat_instance or (table.players[0].id if table.players else message.id)
    return Chat(_FIRST_MADE_UP_ID - int.from_bytes(blake2b(name.encode(), digest_size=6).digest()))


@dataclass(frozen=True)
class EditInline(PlannedCall):
    """Puts the table as it is now into one inline message."""

    waits_out_mute = True

    place: int

    @property
    def key(self) -> str:
        return f"inline {self.place} {self.context.table.stage}"

    def is_needed(self) -> bool:
        last = self.context.sent.inline_edits.get(self.place)
        return last is None or not last.digest or last.digest != self.digest()

    def digest(self) -> str:
        """Hash what the content depends on."""
        table = self.context.table
        return self.context.digest(lambda: self._table_message, table.id, table.names, table.is_evening_over)

    async def request(self, archive: Archive) -> requests.Request:
        table, content = self.context.table, await self._content(archive)
        if table.is_evening_over:
            content = inline_messages.with_fresh_start(self._builder, content, table.id)
        return requests.edit_inline(self._message.id, content)

    def after_finish(self, sent: SentMessages, message_id: int | None, now: float) -> SentMessages:
        return self._noted(sent, InlineEdit(self.digest(), self.context.table.stage, now))

    def after_fall_back(self, sent: SentMessages, now: float) -> SentMessages:
        """Return sent messages in which the message is gone. Only a person could post another."""
        return self._noted(sent, InlineEdit("", self.context.table.stage, now, is_gone=True))

    @property
    def _message(self) -> InlineMessage:
        return self.context.table.sharing.inline_messages[self.place]

    @property
    def _builder(self) -> MessageBuilder:
        return MessageBuilder(
            texts_in(language_for(self._message.language)), self.context.links, in_private=False
        )

    @cached_property
    def _table_message(self) -> OutgoingMessage:
        table = self.context.table
        return table_messages.table_message(self._builder, view_of(table), evening_view(table))

    async def _content(self, archive: Archive) -> OutgoingMessage:
        table, builder = self.context.table, self._builder
        if table.has_podium and table.evening:
            return evening_messages.podium(
                builder, evening_view(table), await archive.best_moments(table.evening)
            )
        if table.stage is not Stage.OVER:
            return self._table_message
        # Ratings outside a group are each person's own, so none is shown.
        return table_messages.result(
            builder, view_of(table), await archive.ending(table), (), evening_view(table)
        )

    def _noted(self, sent: SentMessages, edit: InlineEdit) -> SentMessages:
        return replace(sent, inline_edits=sent.inline_edits | {self.place: edit})
