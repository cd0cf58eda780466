"""What tables ask of the games: one by a name that came from outside, and its rules for slow play."""

from core.engine.errors import Refused
from core.engine.game import AnyGame
from core.engine.house_rules import Choices, RuleValue
from core.games import GAMES
from core.tables.reasons import Reason


def game_named(name: str) -> AnyGame:
    """Return the game, or raise `Refused`: a name can be forged, or older than the list of games."""
    if name not in GAMES:
        raise Refused(Reason.NOT_UNDERSTOOD)
    return GAMES[name]


def with_slow_rules(game: AnyGame, house_rules: Choices) -> dict[str, RuleValue]:
    """These house rules, with those that the game offers to a slow table in place of their own."""
    return game.house_rules.differences({**house_rules, **game.slow_rules})
