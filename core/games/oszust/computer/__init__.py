"""Oszust's computer players."""

from collections.abc import Callable

from core.engine.game import Computer, Level
from core.engine.seats import Seat
from core.games.oszust.computer.easy import Easy
from core.games.oszust.computer.hard import Hard
from core.games.oszust.computer.normal import Normal
from core.games.oszust.moves import Move
from core.games.oszust.view import View

_LEVELS: dict[Level, Callable[[Seat], Computer[View, Move]]] = {
    Level.EASY: Easy,
    Level.NORMAL: Normal,
    Level.HARD: Hard,
}


def computer(seat: Seat, level: Level) -> Computer[View, Move]:
    return _LEVELS[level](seat)
