"""Why a move of Oszust is refused."""

from enum import StrEnum


class Reason(StrEnum):
    """The codes of Oszust's own refusals. Each has a sentence in the game's texts."""

    NOTHING_TO_CHECK = "nothing-to-check"
    OWN_LAY = "own-lay"
    TOO_MANY = "too-many"
    KEEP_ONE = "keep-one"
