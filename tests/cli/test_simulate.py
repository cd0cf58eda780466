"""`stolik simulate`, through the command line's own parser."""

import json
import re

import pytest
from typer.testing import CliRunner

from core.__main__ import app
from core.cli.simulate import interval
from core.cli.stopwatch import Stopwatch
from core.games import GAMES


def simulate(arguments, **environment):
    return CliRunner().invoke(app, ["simulate", *arguments.split()], env=environment)


def figures(arguments):
    done = simulate(f"{arguments} --json")
    assert (done.exit_code, done.stderr) == (0, "")
    return json.loads(done.stdout)


@pytest.mark.parametrize("game", GAMES)
def test_the_json_has_shares_that_add_up_each_inside_its_interval(game):
    told = figures(f"{game} --players easy,hard,random --games 6 --seed 3")

    assert (told["game"], told["games"], told["seed"]) == (game, 6, 3)
    assert told["players"] == ["easy", "hard", "random"]
    assert sum(told["wins"]) == pytest.approx(1)
    assert all(
        low <= share <= high for share, (low, high) in zip(told["wins"], told["intervals"], strict=True)
    )
    assert 0 < told["moves"]["shortest"] <= told["moves"]["median"] <= told["moves"]["longest"]
    assert told["moves_per_second"] > 0
    assert len(told["decision_ms"]) == 3


def test_the_wins_are_in_the_order_of_the_players():
    assert figures("kabu --players hard,random --games 4")["wins"] == [1, 0]
    assert figures("kabu --players random,hard --games 4")["wins"] == [0, 1]


def test_the_seed_decides_the_games():
    first, again, other = (figures(f"makao --games 20 --seed {seed}") for seed in (5, 5, 6))

    assert (first["wins"], first["moves"]) == (again["wins"], again["moves"])
    assert first["moves"] != other["moves"]


def test_the_report_gives_each_share_with_its_interval_and_the_lengths():
    lines = simulate("Kabu --players HARD,random --games 4 --rules rounds=3").stdout.splitlines()

    assert [re.sub(r"\d+\.\d\d ms", "N ms", line) for line in lines[:6]] == [
        "kabu, games: 4, seed: 0, rules: rounds=3",
        "",
        "player    wins   95% interval       decision, p99",
        "hard    100.0%   51.0% to 100.0%    N ms",
        "random    0.0%   0.0% to 49.0%      N ms",
        "",
    ]
    assert re.fullmatch(r"moves a game: shortest \d+, median \d+, longest \d+", lines[6])
    assert re.fullmatch(r"moves a second: [\d,]+", lines[7])


def test_a_terminal_gets_a_progress_bar_that_stays_out_of_the_json():
    done = simulate("makao --games 3 --json", FORCE_COLOR="1", TERM="xterm")

    assert "3/3" in done.stderr
    assert json.loads(done.stdout)["games"] == 3


@pytest.mark.parametrize(
    ("options", "rules"),
    [
        ("--rules sheet", {}),
        ("--rules lively", {"moving_target": True, "sloppy": True}),
        ("--rules sloppy=off,lively", {"moving_target": True}),
        ("--rules podklad=2 --rules moves=60", {"podklad": 2, "moves": 60}),
    ],
)
def test_a_house_rule_overrides_a_preset(options, rules):
    assert figures(f"oszust --games 1 {options}")["rules"] == rules


def test_the_house_rules_are_played_by():
    short, full = (figures(f"kabu --games 2 --rules rounds={rounds}")["moves"] for rounds in (1, 7))

    assert short["longest"] < full["shortest"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("poker", "there is no game 'poker': choose from"),
        ("kabu --players hard,genius", "there is no player 'genius': choose from easy, normal, hard, random"),
        ("kabu --players hard,", "there is no player ''"),
        ("kabu --players hard", "kabu needs 2 to 8 players, not 1"),
        ("oszust --players " + ",".join(["easy"] * 9), "oszust needs 2 to 8 players, not 9"),
        ("kabu --games 0", "--games must be a whole number, 1 or more"),
        ("kabu --games many", "--games must be a whole number"),
        ("kabu --seed -1", "--seed must be a whole number, 0 or more"),
        ("kabu --rules popular", "'popular' is not a preset (sheet)"),
        ("kabu --rules jokers=on", "there is no house rule 'jokers'"),
        ("kabu --rules rounds=2", "rounds cannot be '2': choose from 1, 3, 7"),
    ],
)
def test_a_bad_argument_is_explained_in_one_line(arguments, message):
    done = simulate(arguments)

    assert (done.exit_code, done.stdout) == (2, "")
    assert done.stderr.startswith(f"stolik simulate: {message}")
    assert done.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("share", "games", "bounds"), [(0.5, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (1, 10, (0.7225, 1))]
)
def test_the_interval_is_wilsons(share, games, bounds):
    assert interval(share, games) == pytest.approx(bounds, abs=1e-4)


@pytest.mark.parametrize(("slow", "percentile"), [(1, 0.5), (2, 70)])
def test_the_99th_percentile_leaves_out_one_slow_decision_in_a_hundred(slow, percentile):
    stopwatch = Stopwatch()
    for nanoseconds in [70_000_000] * slow + [500_000] * (100 - slow):
        stopwatch.note(nanoseconds)

    assert stopwatch.percentile(99) == percentile
