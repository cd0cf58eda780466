"""What a game's coach is, and what it says."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from core.engine.events import Event

_Seen = TypeVar("_Seen", contravariant=True)
_Made = TypeVar("_Made", contravariant=True)


class Verdict(StrEnum):
    """How a move that was made compares with the hard computer's."""

    SAME = "same"
    AS_GOOD = "as-good"
    """The computer's own figures hardly tell the two apart."""
    OTHER = "other"
    """The computer prefers its own. It goes by rules of thumb, so that proves nothing."""
    MISTAKE = "mistake"
    """The rules and what the seat had seen prove it, whatever the hidden cards were."""


class Advice(Struct, frozen=True):
    """The hard computer's move, with events that put it into words. They name no card that is hidden now."""

    move: Any
    """`None` if it would wait."""
    steps: tuple[Event, ...]
    """The move, as things to do."""
    reason: Event
    passed_up: Event | None = None
    """Why it does not make another kind of move first, where that is a choice of its own."""
    is_close: bool = False
    """Whether the computer would often choose otherwise, to be hard to read."""
    verdict: Verdict | None = None
    """On the move that was really made, if one was given."""
    mistake: Event | None = None
    """What was wrong with that move, if the verdict says that it was."""


class Coach(Protocol[_Seen, _Made]):
    """A hard computer that explains itself. It uses no chance."""

    def notice(self, event: Event) -> None:
        """Take in an event, as its seat saw it."""

    def advise(self, view: _Seen, made: _Made | None = None) -> Advice:
        """Advise a seat that has a legal move, and judge the one that it made, if that is given."""


def weightiest(reasons: Mapping[Event, float]) -> Event:
    """The reason that counts most for a move, given how much each does."""
    return max(reasons, key=reasons.__getitem__)


def percent(odds: float) -> int:
    """An estimated chance as a sentence gives it, which is never as a certainty."""
    return min(99, max(1, round(100 * odds)))
