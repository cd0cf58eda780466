"""Keeping a table's one message true, and telling its result."""

from collections.abc import Iterator
from functools import cached_property
from hashlib import blake2b

from msgspec.structs import replace

from core.engine.seats import Seat
from core.tables.archive import EVENING
from core.tables.notices import is_told_privately
from core.tables.people import telegram_id
from core.tables.table import OPEN_STAGES, Chat, Stage
from core.tables.view import view_of
from tgbot import table_letters
from tgbot.letters import Letter
from tgbot.sending import errands
from tgbot.sending.errands import Call, Errand, Urgency
from tgbot.sending.postings import Board, Case, Litter, TableErrand

BETWEEN_EDITS_IN_PLAY = 10
BETWEEN_TRIES_WHEN_SILENCED = 300


def board_errands(case: Case) -> Iterator[Errand]:
    chat, board, stage = case.group, case.postings.board, case.table.stage
    if chat is None:
        return
    if board and board.chat_id != chat.id:
        board = None
    if board is None:
        if stage in OPEN_STAGES:
            yield _Post(case, chat, Urgency.NEWS, case.table.updated_at)
        return

    is_routine = board.stage is stage is Stage.PLAYING
    due = board.at + (BETWEEN_EDITS_IN_PLAY if is_routine else 0)
    if board.message_id is None:
        if stage in OPEN_STAGES:
            yield _Post(case, chat, Urgency.REPLY, due)
    elif board.message_id < chat.below and stage in OPEN_STAGES:
        yield _Post(case, chat, Urgency.REPLY, board.at)
    elif board.stage in OPEN_STAGES:
        # The deal and the end change the buttons, so they do not wait as other edits do.
        urgency = Urgency.ROUTINE if is_routine else Urgency.EDIT if board.stage is stage else Urgency.NEWS
        yield _Edit(case, chat, urgency, max(due, case.postings.silenced_until), board.message_id)


def result_errands(case: Case) -> Iterator[Errand]:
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
    @cached_property
    def letter(self) -> Letter:
        return table_letters.board(self.case.pen(), view_of(self.case.table))

    @cached_property
    def digest(self) -> str:
        keyboard = self.letter.keyboard and self.letter.keyboard.model_dump_json(exclude_none=True)
        return blake2b(f"{self.chat} {self.letter.html} {keyboard}".encode(), digest_size=12).hexdigest()

    def is_needed(self) -> bool:
        return self.postings.board is None or self.postings.board.digest != self.digest

    def note(self, message_id: int | None) -> None:
        now = self.case.tables.clock.now()
        self.postings.board = Board(self.chat.id, message_id, self.digest, self.case.table.stage, now)


class _Post(_Write):
    async def call(self) -> Call:
        is_new_lobby = self.postings.board is None and self.case.table.stage is Stage.LOBBY
        return errands.send(self.chat, self.letter, disable_notification=not is_new_lobby)

    def finish(self, message_id: int | None) -> None:
        old = self.postings.board
        old_id = old.message_id if old and old.chat_id == self.chat.id else None
        if message_id and old_id:
            self.postings.litter.append(Litter(self.chat.id, old_id))
        self.note(message_id or old_id)


class _Edit(_Write):
    def __init__(self, case: Case, chat: Chat, urgency: Urgency, due: float, message_id: int) -> None:
        super().__init__(case, chat, urgency, due)
        self._message_id = message_id

    async def call(self) -> Call:
        return errands.edit(self.chat.id, self._message_id, self.letter)

    def finish(self, message_id: int | None) -> None:
        self.note(self._message_id)

    def skip(self) -> None:
        _put_off_if_ended(self)

    def fall_back(self) -> None:
        """The message is gone, so whatever it said has to be posted anew."""
        assert self.postings.board
        self.postings.board = replace(self.postings.board, message_id=None, digest="", at=0)


class _Result(TableErrand):
    def __init__(self, case: Case, chat: Chat, seat: Seat | None) -> None:
        super().__init__(case, chat, Urgency.NEWS, max(case.table.updated_at, case.postings.silenced_until))
        self._seat = seat

    async def call(self) -> Call:
        table = self.case.table
        ending = await self.case.tables.archive.ending(table)
        pen = self.case.pen(None if self._seat is None else table.players[self._seat].id)
        return errands.send(self.chat, table_letters.result(pen, view_of(table), ending))

    def skip(self) -> None:
        _put_off_if_ended(self)

    def finish(self, message_id: int | None) -> None:
        if self._seat is None:
            self.postings.result_told = True
        else:
            self.postings.result_told_to.add(self._seat)


def _put_off_if_ended(errand: TableErrand) -> None:
    """An open table is redrawn when the bot may write again. An ended one has to keep trying."""
    ended_at, now = errand.case.table.ended_at, errand.case.now
    if ended_at is not None and now < ended_at + EVENING:
        errand.postings.silenced_until = now + BETWEEN_TRIES_WHEN_SILENCED
    else:
        errand.finish(None)
