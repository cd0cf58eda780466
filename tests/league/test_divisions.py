from itertools import pairwise
from random import Random

import pytest

from core.engine.game import Level, Manner
from core.engine.simulation import play_game, simulate
from core.games import GAMES
from league.arena import open_arena
from league.division import division_of

SHORT = {"makao": {}, "kabu": {"rounds": 1}}
every_game = pytest.mark.parametrize("name", SHORT)


@pytest.mark.parametrize(
    ("name", "preset", "seats", "moves"),
    [
        ("makao", "sheet", 2, [80, 59, 16, 28, 49, 11]),
        ("makao", "popular", 4, [60, 30, 71, 33, 77, 21]),
        ("kabu", "sheet", 2, [289, 465]),
        ("kabu", "sheet", 4, [699]),
    ],
)
def test_the_yardstick_plays_games_as_long_as_the_release_did(name, preset, seats, moves):
    game, entrants = GAMES[name], [division_of(name).released] * seats

    outcomes = simulate(game, game.house_rules.presets[preset], entrants, len(moves), seed=0)

    assert [outcome.moves for outcome in outcomes] == moves


@every_game
def test_simple_strategies_play_legally_to_the_end(name):
    game, family = GAMES[name], division_of(name).family_at(2)
    strategies = [*family.known.values(), *(family.draw(Random(seed)) for seed in range(20))]

    for number, pair in enumerate(pairwise(strategies)):
        _, state = play_game(game, game.house_rules.build(SHORT[name]), pair, 0, number)
        assert game.result(state)


@pytest.mark.parametrize("level", Level)
@every_game
def test_each_manner_plays_a_game_of_its_own(name, level):
    def lengths(player):
        entrants = [division_of(name).entrant(player)] * 2
        return tuple(outcome.moves for outcome in simulate(GAMES[name], SHORT[name], entrants, 8, seed=0))

    assert len({lengths(player) for player in (level, *(f"{manner}-{level}" for manner in Manner))}) == 4


@pytest.mark.slow
@every_game
def test_training_writes_a_file_of_the_shipped_ones_shape(name):
    def shape(text):
        module = {}
        exec(text, module)
        return list(module["USUAL"]), {trait: len(row) for trait, row in module["WEIGHTS"].items()}

    with open_arena(1) as arena:
        ((path, text),) = division_of(name).train(arena, 0, 0.001).items()

    assert shape(text) == shape(path.read_text())
