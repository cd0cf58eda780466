"""Makao's computer players."""

from collections.abc import Callable

from core.engine.game import Computer, Level
from core.engine.seats import Seat
from core.games.makao.computer.easy import Easy
from core.games.makao.computer.hard import Hard
from core.games.makao.computer.normal import Normal
from core.games.makao.moves import Move
from core.games.makao.view import View

_LEVELS: dict[Level, Callable[[Seat], Computer[View, Move]]] = {
    Level.EASY: Easy,
    Level.NORMAL: Normal,
    Level.HARD: Hard,
}


def computer(seat: Seat, level: Level) -> Computer[View, Move]:
    return _LEVELS[level](seat)
