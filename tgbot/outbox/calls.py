"""An pending is one call that a chat is owed. It knows what to do about each outcome."""

from abc import ABC, abstractmethod
from enum import IntEnum
from typing import Any

from aiogram.methods import (
    DeleteMessage,
    EditMessageReplyMarkup,
    EditMessageText,
    SendMessage,
    TelegramMethod,
)
from aiogram.types import ReplyParameters

from core.tables.table import Chat
from tgbot.messages.builder import OutgoingMessage
from tgbot.outbox.retries import Retry

Call = TelegramMethod[Any]


class Priority(IntEnum):
    """The order of the queue."""

    TURN = 0
    ANNOUNCEMENT = 1
    REPLY_IN_PLACE = 2
    """Rewrites or removes a message because somebody asked, as on a tap in /settings."""
    REPLY = 3
    DELETION = 4
    LOBBY_EDIT = 5
    GAME_EDIT = 6
    """The edit of a running game's message."""

    @property
    def is_reply(self) -> bool:
        """Whether anybody in a chat can bring such calls about at will."""
        return self in (Priority.REPLY_IN_PLACE, Priority.REPLY)


class PendingCall(ABC):
    outlasts_silence = False
    """Whether it is still worth sending when a muted bot may write again."""

    def __init__(self, chat: Chat, priority: Priority, due: float, retry: Retry | None = None) -> None:
        self.chat = chat
        self.priority = priority
        self.retry = retry or Retry()
        self.due = max(due, self.retry.at)

    def is_needed(self) -> bool:
        """Asked only once the pending could go, so the answer may take some work."""
        return True

    @abstractmethod
    async def call(self) -> Call: ...

    @abstractmethod
    def finish(self, message_id: int | None) -> None:
        """It is done or given up. The id is that of the message, if a new one was sent."""

    def put_off(self, retry: Retry) -> None:
        """It has failed, and is still owed."""
        self.retry, self.due = retry, retry.at

    def fall_back(self) -> None:
        """The message or the person is out of reach: arrange the next best thing."""
        self.finish(None)

    @abstractmethod
    async def relocate(self, chat: Chat) -> None:
        """The group has a new id, or the topic is no more."""


def is_group(chat_id: int) -> bool:
    return chat_id < 0


def send(
    chat: Chat, message: OutgoingMessage, *, answering: int | None = None, is_silent: bool = False
) -> Call:
    """A channel's readers see only the messages that answer its post, or answer those."""
    answering = answering or chat.post
    reply = ReplyParameters(message_id=answering, allow_sending_without_reply=True) if answering else None
    return SendMessage(
        chat_id=chat.id,
        message_thread_id=chat.thread,
        text=message.html,
        reply_markup=message.keyboard,
        reply_parameters=reply,
        disable_notification=is_silent,
    )


def edit(chat_id: int, message_id: int, message: OutgoingMessage) -> Call:
    return EditMessageText(
        chat_id=chat_id, message_id=message_id, text=message.html, reply_markup=message.keyboard
    )


def remove(chat_id: int, message_id: int, *, is_stuck: bool) -> Call:
    """A message that cannot be deleted at least loses its buttons."""
    method = EditMessageReplyMarkup if is_stuck else DeleteMessage
    return method(chat_id=chat_id, message_id=message_id)
