"""The games. A new one is a folder here and a line in this list."""

from core.engine.game import AnyGame
from core.games.kabu import KABU

_ALL: list[AnyGame] = [
    KABU,
]

GAMES = {game.name: game for game in _ALL}
