"""What the page of a person's figures shows, and the list of their games that Home has too."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.games import GAMES
from core.tables.history.recent import RecentGame
from core.tables.history.stats import OwnStats
from core.tables.links import STATS, replay_target

GAME_PREFIX = f"{STATS}-"
"""`stats-GAME` shows the figures for one game."""
EARLIER_PREFIX = f"{STATS}-until-"
"""`stats-until-TABLE` lists games from that one back."""

_SECONDS_IN = {"years": 365 * 86400, "months": 30 * 86400, "days": 86400, "hours": 3600, "minutes": 60}
_SMALLEST_SPAN = 40
"""The fewest points of rating that a chart's height stands for, so that a small change looks small."""


class ListedGame(NamedTuple):
    """A row of a list of games. It tells an age and no date, since the reader's time zone is unknown."""

    game: RecentGame
    replay: str
    age: int
    unit: str


class GameList(NamedTuple):
    """Some of a person's games, the latest first."""

    rows: Sequence[ListedGame] = ()
    earlier: str | None = None
    """The target that lists the games before these, if there are any."""


@dataclass(frozen=True)
class StatsPage:
    """What `stats.html` shows."""

    own: OwnStats | None
    """`None` on a page that only lists earlier games."""
    game: str | None
    games: GameList
    build: str


class Chart(NamedTuple):
    """A line of ratings. Both coordinates are percentages, and the second counts from the top."""

    points: list[tuple[float, float]]
    levels: list[tuple[int, float]]
    """The highest and the lowest rating, each with its height."""


def game_list(games: Sequence[RecentGame], most: int, now: float) -> GameList:
    """A list of so many of these games. One more among them leads on to the earlier ones."""
    rows = [
        ListedGame(game, replay_target(game.table_id), *_age(now - game.finished_at))
        for game in games[:most]
        if game.game in GAMES
    ]
    return GameList(rows, EARLIER_PREFIX + games[most].table_id if games[most:] else None)


def chart(trail: Sequence[int]) -> Chart:
    """The chart of two or more ratings."""
    high, low = max(trail), min(trail)
    middle, span = (high + low) / 2, max(high - low, _SMALLEST_SPAN)

    def height(rating: int) -> float:
        return round(50 - 100 * (rating - middle) / span, 1)

    points = [(round(100 * at / (len(trail) - 1), 1), height(rating)) for at, rating in enumerate(trail)]
    # Two labels that are closer than this would overlap.
    labelled = (high, low) if high - low >= span / 3 else (trail[-1],)
    return Chart(points, [(rating, height(rating)) for rating in labelled])


def _age(seconds: float) -> tuple[int, str]:
    ages = ((int(seconds // length), unit) for unit, length in _SECONDS_IN.items() if seconds >= length)
    return next(ages, (0, "now"))
