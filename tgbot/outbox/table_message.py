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
from tgbot.outbox.calls import Call, Urgency
from tgbot.outbox.state import Board, StaleMessage, TableContext, TableErrand

BETWEEN_EDITS_IN_PLAY = 10
REPLACED_AFTER = 30
"""A message whose edit has been refused for so long may be gone, whatever words Telegram has for that."""


def board_errands(case: TableContext) -> Iterator[TableErrand]:
    chat, board, stage = case.group, case.postings.board, case.table.stage
    if chat is None:
        return
    is_open = stage in OPEN_STAGES
    if board is None or board.chat_id != chat.id:
        if is_open:
            yield _Post(case, chat, Urgency.NEWS, case.table.updated_at)
        return

    is_routine = board.stage is stage is Stage.PLAYING
    due = board.at + (BETWEEN_EDITS_IN_PLAY if is_routine else 0)
    post = _Post(case, chat, Urgency.NEWS, due)
    if board.message_id is None or (is_open and post.retry.waited >= REPLACED_AFTER):
        if is_open:
            yield post
        return
    if is_open and max(board.message_id, board.below) < chat.below:
        yield _BringDown(case, chat, board)
    if board.stage in OPEN_STAGES:
        # The deal and the end change the buttons, so they do not wait as other edits do.
        urgency = Urgency.ROUTINE if is_routine else Urgency.EDIT if board.stage is stage else Urgency.NEWS
        yield _Edit(case, chat, urgency, due, board)


def result_errands(case: TableContext) -> Iterator[TableErrand]:
    """With no group, the result goes to those who did not see the game end."""
    table, postings = case.table, case.postings
    if table.stage is not Stage.OVER or postings.result_told:
        return
    if table.chat:
        yield _Result(case, table.chat, None)
        return
    owed = [
        _Result(case, Chat(user), seat)
        for seat, player in enumerate(table.players)
        if (user := telegram_id(player.id)) and seat not in postings.result_told_to and not player.watching
        if is_told_privately(table, case.profile(player.id))
    ]
    postings.result_told = not owed
    yield from owed


class _Write(TableErrand):
    """Puts the table as it is now into its message."""

    outlasts_silence = True
    _name = "board"

    def __init__(self, case: TableContext, chat: Chat, urgency: Urgency, due: float) -> None:
        # A new stage, a command or a change in the bot's rights is worth a try at once.
        key = f"{self._name} {case.table.stage} {chat.id} {chat.below} {chat.redraws}"
        super().__init__(case, key, chat, urgency, due)
        self._letter: OutgoingMessage | None = None
        self._digest = ""

    def write(self) -> OutgoingMessage:
        if self._letter is None:
            self._letter = letter = table_messages.board(self.case.pen(), view_of(self.case.table))
            keyboard = letter.keyboard and letter.keyboard.model_dump_json(exclude_none=True)
            shown = f"{self.case.run} {replace(self.chat, below=0)} {letter.html} {keyboard}"
            self._digest = blake2b(shown.encode(), digest_size=12).hexdigest()
        return self._letter

    def is_needed(self) -> bool:
        self.write()
        return self.postings.board is None or self.postings.board.digest != self._digest

    def note_written(self, message_id: int | None, below: int) -> None:
        now, stage = self.case.tables.clock.now(), self.case.table.stage
        self.postings.board = Board(self.chat.id, message_id, self._digest, stage, now, below)


class _Post(_Write):
    async def call(self) -> Call:
        is_new_lobby = self.postings.board is None and self.case.table.stage is Stage.LOBBY
        return calls.send(self.chat, self.write(), is_silent=not is_new_lobby)

    def note(self, message_id: int | None) -> None:
        old = self.postings.board
        old_id = old.message_id if old and old.chat_id == self.chat.id else None
        if message_id and old_id:
            self.postings.litter.append(
                StaleMessage(self.chat.id, old_id, is_asked_for=self.urgency.is_answer)
            )
        self.note_written(message_id or old_id, self.chat.below)


class _BringDown(_Post):
    """An answer to a command. While it waits among the replies, the old message is still edited."""

    outlasts_silence = False
    _name = "bring down"

    def __init__(self, case: TableContext, chat: Chat, board: Board) -> None:
        super().__init__(case, chat, Urgency.REPLY, due=0)
        self._board = board

    def is_needed(self) -> bool:
        return True

    def note(self, message_id: int | None) -> None:
        if message_id:
            super().note(message_id)
        else:
            self.postings.board = replace(self._board, below=self.chat.below)


class _Edit(_Write):
    def __init__(self, case: TableContext, chat: Chat, urgency: Urgency, due: float, board: Board) -> None:
        super().__init__(case, chat, urgency, due)
        self._board = board

    async def call(self) -> Call:
        assert self._board.message_id
        return calls.edit(self.chat.id, self._board.message_id, self.write())

    def note(self, message_id: int | None) -> None:
        self.note_written(self._board.message_id, self._board.below)

    def fall_back(self) -> None:
        """The message is gone, so whatever it said has to be posted anew."""
        self.postings.board = replace(self._board, message_id=None, digest="", at=0)


class _Result(TableErrand):
    outlasts_silence = True

    def __init__(self, case: TableContext, chat: Chat, seat: Seat | None) -> None:
        key = "result" if seat is None else f"result {seat}"
        super().__init__(
            case, key, chat, Urgency.NEWS, max(case.table.updated_at, case.postings.silenced_until)
        )
        self._seat = seat

    async def call(self) -> Call:
        table = self.case.table
        ending = await self.case.tables.archive.ending(table)
        pen = self.case.pen(None if self._seat is None else table.players[self._seat].id)
        return calls.send(self.chat, table_messages.result(pen, view_of(table), ending))

    def note(self, message_id: int | None) -> None:
        if self._seat is None:
            self.postings.result_told = True
        else:
            self.postings.result_told_to.add(self._seat)
