from dataclasses import dataclass, replace
from random import Random

import pytest

from core.engine.simulation import simulate
from core.games.oszust import OSZUST
from league import __main__ as commands
from league.arena import Match, Score, Share, open_arena
from league.family import Family, describe
from league.oszust import DIVISION
from league.search import best_reply

QUICK = ["--games", "4", "--processes", "1"]


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stopped:
        commands.main(arguments)
    return stopped.value.code, *capsys.readouterr()


def test_a_match_is_the_simulations_own_series_however_many_processes_play_it():
    entrants = tuple(map(DIVISION.entrant, ("easy", "thrifty")))
    matches = [Match("oszust", {}, entrants, games, seed=3) for games in (37, 5)]

    with open_arena(1) as alone, open_arena(2) as pooled:
        scores = alone.play("", matches)
        assert pooled.play("", matches) == scores

    for match, score in zip(matches, scores, strict=True):
        wins = sum(outcome.shares[0] for outcome in simulate(OSZUST, {}, entrants, match.games, 3))
        assert score.wins[0] == (pytest.approx(wins / match.games), match.games)


@dataclass(frozen=True)
class Dials:
    left: int = 0
    right: int = 0


class Hill:
    """An arena where a strategy wins the more often the nearer its dials are to 7 and 2."""

    def __init__(self):
        self.matches = []

    def play(self, title, matches):
        self.matches += matches
        return list(map(self.score, matches))

    def score(self, match):
        dials, random = match.entrants[0], Random(f"{match}")
        odds = 0.9 * 0.7 ** (abs(dials.left - 7) + abs(dials.right - 2))
        wins = sum(random.random() < odds for _ in range(match.games))
        return Score((Share(wins / match.games, match.games),), 0, Share(0, 0))


def test_the_search_finds_the_best_within_its_games_and_leaves_the_seeds_own_deals_fresh():
    hill, family = Hill(), Family(Dials, {"left": range(12), "right": range(12)}, {})

    assert best_reply(hill, family, Match("oszust", {}, (), 4000, seed=5)) == Dials(7, 2)
    assert sum(match.games for match in hill.matches) <= 4000
    assert all(match.seed.startswith("search ") for match in hill.matches)


def test_a_strategy_can_be_entered_as_it_is_described():
    for seed in range(20):
        strategy = DIVISION.family.draw(Random(seed))
        assert DIVISION.entrant(describe(strategy)) == strategy


def test_the_report_has_a_row_for_each_preset(capsys, monkeypatch):
    monkeypatch.setattr("league.search.TRIAL", 1)

    status, out, err = run(capsys, "report", "oszust", "--seats", "2", "--search", "1", *QUICK)

    rows = [line.split(" | ")[1:3] for line in out.splitlines() if "%" in line]
    assert (status, rows) == (0, [["sheet", "2"], ["lively", "2"]] * 2)
    assert err.count("the best reply is") == 2


def test_training_writes_the_files_that_it_returns(capsys, monkeypatch, tmp_path):
    division = replace(DIVISION, train=lambda arena, seed, effort: {tmp_path / "weights": f"{seed} {effort}"})
    monkeypatch.setattr(commands, "division_of", lambda game: division)

    assert run(capsys, "train", "oszust", "--seed", "4", "--effort", "0.5")[0] == 0
    assert (tmp_path / "weights").read_text() == "4 0.5"


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ("match poker easy easy", "there is no game 'poker'"),
        ("match oszust easy", "needs 2 to 8 players, not 1"),
        ("match oszust easy expert", "there is no player 'expert'"),
        ("match oszust easy keeps=9", "keeps cannot be '9'"),
        ("match oszust easy luck=1", "there is no parameter 'luck'"),
        ("reply oszust --preset popular", "there is no preset 'popular'"),
    ],
)
def test_a_bad_argument_is_explained(capsys, arguments, error):
    status, out, err = run(capsys, *arguments.split(), *QUICK)

    assert (status, out) == (2, "")
    assert error in err
