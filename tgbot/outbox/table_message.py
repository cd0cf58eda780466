"""Keeping a table's one message true, and telling its result."""

from collections.abc import Iterator
from hashlib import blake2b

from msgspec.structs import replace

from core.engine.seats import Seat
from core.tables.notifications.turns import is_told_privately
from core.tables.people.identity import telegram_id
from core.tables.table import OPEN_STAGES, Chat, Stage
from core.tables.view import view_of
from tgbot.messages import tables as table_messages
from tgbot.messages.builder import OutgoingMessage
from tgbot.outbox import calls
from tgbot.outbox.calls import Call, Priority
from tgbot.outbox.state import StaleMessage, TableCall, TableContext, TableMessage

BETWEEN_EDITS_IN_PLAY = 10
REPLACED_AFTER = 30
"""A message whose edit has been refused for so long may be gone, whatever words Telegram has for that."""


def table_message_calls(context: TableContext) -> Iterator[TableCall]:
    chat, shown, stage = context.group, context.sent.table_message, context.table.stage
    if chat is None:
        return
    is_open = stage in OPEN_STAGES
    if shown is None or shown.chat_id != chat.id:
        if is_open:
            yield _Post(context, chat, Priority.ANNOUNCEMENT, context.table.updated_at)
        return

    is_routine = shown.stage is stage is Stage.PLAYING
    due = shown.at + (BETWEEN_EDITS_IN_PLAY if is_routine else 0)
    post = _Post(context, chat, Priority.ANNOUNCEMENT, due)
    if shown.message_id is None or (is_open and post.retry.waited >= REPLACED_AFTER):
        if is_open:
            yield post
        return
    if is_open and max(shown.message_id, shown.below) < chat.below:
        yield _BringDown(context, chat, shown)
    if shown.stage in OPEN_STAGES:
        # The deal and the end change the buttons, so they do not wait as other edits do.
        priority = (
            Priority.GAME_EDIT
            if is_routine
            else Priority.LOBBY_EDIT
            if shown.stage is stage
            else Priority.ANNOUNCEMENT
        )
        yield _Edit(context, chat, priority, due, shown)


def result_calls(context: TableContext) -> Iterator[TableCall]:
    """With no group, the result goes to those who did not see the game end."""
    table, sent = context.table, context.sent
    if table.stage is not Stage.OVER or sent.result_told:
        return
    if table.chat:
        yield _Result(context, table.chat, None)
        return
    owed = [
        _Result(context, Chat(user), seat)
        for seat, player in enumerate(table.players)
        if (user := telegram_id(player.id)) and seat not in sent.result_told_to and not player.watching
        if is_told_privately(table, context.profile(player.id))
    ]
    sent.result_told = not owed
    yield from owed


class _Write(TableCall):
    """Puts the table as it is now into its message."""

    outlasts_silence = True
    _name = "shown"

    def __init__(self, context: TableContext, chat: Chat, priority: Priority, due: float) -> None:
        # A new stage, a command or a change in the bot's rights is worth a try at once.
        key = f"{self._name} {context.table.stage} {chat.id} {chat.below} {chat.redraws}"
        super().__init__(context, key, chat, priority, due)
        self._message: OutgoingMessage | None = None
        self._digest = ""

    def write(self) -> OutgoingMessage:
        if self._message is None:
            self._message = message = table_messages.table_message(
                self.context.builder(), view_of(self.context.table)
            )
            keyboard = message.keyboard and message.keyboard.model_dump_json(exclude_none=True)
            shown = f"{self.context.run} {replace(self.chat, below=0)} {message.html} {keyboard}"
            self._digest = blake2b(shown.encode(), digest_size=12).hexdigest()
        return self._message

    def is_needed(self) -> bool:
        self.write()
        return self.sent.table_message is None or self.sent.table_message.digest != self._digest

    def note_written(self, message_id: int | None, below: int) -> None:
        now, stage = self.context.tables.clock.now(), self.context.table.stage
        self.sent.table_message = TableMessage(self.chat.id, message_id, self._digest, stage, now, below)


class _Post(_Write):
    async def call(self) -> Call:
        is_new_lobby = self.sent.table_message is None and self.context.table.stage is Stage.LOBBY
        return calls.send(self.chat, self.write(), is_silent=not is_new_lobby)

    def note(self, message_id: int | None) -> None:
        old = self.sent.table_message
        old_id = old.message_id if old and old.chat_id == self.chat.id else None
        if message_id and old_id:
            self.sent.stale.append(StaleMessage(self.chat.id, old_id, is_asked_for=self.priority.is_reply))
        self.note_written(message_id or old_id, self.chat.below)


class _BringDown(_Post):
    """An answer to a command. While it waits among the replies, the old message is still edited."""

    outlasts_silence = False
    _name = "bring down"

    def __init__(self, context: TableContext, chat: Chat, shown: TableMessage) -> None:
        super().__init__(context, chat, Priority.REPLY, due=0)
        self._shown = shown

    def is_needed(self) -> bool:
        return True

    def note(self, message_id: int | None) -> None:
        if message_id:
            super().note(message_id)
        else:
            self.sent.table_message = replace(self._shown, below=self.chat.below)


class _Edit(_Write):
    def __init__(
        self, context: TableContext, chat: Chat, priority: Priority, due: float, shown: TableMessage
    ) -> None:
        super().__init__(context, chat, priority, due)
        self._shown = shown

    async def call(self) -> Call:
        assert self._shown.message_id
        return calls.edit(self.chat.id, self._shown.message_id, self.write())

    def note(self, message_id: int | None) -> None:
        self.note_written(self._shown.message_id, self._shown.below)

    def fall_back(self) -> None:
        """The message is gone, so whatever it said has to be posted anew."""
        self.sent.table_message = replace(self._shown, message_id=None, digest="", at=0)


class _Result(TableCall):
    outlasts_silence = True

    def __init__(self, context: TableContext, chat: Chat, seat: Seat | None) -> None:
        key = "result" if seat is None else f"result {seat}"
        super().__init__(
            context,
            key,
            chat,
            Priority.ANNOUNCEMENT,
            max(context.table.updated_at, context.sent.silenced_until),
        )
        self._seat = seat

    async def call(self) -> Call:
        table = self.context.table
        ending = await self.context.tables.archive.ending(table)
        builder = self.context.builder(None if self._seat is None else table.players[self._seat].id)
        return calls.send(self.chat, table_messages.result(builder, view_of(table), ending))

    def note(self, message_id: int | None) -> None:
        if self._seat is None:
            self.sent.result_told = True
        else:
            self.sent.result_told_to.add(self._seat)
