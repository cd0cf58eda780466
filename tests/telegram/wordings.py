"""The wordings that Telegram has for each cause of a refusal.

Those in small letters are from the source of the Bot API server (`Client.cpp`) and of TDLib. The capitalised
codes are from the error lists of the methods behind our calls at core.telegram.org/method, and are given as
the Bot API server passes them on. Which cause draws which code is inferred from those lists' descriptions.
"""

from dataclasses import dataclass

from tests.telegram.errors import ApiError, bad_request, forbidden

SEND = ("sendMessage",)
EDIT = ("editMessageText", "editMessageReplyMarkup")
DELETE = ("deleteMessage",)


@dataclass(frozen=True)
class Cause:
    """The stand-in refuses these methods with the first wording, unless it is told to use another."""

    methods: tuple[str, ...]
    refusals: tuple[ApiError, ...]

    @property
    def wordings(self) -> list[str]:
        return [refusal.description for refusal in self.refusals]

    def reworded(self, method: str, error: ApiError, wording: str) -> ApiError:
        """The error in the given words, if it is of this cause."""
        if method in self.methods and error.description == self.wordings[0]:
            return self.refusals[self.wordings.index(wording)]
        return error


def _cause(methods: tuple[str, ...], *refusals: str | ApiError) -> Cause:
    return Cause(methods, tuple(bad_request(each) if isinstance(each, str) else each for each in refusals))


NO_MESSAGE_TO_EDIT = _cause(
    EDIT, "message to edit not found", "message not found", "MESSAGE_ID_INVALID", "MSG_ID_INVALID"
)
NOT_EDITABLE = _cause(
    EDIT,
    "message can't be edited",
    "there is no text in the message to edit",
    "MESSAGE_AUTHOR_REQUIRED",
    "MESSAGE_EDIT_TIME_EXPIRED",
    "INLINE_BOT_REQUIRED",
)
NO_MESSAGE_TO_DELETE = _cause(DELETE, "message to delete not found", "MESSAGE_ID_INVALID", "MSG_ID_INVALID")
NOT_DELETABLE = _cause(
    DELETE,
    "message can't be deleted",
    "message can't be deleted for everyone",
    "CHAT_ADMIN_REQUIRED",
    "BOT_ACCESS_FORBIDDEN",
)
NO_THREAD = _cause(
    SEND,
    "message thread not found",
    "message to be replied not found",
    "chat is not a forum",
    "TOPIC_DELETED",
    "MSG_ID_INVALID",
    "REPLY_MESSAGE_ID_INVALID",
    "REPLY_TO_INVALID",
)
MUTED = _cause(
    SEND,
    "not enough rights to send text messages to the chat",
    "have no write access to the chat",
    "CHAT_WRITE_FORBIDDEN",
    "CHAT_SEND_PLAIN_FORBIDDEN",
    "CHAT_GUEST_SEND_FORBIDDEN",
    "CHAT_RESTRICTED",
    "CHAT_ADMIN_REQUIRED",
    "USER_BANNED_IN_CHANNEL",
    "ALLOW_PAYMENT_REQUIRED_5",
)
NO_CHAT = _cause(
    SEND + EDIT + DELETE,
    "chat not found",
    "can't access the chat",
    "CHANNEL_PRIVATE",
    "CHANNEL_INVALID",
    "CHAT_ID_INVALID",
    "PEER_ID_INVALID",
    forbidden("bot is not a member of the supergroup chat"),
    forbidden("bot is not a member of the group chat"),
)
BLOCKED = _cause(
    SEND,
    forbidden("bot was blocked by the user"),
    "USER_IS_BLOCKED",
    "USER_DELETED",
    "YOU_BLOCKED_USER",
    "PRIVACY_PREMIUM_REQUIRED",
    "PREMIUM_ACCOUNT_REQUIRED",
    "ALLOW_PAYMENT_REQUIRED_5",
)
MEMBER_HIDDEN = _cause(
    ("getChatMember",),
    "CHAT_ADMIN_REQUIRED",
    "member list is inaccessible",
    "member not found",
    "user not found",
    "USER_ID_INVALID",
    "PARTICIPANT_ID_INVALID",
)
