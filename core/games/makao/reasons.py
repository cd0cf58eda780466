"""Why a move of Makao is refused."""

from enum import StrEnum


class Reason(StrEnum):
    """The codes of Makao's own refusals. Each has a sentence in the game's texts."""

    NO_MATCH = "no-match"
    NO_QUEEN = "no-queen"
    ANSWER_PENALTY = "answer-penalty"
    ANSWER_MIX = "answer-mix"
    ANSWER_FOUR = "answer-four"
    ANSWER_KING = "answer-king"
    ANSWER_ANY_KING = "answer-any-king"
    RANK_ASKED = "rank-asked"
    SUIT_ASKED = "suit-asked"

    ONE_CARD = "one-card"
    ONE_RANK = "one-rank"
    GOES_ALONE = "goes-alone"
    NAME_JOKER = "name-joker"
    ASK_PLAIN_RANK = "ask-plain-rank"
    ASK_SUIT = "ask-suit"
    CANNOT_ASK = "cannot-ask"

    DRAW_FIRST = "draw-first"
    ALREADY_DREW = "already-drew"
    ONLY_DRAWN = "only-drawn"

    CALL_AT_ONE = "call-at-one"
    CALL_WITH_CARD = "call-with-card"
    NO_CALL_DUE = "no-call-due"
    CATCH_SELF = "catch-self"
    CATCH_AT_ONE = "catch-at-one"
    ALREADY_TRIED = "already-tried"
    FINISHED = "finished"
