"""The two ways in which input is turned down: it cannot be read, or the rules do not allow it."""

from collections.abc import Mapping
from enum import StrEnum


class Unreadable(ValueError):
    """Text that is not in the notation of records.

    `about` names the line of a position that is at fault ("pile", "hand B"), where that is known.
    """

    def __init__(self, cause: str, about: str = "") -> None:
        super().__init__(cause)
        self.about = about


def misspelt_move(verb: str, examples: Mapping[str, str], game: str) -> Unreadable:
    """The error for a move that cannot be read, given an example of each of the game's verbs."""
    if example := examples.get(verb.lower()):
        return Unreadable(f"write this move like {example!r}")
    return Unreadable(f"{verb!r} is not a move of {game}: choose from {', '.join(examples)}")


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
