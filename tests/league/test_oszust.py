from functools import partial

import pytest

from core.engine.simulation import simulate
from core.games.oszust import OSZUST
from core.games.oszust.computer import weights
from core.games.oszust.computer.hard import WEIGHTS
from core.games.oszust.computer.traits import Traits
from league.arena import open_arena
from league.fitting.practice import Drill, Session, practise
from league.oszust import DIVISION
from league.oszust.prospects import payoffs, prospects
from league.oszust.training import Learner


@pytest.mark.parametrize(
    ("preset", "seats", "winners_and_moves"),
    [
        ("sheet", 2, [(1, 167), (0, 143), (1, 163)]),
        ("sheet", 4, [(2, 239), (0, 239), (1, 239)]),
        ("lively", 2, [(1, 162), (0, 128), (0, 145)]),
        ("lively", 5, [(2, 125), (0, 122), (1, 126)]),
    ],
)
def test_the_yardstick_plays_the_games_that_the_release_played(preset, seats, winners_and_moves):
    games = simulate(OSZUST, OSZUST.house_rules.presets[preset], [DIVISION.released] * seats, 3, seed=0)

    assert [(shares.index(max(shares)), moves) for shares, moves in games] == winners_and_moves


def test_a_little_training_writes_a_weight_for_each_that_is_shipped():
    with open_arena(1) as arena:
        ((path, text),) = DIVISION.train(arena, 0, 0.001).items()
    module = {}
    exec(text, module)

    assert str(path) == weights.__file__
    assert {name: len(row) for name, row in module["WEIGHTS"].items()} == {
        name: len(row) for name, row in weights.WEIGHTS.items()
    }


def test_a_check_out_of_turn_is_learnt_from_whether_it_is_made_or_not():
    drill = Drill("four", {"anybody_checks": True, "moves": 60}, seats=4, games=1)

    record = practise(Session("oszust", drill, partial(Learner, WEIGHTS), prospects, payoffs, "seed"))

    early = record.departures[:, Traits._fields.index("early_any")]
    assert early.min() < 0 < early.max()
    assert [sum(end) for end in record.ends.values()] == [pytest.approx(1)]
