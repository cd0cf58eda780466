"""Answers to commands. They share a chat's budget, but are not stored: an old answer is of no use."""

from aiogram.types import ReplyParameters

from core.clock import Clock
from core.tables.table import Chat
from tgbot.letters import Letter
from tgbot.sending import errands
from tgbot.sending.errands import Call, Errand, Urgency

WORTH_SENDING_FOR = 120
WAITING_PER_CHAT = 5


class _Reply(Errand):
    def __init__(self, chat: Chat, urgency: Urgency, due: float, message_id: int | None) -> None:
        super().__init__(chat, urgency, due)
        self.message_id = message_id
        self.is_finished = False

    def finish(self, message_id: int | None) -> None:
        self.is_finished = True

    async def relocate(self, chat: Chat) -> None:
        self.finish(None)


class _Send(_Reply):
    def __init__(self, chat: Chat, due: float, letter: Letter, answering: int | None) -> None:
        super().__init__(chat, Urgency.REPLY, due, None)
        self._letter = letter
        self._answering = answering

    async def call(self) -> Call:
        reply = None
        if self._answering is not None:
            reply = ReplyParameters(message_id=self._answering, allow_sending_without_reply=True)
        # Whoever asked is looking, and the rest of a group need not hear it.
        is_silent = errands.is_group(self.chat.id)
        return errands.send(self.chat, self._letter, reply_parameters=reply, disable_notification=is_silent)

    async def relocate(self, chat: Chat) -> None:
        self.chat, self._answering = chat, None


class _Edit(_Reply):
    def __init__(self, chat: Chat, due: float, message_id: int, letter: Letter) -> None:
        super().__init__(chat, Urgency.REPLY, due, message_id)
        self._call = errands.edit(chat.id, message_id, letter)

    async def call(self) -> Call:
        return self._call


class _Remove(_Reply):
    message_id: int
    _is_stuck = False

    async def call(self) -> Call:
        return errands.remove(self.chat.id, self.message_id, is_stuck=self._is_stuck)

    def fall_back(self) -> None:
        self.is_finished, self._is_stuck = self._is_stuck, True


class Replies:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._waiting: dict[int, list[_Reply]] = {}

    def send(self, chat: Chat, letter: Letter, answering: int | None = None) -> None:
        self._add(_Send(chat, self._clock.now(), letter, answering))

    def edit(self, chat: Chat, message_id: int, letter: Letter) -> None:
        self._add(_Edit(chat, self._clock.now(), message_id, letter))

    def remove(self, chat: Chat, message_id: int) -> None:
        self._add(_Remove(chat, Urgency.TIDYING, self._clock.now(), message_id))

    def errands(self) -> list[Errand]:
        too_old = self._clock.now() - WORTH_SENDING_FOR
        self._waiting = {
            chat_id: left
            for chat_id, replies in self._waiting.items()
            if (left := [reply for reply in replies if not reply.is_finished and reply.due > too_old])
        }
        return [reply for replies in self._waiting.values() for reply in replies]

    def _add(self, reply: _Reply) -> None:
        """Only the latest word on a message is kept, and only the latest few answers to a flood."""
        waiting = self._waiting.get(reply.chat.id, [])
        kept = [
            other for other in waiting if other.message_id is None or other.message_id != reply.message_id
        ]
        self._waiting[reply.chat.id] = [*kept, reply][-WAITING_PER_CHAT:]
