"""The games. A new one is a folder here and a line in this list."""

from core.engine.game import AnyGame
from core.games.kabu import KABU
from core.games.makao import MAKAO
from core.games.oszust import OSZUST

_ALL: list[AnyGame] = [
    MAKAO,
    OSZUST,
    KABU,
]

GAMES = {game.name: game for game in _ALL}
