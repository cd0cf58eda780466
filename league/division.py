"""What a game brings to the league. It is `DIVISION` in `league/GAME/__init__.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path

from core.engine.errors import Unreadable
from core.engine.game import AnyGame, Computer, Level, Manner
from core.engine.seats import Seat
from core.engine.simulation import Entrant
from core.games import GAMES
from league.arena import Arena, Gauge
from league.family import Family

RANDOM, RELEASED = "random", "released"

Training = Callable[[Arena, int, float], Mapping[Path, str]]
"""Fits a game's weights from a seed, with a share of the full effort. It returns the text of their files."""


@dataclass(frozen=True)
class Shipped:
    """One of today's computers, as an entrant that pickles."""

    game: str
    level: Level
    manner: Manner | None = None

    def __call__(self, seat: Seat) -> Computer[object, object]:
        return GAMES[self.game].computer_for(seat, self.level, self.manner)


@dataclass(frozen=True, kw_only=True)
class Division:
    """One game's part of the league."""

    game: AnyGame
    family: Family
    duellists: Family | None = None
    """A wider family for two seats."""
    released: Entrant
    """The hard computer of the build 177b6a1, which is the yardstick."""
    train: Training | None = None
    gauges: Mapping[str, Gauge] = field(default_factory=dict)
    """Shares that the report gives for a table of each level, by what they count."""

    def family_at(self, seats: int) -> Family:
        """The strategies that are searched at a table of this size. Those for two include all the others."""
        return self.duellists if self.duellists and seats == 2 else self.family

    def entrant(self, player: str) -> Entrant:
        """The player of this name, or the strategy with these parameters. Raises `Unreadable`."""
        named: dict[str, Entrant] = {level: Shipped(self.game.name, level) for level in Level}
        if self.game.mannered:
            named |= {
                f"{manner}-{level}": Shipped(self.game.name, level, manner)
                for level in Level
                for manner in Manner
            }
        named |= {RANDOM: self.game.baseline, RELEASED: self.released, **self.family_at(2).known}
        if player in named:
            return named[player]
        if "=" in player:
            return self.family_at(2).read(player)
        raise Unreadable(f"there is no player {player!r}: choose from {', '.join(named)}")


def division_of(game: str) -> Division:
    """The division of the game of this name. Raises `Unreadable`."""
    if game not in GAMES:
        raise Unreadable(f"there is no game {game!r}: choose from {', '.join(GAMES)}")
    division: Division = import_module(f"league.{game}").DIVISION
    return division
