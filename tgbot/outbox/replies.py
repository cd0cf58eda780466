"""Answers to commands and presses. They are not stored: an old answer is of no use."""

from core.clock import Clock
from core.tables.people.identity import PersonId
from core.tables.table import Chat
from tgbot.messages.builder import OutgoingMessage
from tgbot.outbox import calls
from tgbot.outbox.calls import Call, PendingCall, Priority

WORTH_SENDING_FOR = 120
WAITING_PER_PERSON = 3


class _Answer(PendingCall):
    def __init__(self, chat: Chat, priority: Priority, clock: Clock) -> None:
        super().__init__(chat, priority, due=0)
        self._clock = clock
        self._asked_at = clock.monotonic()
        self._is_finished = False

    @property
    def is_owed(self) -> bool:
        return not self._is_finished and self._clock.monotonic() - self._asked_at < WORTH_SENDING_FOR

    def finish(self, message_id: int | None) -> None:
        self._is_finished = True

    async def relocate(self, chat: Chat) -> None:
        self.finish(None)


class _Send(_Answer):
    def __init__(self, chat: Chat, clock: Clock, message: OutgoingMessage, answering: int | None) -> None:
        super().__init__(chat, Priority.REPLY, clock)
        self._message = message
        self._answering = answering

    async def call(self) -> Call:
        # Whoever asked is looking, and the rest of a group need not hear it.
        is_silent = calls.is_group(self.chat.id)
        return calls.send(self.chat, self._message, answering=self._answering, is_silent=is_silent)

    async def relocate(self, chat: Chat) -> None:
        self.chat, self._answering = chat, None


class _Edit(_Answer):
    def __init__(self, chat: Chat, clock: Clock, message_id: int, message: OutgoingMessage) -> None:
        super().__init__(chat, Priority.REPLY_IN_PLACE, clock)
        self._call = calls.edit(chat.id, message_id, message)

    async def call(self) -> Call:
        return self._call


class _Remove(_Answer):
    def __init__(self, chat: Chat, clock: Clock, message_id: int) -> None:
        super().__init__(chat, Priority.REPLY_IN_PLACE, clock)
        self._message_id = message_id
        self._is_stuck = False

    async def call(self) -> Call:
        return calls.remove(self.chat.id, self._message_id, is_stuck=self._is_stuck)

    def fall_back(self) -> None:
        if self._is_stuck:
            self.finish(None)
        self._is_stuck = True


class Replies:
    """People take turns, and only the latest few answers to each are kept, so a flood delays only itself."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._by_asker: dict[tuple[int, PersonId], list[_Send]] = {}
        self._by_message: dict[tuple[int, int], _Answer] = {}

    def send(
        self, chat: Chat, asker: PersonId, message: OutgoingMessage, answering: int | None = None
    ) -> None:
        waiting = self._by_asker.pop((chat.id, asker), [])
        self._line_up((chat.id, asker), [*waiting, _Send(chat, self._clock, message, answering)])

    def edit(self, chat: Chat, message_id: int, message: OutgoingMessage) -> None:
        """Only the latest word on a message is kept."""
        self._by_message[chat.id, message_id] = _Edit(chat, self._clock, message_id, message)

    def remove(self, chat: Chat, message_id: int) -> None:
        self._by_message[chat.id, message_id] = _Remove(chat, self._clock, message_id)

    def pending_calls(self) -> list[PendingCall]:
        """Each person's next answer, with whoever has asked or been answered last at the end."""
        self._by_message = {key: answer for key, answer in self._by_message.items() if answer.is_owed}
        for key, waiting in list(self._by_asker.items()):
            if not waiting[0].is_owed:
                self._line_up(key, self._by_asker.pop(key))
        return [*self._by_message.values(), *(waiting[0] for waiting in self._by_asker.values())]

    def _line_up(self, key: tuple[int, PersonId], answers: list[_Send]) -> None:
        if owed := [answer for answer in answers if answer.is_owed]:
            self._by_asker[key] = owed[-WAITING_PER_PERSON:]
