"""`make league ARGS=...`: the league's commands."""

import sys
from collections.abc import Sequence
from itertools import chain
from typing import Annotated

import typer

from core.engine.errors import Unreadable
from core.engine.game import Level
from core.engine.house_rules import BY_THE_SHEET
from league.arena import Match, open_arena
from league.division import Division, division_of
from league.family import describe
from league.report import Setting, gauges, measure_reply, strength

BAD_ARGUMENT = 2
SEAT_COUNTS = (2, 4, 8)

Games = Annotated[int, typer.Option(min=1, help="The games that each figure is measured on.")]
Search = Annotated[
    int, typer.Option(min=1, help="About how many games a search plays. It takes at least some 650.")
]
Seed = Annotated[int, typer.Option(min=0, help="The same seed plays the same games.")]
Processes = Annotated[int, typer.Option(min=1, help="How many processes play.")]

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@app.command()
def match(
    game: str,
    players: list[str],
    preset: str = BY_THE_SHEET,
    games: Games = 1000,
    seed: Seed = 0,
    processes: Processes = 2,
) -> None:
    """Play a match of levels (`hard`, `bold-hard`), `random`, `released` and strategies, one to a seat."""
    division = division_of(game)
    _check(division, [preset], [len(players)])
    entrants = tuple(map(division.entrant, players))
    rules = division.game.house_rules.presets[preset]
    with open_arena(processes) as arena:
        (score,) = arena.play(game, [Match(game, rules, entrants, games, seed)])
    for player, share in zip(players, score.wins, strict=True):
        print(f"{share!s:<22}{player}")
    print(f"moves a game: {score.moves:.0f}")


@app.command()
def reply(
    game: str,
    against: str = Level.HARD.value,
    preset: str = BY_THE_SHEET,
    seats: int = 2,
    search: Search = 8000,
    games: Games = 1000,
    seed: Seed = 0,
    processes: Processes = 2,
) -> None:
    """Find the simple strategy that does best against a player, and measure it on fresh deals."""
    division = division_of(game)
    _check(division, [preset], [seats])
    with open_arena(processes) as arena:
        found, share = measure_reply(arena, Setting(division, preset, seats, games, seed), against, search)
    print(f"{share!s:<22}{describe(found)}")


@app.command()
def train(
    game: str,
    effort: Annotated[float, typer.Option(min=0, help="The share of the full training to do.")] = 1,
    seed: Seed = 0,
    processes: Processes = 2,
) -> None:
    """Fit a game's weights, and write them into the package. The defaults make those that are shipped."""
    division = division_of(game)
    if division.train is None:
        raise Unreadable(f"{game} has no weights to fit")
    with open_arena(processes) as arena:
        files = division.train(arena, seed, effort)
    for path, text in files.items():
        path.write_text(text, encoding="utf-8")
        print(f"wrote {path}")


@app.command()
def report(
    game: str,
    preset: Annotated[list[str] | None, typer.Option(help="By default, each of them.")] = None,
    seats: Annotated[list[int] | None, typer.Option(help="By default 2, 4 and 8, or the most.")] = None,
    search: Search = 8000,
    games: Games = 1000,
    seed: Seed = 0,
    processes: Processes = 2,
) -> None:
    """Print a game's tables for docs/computers.md."""
    division = division_of(game)
    presets = preset or list(division.game.house_rules.presets)
    counts = seats or sorted({min(count, division.game.seats[-1]) for count in SEAT_COUNTS})
    _check(division, presets, counts)
    settings = [Setting(division, name, count, games, seed) for name in presets for count in counts]
    with open_arena(processes) as arena:
        for line in chain(strength(arena, settings, search), gauges(arena, settings)):
            print(line, flush=True)


def _check(division: Division, presets: Sequence[str], counts: Sequence[int]) -> None:
    game = division.game
    for preset in presets:
        if preset not in game.house_rules.presets:
            known = ", ".join(game.house_rules.presets)
            raise Unreadable(f"there is no preset {preset!r}: choose from {known}")
    for count in counts:
        if count not in game.seats:
            raise Unreadable(f"{game.name} needs {game.seats[0]} to {game.seats[-1]} players, not {count}")


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command, and exit."""
    try:
        app(arguments, prog_name="league")
    except Unreadable as error:
        print(f"league: {error}", file=sys.stderr)
        sys.exit(BAD_ARGUMENT)


if __name__ == "__main__":
    main()
