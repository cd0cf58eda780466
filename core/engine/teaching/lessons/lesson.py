"""A lesson as a game declares it."""

from dataclasses import dataclass, field

from core.engine.house_rules import Choices

LEARNER = 0
"""The learner's seat, which records write as A."""


@dataclass(frozen=True)
class LessonStep:
    """One thing to read, and the move that tries it out."""

    name: str
    """Names its texts."""
    move: str = ""
    """The learner's move, in the game's notation. A step without one is only read."""
    then: tuple[str, ...] = ()
    """The lines of a record that follow by themselves: the other seats' moves, or `timeout`."""


@dataclass(frozen=True)
class Lesson:
    """A set hand, from its position to the learner's win."""

    opening: str
    """A record without its `game` line. Any moves in it are made before the lesson begins."""
    steps: tuple[LessonStep, ...]
    short_game: Choices = field(default_factory=dict)
    """The house rules of the game that is on offer afterwards."""
