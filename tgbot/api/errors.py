"""The Bot API's many errors, sorted by what the bot can do about them.

One cause has several wordings. The Bot API server has its own, TDLib beneath it has others, and both pass
on the capitalised codes of Telegram's servers. One code can also mean different things for different calls.
"""

from enum import Enum, auto

from aiogram import exceptions
from aiogram.methods import (
    AnswerCallbackQuery,
    AnswerInlineQuery,
    DeleteMessage,
    EditMessageReplyMarkup,
    EditMessageText,
    GetChatAdministrators,
    GetChatMember,
    SendMessage,
)
from aiohttp import ClientConnectorError
from pydantic import ValidationError


class ErrorKind(Enum):
    """What a failed call means for the bot. The members' names are labels of a metric, and never change."""

    ALREADY_SO = auto()
    """The edit changes nothing, or the message to delete is gone."""
    OUT_OF_HAND = auto()
    """The message cannot be edited, or cannot be deleted."""
    TOO_LATE = auto()
    """The press or the inline query was too old to be answered."""
    NO_TOPIC = auto()
    """The topic, or the message to reply to, is gone."""
    SILENCED = auto()
    """The bot may not write in the chat for now: it is muted, or the topic is closed."""
    HIDDEN = auto()
    """The bot may not see who is in the group."""
    GONE = auto()
    """Telegram says plainly that the bot was thrown out of the group, or may not write to the person."""
    NOT_FOUND = auto()
    """The chat is out of reach. It may be gone, or Telegram be mistaken, or the bot not be added yet."""
    MIGRATED = auto()
    """The group has become a supergroup, with a new id."""
    FLOOD = auto()
    """A rate limit was exceeded."""
    DOWN = auto()
    """Telegram cannot be reached or has failed, and the call did nothing."""
    UNSURE = auto()
    """No answer came, so the call may have taken effect."""
    CONFLICT = auto()
    """Another program takes the bot's updates."""
    BAD_TOKEN = auto()
    BUG = auto()
    """The request is malformed, so that sending it again cannot help."""
    UNKNOWN = auto()
    """The call was refused in words that say nothing about what to do."""


_Wordings = dict[ErrorKind, tuple[str, ...]]

_OF_ANY_CALL: _Wordings = {
    ErrorKind.SILENCED: (
        "not enough rights",
        "have no write access",
        "chat_write_forbidden",
        "chat_send_plain_forbidden",
        "chat_guest_send_forbidden",
        "chat_restricted",
        "chat_admin_required",
        "user_banned_in_channel",
        "topic_closed",
        "payment_required",
        "premium_required",
        "premium_account_required",
    ),
    ErrorKind.GONE: (
        "bot was kicked",
        "group chat was deleted",
        "bot was blocked",
        "user_is_blocked",
        "you_blocked_user",
        "bot can't initiate conversation",
        "user is deactivated",
        "user_deleted",
    ),
    ErrorKind.NOT_FOUND: (
        "chat not found",
        "can't access the chat",
        "bot is not a member",
        "channel_private",
        "channel_invalid",
        "channel_public_group_na",
        "chat_id_invalid",
        "peer_id_invalid",
    ),
    ErrorKind.FLOOD: ("too many requests",),
    ErrorKind.DOWN: ("logged out",),
    ErrorKind.BUG: (
        "can't parse",
        "inline keyboard button",
        "button_",
        "reply_markup_invalid",
        "entity_bounds_invalid",
        "too long",
        "too_long",
        "text is empty",
        "message_empty",
        "url_invalid",
        "wrong http url",
        "method not found",
    ),
}
_NO_SUCH_MESSAGE = ("message not found", "message_id_invalid", "msg_id_invalid")
_OF_AN_EDIT: _Wordings = {
    ErrorKind.ALREADY_SO: ("message is not modified",),
    ErrorKind.OUT_OF_HAND: (
        *_NO_SUCH_MESSAGE,
        "message to edit not found",
        "message can't be edited",
        "no text in the message to edit",
        "message_author_required",
        "message_edit_time_expired",
        "inline_bot_required",
        "invalid inline message identifier",
    ),
}
_OF_A_QUESTION_ABOUT_MEMBERS: _Wordings = {
    ErrorKind.HIDDEN: (
        "chat_admin_required",
        "member list is inaccessible",
        "member not found",
        "user not found",
        "user_id_invalid",
        "participant_id_invalid",
    ),
}
_OF_ONE_CALL: dict[type, _Wordings] = {
    SendMessage: {
        ErrorKind.NO_TOPIC: (
            *_NO_SUCH_MESSAGE,
            "message thread not found",
            "message to be replied not found",
            "chat is not a forum",
            "topic_deleted",
            "reply_to_invalid",
        ),
    },
    EditMessageText: _OF_AN_EDIT,
    EditMessageReplyMarkup: _OF_AN_EDIT,
    DeleteMessage: {
        ErrorKind.ALREADY_SO: (*_NO_SUCH_MESSAGE, "message to delete not found"),
        ErrorKind.OUT_OF_HAND: ("message can't be deleted", "chat_admin_required", "bot_access_forbidden"),
    },
    AnswerCallbackQuery: {ErrorKind.TOO_LATE: ("query is too old",)},
    AnswerInlineQuery: {ErrorKind.TOO_LATE: ("query is too old",)},
    GetChatMember: _OF_A_QUESTION_ABOUT_MEMBERS,
    GetChatAdministrators: _OF_A_QUESTION_ABOUT_MEMBERS,
}


class ApiError(Exception):
    """A call that did not succeed. Its text never holds the token."""

    def __init__(self, kind: ErrorKind, cause: str, retry_after: int = 0, new_chat_id: int = 0) -> None:
        super().__init__(cause)
        self.kind = kind
        self.retry_after = retry_after
        self.new_chat_id = new_chat_id

    @property
    def is_transient(self) -> bool:
        """Whether the same call is likely to succeed soon."""
        return self.kind in (ErrorKind.FLOOD, ErrorKind.DOWN, ErrorKind.UNSURE)


def classify(error: Exception, token: str) -> ApiError:
    """Turn one of aiogram's errors into an `ApiError`."""
    if not isinstance(error, exceptions.TelegramAPIError):
        # JSON that aiogram cannot read may well report a success.
        was_json = isinstance(getattr(error, "original", None), ValidationError)
        return ApiError(ErrorKind.UNSURE if was_json else ErrorKind.DOWN, "the answer could not be read")

    # A network error can quote the address, and the address holds the token.
    cause = " ".join(error.message.replace(token.partition(":")[2], "***").split())
    match error:
        case exceptions.TelegramRetryAfter():
            return ApiError(
                ErrorKind.FLOOD, f"too many requests for {error.retry_after} s", error.retry_after
            )
        case exceptions.TelegramMigrateToChat():
            return ApiError(ErrorKind.MIGRATED, cause, new_chat_id=error.migrate_to_chat_id)
        case exceptions.TelegramServerError():
            return ApiError(ErrorKind.DOWN, cause)
        case exceptions.TelegramNetworkError():
            never_connected = isinstance(error.__cause__, ClientConnectorError)
            return ApiError(ErrorKind.DOWN if never_connected else ErrorKind.UNSURE, cause)
        case exceptions.TelegramConflictError():
            return ApiError(ErrorKind.CONFLICT, cause)
        case exceptions.TelegramUnauthorizedError():
            return ApiError(ErrorKind.BAD_TOKEN, cause)
    return ApiError(_kind_of(cause, type(error.method)), cause)


def _kind_of(description: str, method: type) -> ErrorKind:
    for wordings in (_OF_ONE_CALL.get(method, {}), _OF_ANY_CALL):
        for kind, phrases in wordings.items():
            if any(phrase in description.lower() for phrase in phrases):
                return kind
    return ErrorKind.UNKNOWN
