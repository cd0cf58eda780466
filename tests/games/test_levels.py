"""What holds for the computers of every game."""

from itertools import cycle

import pytest

from core.cli.simulate import PLAYERS, entrant
from core.engine.simulation import simulate
from core.games import GAMES
from tests.games.playthrough import Computers, Deal, Playthrough


class Mixed(Computers):
    def __init__(self, deal):
        super().__init__(deal)
        players = cycle(self._random.sample(PLAYERS, len(PLAYERS)))
        self._computers = [entrant(deal.game, next(players))(seat) for seat in range(deal.seats)]


@pytest.mark.parametrize(
    ("name", "seats"), [(name, seats) for name, game in GAMES.items() for seats in game.seats]
)
def test_every_level_plays_legally_to_the_end_under_any_house_rules(name, seats):
    for seed in range(6):
        assert GAMES[name].result(Playthrough(Deal(GAMES[name], seats, seed), Mixed).states[-1])


@pytest.mark.parametrize(
    ("name", "better", "worse", "games"),
    [
        ("makao", "hard", "random", 150),
        ("makao", "normal", "easy", 200),
        ("oszust", "hard", "normal", 60),
        ("oszust", "normal", "easy", 100),
        ("kabu", "hard", "normal", 20),
        ("kabu", "normal", "easy", 20),
    ],
)
def test_the_better_level_wins_clearly_more(name, better, worse, games):
    game = GAMES[name]

    outcomes = simulate(game, {}, [entrant(game, better), entrant(game, worse)], games, seed=0)

    assert sum(outcome.shares[0] for outcome in outcomes) / games > 0.55
