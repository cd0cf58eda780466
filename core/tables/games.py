"""Finding a game by a name that came from outside."""

from core.engine.errors import Refused
from core.engine.game import AnyGame
from core.games import GAMES
from core.tables.reasons import Reason


def game_named(name: str) -> AnyGame:
    """Return the game, or raise `Refused`: a name can be forged, or older than the list of games."""
    if name not in GAMES:
        raise Refused(Reason.NOT_UNDERSTOOD)
    return GAMES[name]
