"""The Bot API's many errors, sorted by what the bot can do about them."""

from enum import Enum, auto

from aiogram import exceptions
from aiohttp import ClientConnectorError
from pydantic import ValidationError


class Trouble(Enum):
    ALREADY_SO = auto()
    """The edit changes nothing, or the message to delete is gone."""
    OUT_OF_HAND = auto()
    """The message cannot be edited, or cannot be deleted."""
    TOO_LATE = auto()
    NO_TOPIC = auto()
    SILENCED = auto()
    GONE = auto()
    """The bot is out of the group, or may not write to the person."""
    MIGRATED = auto()
    FLOOD = auto()
    DOWN = auto()
    """The call did nothing."""
    UNSURE = auto()
    """The call may have taken effect."""
    CONFLICT = auto()
    BAD_TOKEN = auto()
    BUG = auto()


_BY_DESCRIPTION = {
    "message is not modified": Trouble.ALREADY_SO,
    "message to delete not found": Trouble.ALREADY_SO,
    "message to edit not found": Trouble.OUT_OF_HAND,
    "message can't be edited": Trouble.OUT_OF_HAND,
    "message can't be deleted": Trouble.OUT_OF_HAND,
    "query is too old": Trouble.TOO_LATE,
    "message thread not found": Trouble.NO_TOPIC,
    "topic_closed": Trouble.SILENCED,
    "not enough rights": Trouble.SILENCED,
    "chat_write_forbidden": Trouble.SILENCED,
    "chat not found": Trouble.GONE,
    "bot was blocked": Trouble.GONE,
    "bot can't initiate conversation": Trouble.GONE,
    "user is deactivated": Trouble.GONE,
    "bot was kicked": Trouble.GONE,
    "bot is not a member": Trouble.GONE,
    "group chat was deleted": Trouble.GONE,
}


class Failure(Exception):
    """A call that did not succeed. Its text never holds the token."""

    def __init__(self, trouble: Trouble, cause: str, retry_after: int = 0, new_chat_id: int = 0) -> None:
        super().__init__(cause)
        self.trouble = trouble
        self.retry_after = retry_after
        self.new_chat_id = new_chat_id

    @property
    def may_pass(self) -> bool:
        """Whether the same call may succeed later."""
        return self.trouble in (Trouble.FLOOD, Trouble.DOWN, Trouble.UNSURE)


def failure_from(error: Exception, token: str) -> Failure:
    if not isinstance(error, exceptions.TelegramAPIError):
        # JSON that aiogram cannot read may well report a success.
        was_json = isinstance(getattr(error, "original", None), ValidationError)
        return Failure(Trouble.UNSURE if was_json else Trouble.DOWN, "the answer could not be read")

    # A network error can quote the address, and the address holds the token.
    cause = " ".join(error.message.replace(token.partition(":")[2], "***").split())
    match error:
        case exceptions.TelegramRetryAfter():
            return Failure(Trouble.FLOOD, f"too many requests for {error.retry_after} s", error.retry_after)
        case exceptions.TelegramMigrateToChat():
            return Failure(Trouble.MIGRATED, cause, new_chat_id=error.migrate_to_chat_id)
        case exceptions.TelegramServerError():
            return Failure(Trouble.DOWN, cause)
        case exceptions.TelegramNetworkError():
            never_connected = isinstance(error.__cause__, ClientConnectorError)
            return Failure(Trouble.DOWN if never_connected else Trouble.UNSURE, cause)
        case exceptions.TelegramConflictError():
            return Failure(Trouble.CONFLICT, cause)
        case exceptions.TelegramUnauthorizedError():
            return Failure(Trouble.BAD_TOKEN, cause)
    known = (trouble for words, trouble in _BY_DESCRIPTION.items() if words in cause.lower())
    return Failure(next(known, Trouble.BUG), cause)
