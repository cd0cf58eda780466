"""The suite for all games, in its quick and seeded form. `python -m tests.games.soak` is the long one."""

from functools import cache

import pytest

from core.engine.errors import CommonReason
from core.games import GAMES
from core.i18n import languages, texts_in
from tests.games.checks import CHECKS
from tests.games.harness import harness_of
from tests.games.playthrough import Computers, Deal, Playthrough, RandomPlayers

SEEDS = {RandomPlayers: range(5), Computers: range(5, 7)}

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
every_language = pytest.mark.parametrize("language", languages())
every_table = pytest.mark.parametrize(
    ("name", "seats"),
    [
        pytest.param(name, seats, marks=() if seats == game.seats[0] else pytest.mark.slow)
        for name, game in GAMES.items()
        for seats in game.seats
    ],
)


@cache
def playthroughs(name, seats, players):
    return [Playthrough(Deal(GAMES[name], seats, seed), players) for seed in SEEDS[players]]


@pytest.mark.parametrize("check", CHECKS)
@every_table
def test_in_whole_games(name, seats, check):
    for players in SEEDS:
        for played in playthroughs(name, seats, players):
            print(played.deal, players.__name__, played.deal.house_rules)
            check(played)


@pytest.mark.parametrize("players", SEEDS)
@every_table
def test_players_who_move_legally_whenever_awaited_bring_the_game_to_an_end(name, seats, players):
    for played in playthroughs(name, seats, players):
        assert played.game.result(played.states[-1])


@every_game
def test_the_seeds_try_every_value_of_every_house_rule(game):
    deals = [Deal(game, seats, seed) for seats in game.seats for seed in SEEDS[RandomPlayers]]
    for name, rule in game.house_rules.all.items():
        assert {deal.house_rules[name] for deal in deals} == set(rule.values)


@every_game
def test_a_seed_decides_the_whole_game(game):
    first = playthroughs(game.name, game.seats[0], Computers)[0]
    assert Playthrough(first.deal, Computers).record == first.record


@every_language
@every_game
def test_every_reason_has_a_text(game, language):
    texts = texts_in(language)
    keys = [f"refused-{reason}" for reason in (*CommonReason, *harness_of(game).REASONS)]
    assert [key for key in keys if key not in texts and f"{game.name}-{key}" not in texts] == []


@every_language
@every_game
def test_the_game_and_every_house_rule_have_their_texts(game, language):
    endings = ["", "-tagline", "-summary", "-tally"]
    endings += [f"-rule-{name}{part}" for name in game.house_rules.all for part in ("", "-about")]
    assert all(texts_in(language)(game.name + ending, count=2) for ending in endings)
