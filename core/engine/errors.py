"""The two ways in which input is turned down: it cannot be read, or the rules do not allow it."""

from enum import StrEnum


class Unreadable(ValueError):
    """Text that is not in the notation of records.

    `about` names the line of a position that is at fault ("pile", "hand B"), where that is known.
    """

    def __init__(self, cause: str, about: str = "") -> None:
        super().__init__(cause)
        self.about = about


class Refused(Exception):
    """A well-formed request that is not allowed now. Nothing has changed.

    The reason is a code and the facts fill in its sentence, which the reader's language supplies.
    """

    def __init__(self, reason: StrEnum, **facts: str | int) -> None:
        super().__init__(reason.value)
        self.reason = reason
        self.facts = facts


class CommonReason(StrEnum):
    """Refusals that mean the same in every game."""

    GAME_OVER = "game-over"
    NOT_YOUR_TURN = "not-your-turn"
    NOT_IN_HAND = "not-in-hand"
    NO_TIMER = "no-timer"
