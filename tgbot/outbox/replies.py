"""The queue of replies to commands and presses. It is not stored, since an old reply is of no use."""

from core.clock import Clock
from core.tables.people.identity import PersonId
from core.tables.table import Chat
from tgbot.messages.builder import OutgoingMessage
from tgbot.outbox import requests
from tgbot.outbox.calls import PendingCall, Priority
from tgbot.outbox.requests import Request, is_group
from tgbot.outbox.retries import Retry

WORTH_SENDING_FOR = 120
WAITING_PER_PERSON = 3


class _Reply(PendingCall):
    """A call that somebody asked for, which is dropped if it has to wait too long."""

    def __init__(self, chat: Chat, priority: Priority, clock: Clock) -> None:
        super().__init__(chat, priority, due=0, retry=Retry())
        self._clock = clock
        self._asked_at = clock.monotonic()
        self._is_finished = False

    @property
    def is_pending(self) -> bool:
        return not self._is_finished and self._clock.monotonic() - self._asked_at < WORTH_SENDING_FOR

    def finish(self, message_id: int | None) -> None:
        self._is_finished = True

    def postpone(self, retry: Retry) -> None:
        self.retry, self.due = retry, retry.at

    def fall_back(self) -> None:
        self.finish(None)

    async def relocate(self, chat: Chat) -> None:
        self.finish(None)


class _Send(_Reply):
    def __init__(self, chat: Chat, clock: Clock, message: OutgoingMessage, reply_to: int | None) -> None:
        super().__init__(chat, Priority.REPLY, clock)
        self._message = message
        self._reply_to = reply_to

    async def request(self) -> Request:
        # Whoever asked is looking, and the rest of a group need not hear it.
        is_silent = is_group(self.chat.id)
        return requests.send(self.chat, self._message, reply_to=self._reply_to, is_silent=is_silent)

    async def relocate(self, chat: Chat) -> None:
        self.chat, self._reply_to = chat, None


class _Edit(_Reply):
    def __init__(self, chat: Chat, clock: Clock, message_id: int, message: OutgoingMessage) -> None:
        super().__init__(chat, Priority.REPLY_IN_PLACE, clock)
        self._request = requests.edit(chat.id, message_id, message)

    async def request(self) -> Request:
        return self._request


class _Delete(_Reply):
    def __init__(self, chat: Chat, clock: Clock, message_id: int) -> None:
        super().__init__(chat, Priority.REPLY_IN_PLACE, clock)
        self._message_id = message_id
        self._is_stuck = False

    async def request(self) -> Request:
        return requests.delete(self.chat.id, self._message_id, buttons_only=self._is_stuck)

    def fall_back(self) -> None:
        if self._is_stuck:
            self.finish(None)
        self._is_stuck = True


class Replies:
    """The replies that wait to be sent.

    People take turns, and only the latest few replies to each are kept, so a flood delays only itself.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._by_asker: dict[tuple[int, PersonId], list[_Send]] = {}
        self._by_message: dict[tuple[int, int], _Reply] = {}

    def send(
        self, chat: Chat, asker: PersonId, message: OutgoingMessage, reply_to: int | None = None
    ) -> None:
        """Queue a new message."""
        waiting = self._by_asker.pop((chat.id, asker), [])
        self._line_up((chat.id, asker), [*waiting, _Send(chat, self._clock, message, reply_to)])

    def edit(self, chat: Chat, message_id: int, message: OutgoingMessage) -> None:
        """Queue an edit, in place of whatever was waiting for that message."""
        self._by_message[chat.id, message_id] = _Edit(chat, self._clock, message_id, message)

    def delete(self, chat: Chat, message_id: int) -> None:
        """Queue a deletion, in place of whatever was waiting for that message."""
        self._by_message[chat.id, message_id] = _Delete(chat, self._clock, message_id)

    def pending(self) -> list[PendingCall]:
        """Return the edits and deletions, and each person's next message, the longest waiting first."""
        self._by_message = {key: reply for key, reply in self._by_message.items() if reply.is_pending}
        for key, waiting in list(self._by_asker.items()):
            if not waiting[0].is_pending:
                self._line_up(key, self._by_asker.pop(key))
        return [*self._by_message.values(), *(waiting[0] for waiting in self._by_asker.values())]

    def _line_up(self, key: tuple[int, PersonId], replies: list[_Send]) -> None:
        """Put a person's replies at the back of the queue."""
        if pending := [reply for reply in replies if reply.is_pending]:
            self._by_asker[key] = pending[-WAITING_PER_PERSON:]
