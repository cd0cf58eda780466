"""A record that has been read."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from core.engine.cards import Cards
from core.engine.game import AnyGame
from core.engine.seats import Seat

_LONGEST_CAUSE = 300


class RecordError(Exception):
    """A record that cannot be read, with the line at fault if there is one."""

    def __init__(self, line: int | None, cause: str) -> None:
        # A cause quotes the faulty words, of which a wrong file can have megabytes.
        super().__init__(cause if len(cause) <= _LONGEST_CAUSE else f"{cause[:60]} ... {cause[-150:]}")
        self.line = line


@dataclass(frozen=True)
class ShuffleLine:
    """A line that gives the outcome of the next shuffle."""

    number: int
    cards: Cards


@dataclass(frozen=True)
class TimeoutLine:
    """A line at which the game's own timer runs out."""

    number: int


@dataclass(frozen=True)
class MoveLine:
    """A line with one seat's move."""

    number: int
    seat: Seat
    move: Any
    chance_words: frozenset[str]


Line = ShuffleLine | TimeoutLine | MoveLine


@dataclass(frozen=True)
class Record:
    """A game's first state, and the lines that follow it."""

    game: AnyGame
    seats: int
    state: Any
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class StreamedRecord:
    """A record whose lines are not held in memory, but read again whenever they are gone through."""

    game: AnyGame
    seats: int
    state: Any
    lines: Iterable[Line]
