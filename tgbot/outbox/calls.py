"""What the sender queues: a call that waits to be made, and its priority."""

from abc import ABC, abstractmethod
from enum import IntEnum

from core.tables.table import Chat
from tgbot.outbox.requests import Request
from tgbot.outbox.retries import Retry


class Priority(IntEnum):
    """The kinds of call, in the order in which they are made."""

    TURN = 0
    """A turn notification."""
    ANNOUNCEMENT = 1
    """A new lobby, a deal, a game's end, a result or an alert."""
    REPLY_IN_PLACE = 2
    """An edit or a deletion that somebody asked for, as by a tap in /settings."""
    REPLY = 3
    """A new message that somebody asked for."""
    DELETION = 4
    """The deletion of a stale message."""
    LOBBY_EDIT = 5
    GAME_EDIT = 6

    @property
    def is_reply(self) -> bool:
        """Whether anybody in a chat can bring such calls about at will."""
        return self in (Priority.REPLY_IN_PLACE, Priority.REPLY)


class PendingCall(ABC):
    """A call to the Bot API that waits to be made, with a method for each way in which it can end."""

    waits_out_mute = False
    """Whether the call is still worth making once a muted bot may write again."""

    def __init__(self, chat: Chat, priority: Priority, due: float, retry: Retry) -> None:
        self.chat = chat
        self.priority = priority
        self.retry = retry
        self.due = max(due, retry.at)

    def is_needed(self) -> bool:
        """Whether the call would change anything. It may be costly, so it is asked at the last moment."""
        return True

    @abstractmethod
    async def request(self) -> Request:
        """Build the request."""

    @abstractmethod
    def finish(self, message_id: int | None) -> None:
        """Record that the call is done or given up. The id is that of the message that it sent, if any."""

    @abstractmethod
    def postpone(self, retry: Retry) -> None:
        """Record that the call has failed, and is to be tried again."""

    @abstractmethod
    def fall_back(self) -> None:
        """Arrange the next best thing, as the message or the person is out of reach."""

    @abstractmethod
    async def relocate(self, chat: Chat) -> None:
        """Aim at another chat, as the group has a new id or the topic is gone."""
