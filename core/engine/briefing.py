"""What a game tells a player who is awaited and not looking."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from core.engine.events import Event
from core.engine.seats import Seat

View = TypeVar("View")


@dataclass(frozen=True)
class Briefing(Generic[View]):
    """A game's part in a turn notification."""

    faces: Callable[[View, Seat], Event]
    """What an awaited seat has to do, as a public event that has a sentence.

    It is given the spectator's view: a notification shows on a lock screen, so not even the seat's own
    cards may shape it.
    """
    repeats: frozenset[str] = frozenset()
    """The kinds of event that only announce what the next seat faces, and so are not retold beside it."""
