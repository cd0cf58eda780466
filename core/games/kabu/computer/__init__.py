"""Kabu's computer players."""

from collections.abc import Callable

from core.engine.game import Computer, Level
from core.engine.seats import Seat
from core.games.kabu.computer.easy import Easy
from core.games.kabu.computer.hard import Hard
from core.games.kabu.computer.normal import Normal
from core.games.kabu.moves import Move
from core.games.kabu.view import View

_LEVELS: dict[Level, Callable[[Seat], Computer[View, Move]]] = {
    Level.EASY: Easy,
    Level.NORMAL: Normal,
    Level.HARD: Hard,
}


def computer(seat: Seat, level: Level) -> Computer[View, Move]:
    return _LEVELS[level](seat)
