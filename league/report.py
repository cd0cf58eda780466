"""The table of a game's figures, as the docs give it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from core.engine.game import Level
from league.arena import Arena, Match, Share
from league.division import RELEASED, Division
from league.family import Strategy, describe
from league.search import best_reply

PAIRS = ((Level.HARD, RELEASED), (Level.HARD, Level.NORMAL), (Level.NORMAL, Level.EASY))
"""In each, one of the first plays a table of the second."""


@dataclass(frozen=True)
class Setting:
    """Where a figure is measured, and on how many games."""

    division: Division
    preset: str
    seats: int
    games: int
    seed: int

    @property
    def label(self) -> tuple[str, str, int]:
        """The first cells of its row."""
        return self.division.game.name.title(), self.preset, self.seats

    def against(self, player: str) -> Match:
        """A match with this player in every seat but the first, which is yet to be filled."""
        game, others = self.division.game, (self.division.entrant(player),) * (self.seats - 1)
        return Match(game.name, game.house_rules.presets[self.preset], others, self.games, self.seed)

    def match(self, first: str, others: str) -> Match:
        """A match of one player against a table of another."""
        match = self.against(others)
        return replace(match, entrants=(self.division.entrant(first), *match.entrants))


def measure_reply(arena: Arena, setting: Setting, player: str, search: int) -> tuple[Strategy, Share]:
    """The best reply to a table of this player that so many games find, and its share on fresh deals."""
    against = setting.against(player)
    reply = best_reply(arena, setting.division.family_at(setting.seats), replace(against, games=search))
    (score,) = arena.play("the best reply", [replace(against, entrants=(reply, *against.entrants))])
    return reply, score.wins[0]


def strength(arena: Arena, settings: Sequence[Setting], search: int) -> Iterator[str]:
    """The lines of a Markdown table of shares of wins, with a row for each setting."""
    yield from _heading(["best reply against hard", *(f"{one} against {other}" for one, other in PAIRS)])
    for setting in settings:
        reply, share = measure_reply(arena, setting, Level.HARD, search)
        arena.say(f"{setting.preset}, {setting.seats} seats: the best reply is {describe(reply)!r}")
        scores = arena.play("the levels", [setting.match(*pair) for pair in PAIRS])
        yield _row([*setting.label, share, *(score.wins[0] for score in scores)])


def gauges(arena: Arena, settings: Sequence[Setting]) -> Iterator[str]:
    """The lines of a Markdown table for each of a division's gauges, at tables of one level."""
    for name, gauge in settings[0].division.gauges.items():
        yield from ("", f"{name}:", "", *_heading(list(Level)))
        for setting in settings:
            matches = [replace(setting.match(level, level), gauge=gauge) for level in Level]
            scores = arena.play(name, matches)
            yield _row([*setting.label, *(score.gauged for score in scores)])


def _heading(columns: Sequence[str]) -> tuple[str, str]:
    return _row(["game", "preset", "seats", *columns]), "|" + "---|" * (len(columns) + 3)


def _row(cells: Sequence[object]) -> str:
    return f"| {' | '.join(map(str, cells))} |"
