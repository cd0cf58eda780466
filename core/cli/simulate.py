"""`stolik simulate`: play computers against each other, and say who won how often."""

import json
import math
import re
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from core.cli.stopwatch import Stopwatch, Timed
from core.engine.errors import Unreadable
from core.engine.game import AnyGame, Level
from core.engine.house_rules import BY_THE_SHEET, RuleValue, write_value
from core.engine.simulation import Entrant, simulate
from core.games import GAMES

BASELINE = "random"
PLAYERS = (*Level, BASELINE)
DONE, BAD_ARGUMENT = 0, 2

_Z = statistics.NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Match:
    """What is to be simulated."""

    game: str
    players: list[str]
    rules: dict[str, RuleValue]
    """The house rules that differ from the classic ones."""
    games: int
    seed: int


@dataclass(frozen=True)
class Figures:
    """What a match has shown. Each list has an item for each player."""

    wins: list[float]
    intervals: list[tuple[float, float]]
    decision_ms: list[float]
    """The 99th percentile, in processor time."""
    moves: dict[str, int]
    moves_per_second: int


def simulate_match(
    game: str, players: str, games: str, seed: str, rules: Sequence[str], as_json: bool
) -> int:
    """Print the figures, and return the exit status."""
    try:
        match = read_match(game, players, games, seed, rules)
    except Unreadable as error:
        print(f"stolik simulate: {error}", file=sys.stderr)
        return BAD_ARGUMENT
    figures = _play(match)
    print(json.dumps(asdict(match) | asdict(figures)) if as_json else "\n".join(_report(match, figures)))
    return DONE


def read_match(name: str, players: str, games: str, seed: str, rules: Sequence[str]) -> Match:
    """Make a match of the command's arguments. Raises `Unreadable`."""
    game = GAMES.get(name.lower())
    if game is None:
        raise Unreadable(f"there is no game {name!r}: choose from {', '.join(GAMES)}")
    return Match(
        game.name,
        _read_players(game, players),
        _read_rules(game, rules),
        _read_number("--games", games, least=1),
        _read_number("--seed", seed, least=0),
    )


def entrant(game: AnyGame, player: str) -> Entrant:
    """What makes the computers for a player's name: a level, or the baseline."""
    return game.baseline if player == BASELINE else lambda seat: game.computer(seat, Level(player))


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest for shares near 0 and 1."""
    pull = _Z**2 / games
    middle = (share + pull / 2) / (1 + pull)
    half = _Z * math.sqrt((share * (1 - share) + pull / 4) / games) / (1 + pull)
    return max(0.0, min(share, middle - half)), min(1.0, max(share, middle + half))


def _read_players(game: AnyGame, text: str) -> list[str]:
    players = [word.strip().lower() for word in text.split(",")]
    for player in players:
        if player not in PLAYERS:
            raise Unreadable(f"there is no player {player!r}: choose from {', '.join(PLAYERS)}")
    if len(players) not in game.seats:
        raise Unreadable(f"{game.name} needs {game.seats[0]} to {game.seats[-1]} players, not {len(players)}")
    return players


def _read_rules(game: AnyGame, texts: Sequence[str]) -> dict[str, RuleValue]:
    house_rules = game.house_rules
    choices: dict[str, RuleValue] = {}
    for word in " ".join(texts).lower().replace(",", " ").split():
        name, sign, value = word.partition("=")
        if sign:
            choices[name] = house_rules.named(name).read(value)
        elif name in house_rules.presets:
            choices = dict(house_rules.presets[name]) | choices
        else:
            presets = ", ".join(house_rules.presets)
            raise Unreadable(f"{word!r} is not a preset ({presets}): write a house rule as name=value")
    return house_rules.differences(choices)


def _read_number(option: str, text: str, least: int) -> int:
    if not re.fullmatch("[0-9]{1,18}", text) or int(text) < least:
        raise Unreadable(
            f"{option} must be a whole number, {least} or more, of up to 18 digits, not {text!r}"
        )
    return int(text)


def _timed(make: Entrant, stopwatch: Stopwatch) -> Entrant:
    return lambda seat: Timed(make(seat), stopwatch)


def _play(match: Match) -> Figures:
    game, console = GAMES[match.game], Console(stderr=True)
    stopwatches = [Stopwatch() for _ in match.players]
    entrants = list(map(_timed, (entrant(game, player) for player in match.players), stopwatches))
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    began = time.perf_counter()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        games = simulate(game, match.rules, entrants, match.games, match.seed)
        shares, lengths = zip(*progress.track(games, match.games, description=game.name), strict=True)
    seconds = time.perf_counter() - began
    wins = [statistics.fmean(column) for column in zip(*shares, strict=True)]
    return Figures(
        wins,
        [interval(share, match.games) for share in wins],
        [stopwatch.percentile(99) for stopwatch in stopwatches],
        {"shortest": min(lengths), "median": statistics.median_low(lengths), "longest": max(lengths)},
        round(sum(lengths) / seconds),
    )


def _report(match: Match, figures: Figures) -> Iterator[str]:
    rules = " ".join(f"{name}={write_value(value)}" for name, value in match.rules.items())
    yield f"{match.game}, games: {match.games:,}, seed: {match.seed}, rules: {rules or BY_THE_SHEET}"
    yield ""
    yield "player    wins   95% interval       decision, p99"
    rows = zip(match.players, figures.wins, figures.intervals, figures.decision_ms, strict=True)
    for player, share, (low, high), milliseconds in rows:
        yield f"{player:<7}{share:>7.1%}   {f'{low:.1%} to {high:.1%}':<19}{milliseconds:.2f} ms"
    yield ""
    yield "moves a game: " + ", ".join(f"{name} {count:,}" for name, count in figures.moves.items())
    yield f"moves a second: {figures.moves_per_second:,}"
