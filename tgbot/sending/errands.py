"""An errand is one call that a chat is owed. It knows what to do about each outcome."""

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

from core.tables.table import Chat
from tgbot.letters import Letter

Call = TelegramMethod[Any]


class Urgency(IntEnum):
    """The order of the queue."""

    PING = 0
    NEWS = 1
    REPLY = 2
    TIDYING = 3
    EDIT = 4
    ROUTINE = 5
    """The edit of a running game's message."""


class Errand(ABC):
    def __init__(self, chat: Chat, urgency: Urgency, due: float) -> None:
        self.chat = chat
        self.urgency = urgency
        self.due = due

    def is_needed(self) -> bool:
        """Asked only once the errand could go, so the answer may take some work."""
        return True

    @abstractmethod
    async def call(self) -> Call: ...

    @abstractmethod
    def finish(self, message_id: int | None) -> None:
        """It is done or given up. The id is that of the message, if a new one was sent."""

    def skip(self) -> None:
        """The bot is muted, or the topic is closed."""
        self.finish(None)

    def fall_back(self) -> None:
        """The message or the person is out of reach: arrange the next best thing."""
        self.finish(None)

    @abstractmethod
    async def relocate(self, chat: Chat) -> None:
        """The group has a new id, or the topic is no more."""


def is_group(chat_id: int) -> bool:
    return chat_id < 0


def send(chat: Chat, letter: Letter, **options: Any) -> Call:
    return SendMessage(
        chat_id=chat.id,
        message_thread_id=chat.thread,
        text=letter.html,
        reply_markup=letter.keyboard,
        **options,
    )


def edit(chat_id: int, message_id: int, letter: Letter) -> Call:
    return EditMessageText(
        chat_id=chat_id, message_id=message_id, text=letter.html, reply_markup=letter.keyboard
    )


def remove(chat_id: int, message_id: int, *, is_stuck: bool) -> Call:
    """A message that cannot be deleted at least loses its buttons."""
    method = EditMessageReplyMarkup if is_stuck else DeleteMessage
    return method(chat_id=chat_id, message_id=message_id)
