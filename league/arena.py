"""Seeded matches, played by a pool of processes."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import islice
from statistics import fmean
from typing import Any, NamedTuple, TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from core.cli.simulate import interval
from core.engine.house_rules import Choices
from core.engine.simulation import Entrant, play_game
from core.games import GAMES

Job = TypeVar("Job")
Result = TypeVar("Result")

GAMES_A_JOB = 16

Gauge = Callable[[Any], float]
"""Reads a figure off a game's last state."""


@dataclass(frozen=True)
class Match:
    """A series of games. It crosses to other processes, so its entrants and its gauge must pickle."""

    game: str
    rules: Choices
    entrants: tuple[Entrant, ...]
    games: int
    seed: int | str
    """Reports use numbers. Searches and training put a word before theirs, and so never share a deal."""
    gauge: Gauge | None = None


class Share(NamedTuple):
    """A part of so many games."""

    mean: float
    games: int

    def __str__(self) -> str:
        low, high = interval(self.mean, self.games)
        return f"{self.mean:.1%} ({100 * low:.1f}–{100 * high:.1f})"


class Score(NamedTuple):
    """What a match has shown."""

    wins: tuple[Share, ...]
    """Each entrant's."""
    moves: float
    """In the mean game."""
    gauged: Share


class Arena:
    """Shares out work between processes, and shows its progress. No result depends on their number."""

    def __init__(self, progress: Progress, pool: ProcessPoolExecutor | None) -> None:
        self._progress = progress
        self._map = pool.map if pool else map

    def run(self, title: str, work: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result]:
        """Do any work that pickles, and return its results in the order of the jobs."""
        task = self._progress.add_task(title)
        results = list(self._progress.track(self._map(work, jobs), len(jobs), task_id=task))
        self._progress.remove_task(task)
        return results

    def play(self, title: str, matches: Sequence[Match]) -> list[Score]:
        """Play these matches, and return their scores in order."""
        if self._progress.disable:
            self.say(f"{title}: {sum(match.games for match in matches)} games")
        jobs = [(match, first) for match in matches for first in range(0, match.games, GAMES_A_JOB)]
        games = (game for part in self.run(title, _play_part, jobs) for game in part)
        return [_score(list(islice(games, match.games))) for match in matches]

    def say(self, line: str) -> None:
        """Tell of progress, on standard error."""
        self._progress.console.print(line, markup=False, highlight=False, soft_wrap=True)


@contextmanager
def open_arena(processes: int) -> Iterator[Arena]:
    """An arena of so many processes. With one, the work is done in this process."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(
        *columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    )
    with ExitStack() as stack:
        pool = stack.enter_context(ProcessPoolExecutor(processes)) if processes > 1 else None
        yield Arena(stack.enter_context(progress), pool)


class _Played(NamedTuple):
    shares: tuple[float, ...]
    moves: int
    gauged: float


def _play_part(job: tuple[Match, int]) -> list[_Played]:
    match, first = job
    game = GAMES[match.game]
    rules = game.house_rules.build(match.rules)
    numbers = range(first, min(first + GAMES_A_JOB, match.games))
    games = (play_game(game, rules, match.entrants, match.seed, number) for number in numbers)
    return [_Played(*outcome, match.gauge(state) if match.gauge else 0) for outcome, state in games]


def _score(games: Sequence[_Played]) -> Score:
    shares, moves, gauged = zip(*games, strict=True)
    wins = tuple(Share(fmean(column), len(games)) for column in zip(*shares, strict=True))
    return Score(wins, fmean(moves), Share(fmean(gauged), len(games)))
