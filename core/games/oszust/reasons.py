"""Why a move of Oszust is refused."""

from enum import StrEnum


class Reason(StrEnum):
    NOTHING_TO_CHECK = "nothing-to-check"
    TOO_MANY = "too-many"
    KEEP_ONE = "keep-one"
