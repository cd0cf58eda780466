"""Why a move of Kabu is refused."""

from enum import StrEnum


class Reason(StrEnum):
    """The codes of Kabu's own refusals. Each has a sentence in the game's texts."""

    STILL_PEEKING = "still-peeking"
    PEEK_OVER = "peek-over"
    PEEK_TWO = "peek-two"
    ALREADY_READY = "already-ready"
    NOT_WAITING = "not-waiting"
    ROUND_OVER = "round-over"
    NO_CARD_THERE = "no-card-there"
    PROTECTED = "protected"

    DRAW_FIRST = "draw-first"
    PLACE_DRAWN = "place-drawn"
    FINISH_POWER = "finish-power"
    NO_CARD_TO_DRAW = "no-card-to-draw"
    PILE_EMPTY = "pile-empty"
    ALREADY_CALLED = "already-called"

    NO_POWER = "no-power"
    NO_LOOK_LEFT = "no-look-left"
    LOOK_OWN = "look-own"
    LOOK_OTHER = "look-other"
    DIFFERENT_CARDS = "different-cards"
    NO_SWAP = "no-swap"

    BARRED = "barred"
    RACE_LOST = "race-lost"
    LATE_CARD = "late-card"
