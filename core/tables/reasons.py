"""Why a table refuses a command, whatever its game."""

from enum import StrEnum


class Reason(StrEnum):
    """The codes of a table's refusals. Each has a sentence in the texts."""

    NO_SUCH_TABLE = "no-such-table"
    DAMAGED = "table-damaged"
    TRY_AGAIN = "try-again"
    NOT_UNDERSTOOD = "not-understood"
    STALE = "stale"
    UNKNOWN_ZONE = "unknown-zone"
    TOO_MUCH_TALK = "too-much-talk"
    NO_ADVICE_HERE = "no-advice-here"
    NOTHING_TO_ADVISE = "nothing-to-advise"

    NOT_SEATED = "not-seated"
    NOT_IN_GROUP = "not-in-group"
    MEMBERS_ONLY = "members-only"
    COME_BACK_FIRST = "come-back-first"
    HOST_ONLY = "host-only"
    START_LATER = "start-later"
    ALREADY_SEATED = "already-seated"
    JOIN_IN_GROUP = "join-in-group"
    TABLE_FULL = "table-full"
    TOO_FEW = "too-few"
    PERSON_LIMIT = "person-limit"
    CHAT_LIMIT = "chat-limit"
    TOO_MANY_CHATS = "too-many-chats"
    COMPUTER_ADDED = "computer-added"
    NOT_ASKED = "not-asked"

    NOT_STARTED = "not-started"
    ALREADY_STARTED = "already-started"
    NOT_FINISHED = "not-finished"
    FINISHED = "table-finished"
    CLOSED = "closed"
    RECORD_GONE = "record-gone"
    REPLAY_PRIVATE = "replay-private"
    REPLAY_GONE = "replay-gone"
    PAUSED = "paused"
    RESUME_LATER = "resume-later"
    HAND_OVER_LATER = "hand-over-later"
    NO_VOTE = "no-vote"
    OTHER_GAME_CHOSEN = "other-game-chosen"
    EVENING_OVER = "evening-over"


CANNOT_BE_OPENED = (Reason.NO_SUCH_TABLE, Reason.DAMAGED)
"""The refusals of a table that is gone or damaged, which trying again at once would not mend."""
