"""The Bot API requests that send, edit and delete a message."""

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

# Telegram lets a bot delete its message for 48 hours.
DELETABLE_FOR = 47 * 3600

Request = TelegramMethod[Any]


def is_group(chat_id: int) -> bool:
    """Whether the id is a group's. A private chat has its user's id, which is positive."""
    return chat_id < 0


def send(
    chat: Chat, message: OutgoingMessage, *, reply_to: int | None = None, is_silent: bool = False
) -> Request:
    """Send a message to the chat, in its forum topic or among its channel post's comments."""
    # A channel's readers see only the messages that reply to its post, or to such a reply.
    reply_to = reply_to or chat.post
    reply = ReplyParameters(message_id=reply_to, allow_sending_without_reply=True) if reply_to else None
    return SendMessage(
        chat_id=chat.id,
        message_thread_id=chat.thread,
        text=message.html,
        reply_markup=message.keyboard,
        reply_parameters=reply,
        disable_notification=is_silent,
    )


def edit(chat_id: int, message_id: int, message: OutgoingMessage) -> Request:
    """Replace a message's text and buttons."""
    return EditMessageText(
        chat_id=chat_id, message_id=message_id, text=message.html, reply_markup=message.keyboard
    )


def edit_inline(message_id: str, message: OutgoingMessage) -> Request:
    """Replace an inline message's text and buttons."""
    return EditMessageText(inline_message_id=message_id, text=message.html, reply_markup=message.keyboard)


def is_inline(request: Request) -> bool:
    """Whether the request edits an inline message."""
    return isinstance(request, EditMessageText) and request.inline_message_id is not None


def delete(chat_id: int, message_id: int, *, buttons_only: bool) -> Request:
    """Delete a message, or only its buttons."""
    method = EditMessageReplyMarkup if buttons_only else DeleteMessage
    return method(chat_id=chat_id, message_id=message_id)
