"""Planning the calls that keep a table's one message in its group up to date."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from core.tables.evenings.view import evening_view
from core.tables.history.archive import Archive
from core.tables.table import OPEN_STAGES, Stage
from core.tables.view import view_of
from tgbot.messages import tables as table_messages
from tgbot.messages.builder import OutgoingMessage
from tgbot.outbox import requests
from tgbot.outbox.calls import Priority
from tgbot.outbox.planning.base import PlannedCall, TableContext
from tgbot.outbox.planning.result import replaces_table_message
from tgbot.outbox.state import SentMessages, StaleMessage, TableMessage

BETWEEN_GAME_EDITS = 10
# A message whose edit has been refused for so long may be gone, whatever words Telegram has for that.
REPLACED_AFTER = 30


def calls(context: TableContext) -> Iterator[PlannedCall]:
    """Plan to post the message if the group has none, and otherwise to edit it or bring it down."""
    chat, shown, stage = context.group, context.sent.table_message, context.table.stage
    if chat is None or (replaces_table_message(context) and not context.sent.result_told):
        return
    is_open = stage in OPEN_STAGES
    if shown is None or shown.chat_id != chat.id:
        if is_open:
            yield Post(context, chat, Priority.ANNOUNCEMENT, context.table.updated_at)
        return

    priority = edit_priority(shown.stage, stage)
    due = shown.at + (BETWEEN_GAME_EDITS if priority is Priority.GAME_EDIT else 0)
    post = Post(context, chat, Priority.ANNOUNCEMENT, due)
    if is_open and (shown.message_id is None or post.retry.waited >= REPLACED_AFTER):
        yield post
    elif shown.message_id is not None:
        if is_open and max(shown.message_id, shown.below) < chat.below:
            yield BringDown(context, chat, Priority.REPLY, 0, shown)
        # After an evening's first table even an ended message changes, as it has the evening's buttons.
        if shown.stage in OPEN_STAGES or context.table.follows:
            yield Edit(context, chat, priority, due, shown)


def edit_priority(shown: Stage, stage: Stage) -> Priority:
    """Return the priority of an edit that takes a message from one stage to another, or the same."""
    if shown is not stage:
        # The deal and the end change the buttons, so they do not wait as other edits do.
        return Priority.ANNOUNCEMENT
    return Priority.GAME_EDIT if stage is Stage.PLAYING else Priority.LOBBY_EDIT


@dataclass(frozen=True)
class _Write(PlannedCall):
    """Puts the table as it is now into its message."""

    waits_out_mute = True

    @property
    def key(self) -> str:
        # A new stage, a command or a change in the bot's rights makes a new key, and so a try at once.
        return f"write {self.context.table.stage} {self.chat.id} {self.chat.below} {self.chat.redraws}"

    @cached_property
    def content(self) -> OutgoingMessage:
        """The message's text and buttons."""
        table = self.context.table
        return table_messages.table_message(self.context.builder(), view_of(table), evening_view(table))

    def digest(self) -> str:
        """Hash the content and its place."""
        return self.context.digest(lambda: self.content, replace(self.chat, below=0))

    def is_needed(self) -> bool:
        shown = self.context.sent.table_message
        return shown is None or not shown.digest or shown.digest != self.digest()

    def _written(self, message_id: int | None, below: int, now: float, posted_at: float) -> TableMessage:
        stage = self.context.table.stage
        return TableMessage(self.chat.id, message_id, self.digest(), stage, now, below, posted_at)


@dataclass(frozen=True)
class Post(_Write):
    """Sends the table's message anew, which makes any earlier one stale. Only a new lobby makes a sound."""

    async def request(self, archive: Archive) -> requests.Request:
        is_new_lobby = self.context.sent.table_message is None and self.context.table.stage is Stage.LOBBY
        return requests.send(self.chat, self.content, is_silent=not is_new_lobby)

    def after_finish(self, sent: SentMessages, message_id: int | None, now: float) -> SentMessages:
        old = sent.table_message
        old_id = old.message_id if old and old.chat_id == self.chat.id else None
        if message_id and old_id:
            stale = StaleMessage(self.chat.id, old_id, is_asked_for=self.priority.is_reply)
            sent = replace(sent, stale=(*sent.stale, stale))
        posted_at = old.posted_at if old and not message_id else now
        return replace(
            sent, table_message=self._written(message_id or old_id, self.chat.below, now, posted_at)
        )


@dataclass(frozen=True)
class BringDown(Post):
    """Posts the message again at the end of the chat, in reply to a command.

    While this waits among the replies, the old message is still edited.
    """

    waits_out_mute = False

    shown: TableMessage

    @property
    def key(self) -> str:
        return f"bring down: {super().key}"

    def is_needed(self) -> bool:
        return True

    def after_finish(self, sent: SentMessages, message_id: int | None, now: float) -> SentMessages:
        if message_id:
            return super().after_finish(sent, message_id, now)
        return replace(sent, table_message=replace(self.shown, below=self.chat.below))


@dataclass(frozen=True)
class Edit(_Write):
    """Edits the table's message where it stands."""

    shown: TableMessage

    async def request(self, archive: Archive) -> requests.Request:
        assert self.shown.message_id
        return requests.edit(self.chat.id, self.shown.message_id, self.content)

    def after_finish(self, sent: SentMessages, message_id: int | None, now: float) -> SentMessages:
        shown = self.shown
        return replace(sent, table_message=self._written(shown.message_id, shown.below, now, shown.posted_at))

    def after_fall_back(self, sent: SentMessages, now: float) -> SentMessages:
        """Return sent messages in which the message is gone, so that it is posted anew."""
        return replace(sent, table_message=replace(self.shown, message_id=None, digest="", at=0))
