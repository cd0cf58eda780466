from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from core.engine.game import Level
from core.engine.seats import read_seat
from core.engine.simulation import simulate
from core.games.oszust import OSZUST
from core.games.oszust.computer.memory import Memory
from tests.games.oszust.tables import oszust

TRIES = 200
ALL_THAT_MATCH = "2h 3h 4h 5h 6h 8h 9h Th Jh Qh Kh Ah 7c 7d 7s"
LONG = "2c 3c 4c 5c 6c 8c 9c Tc"
EVEN_HANDS = (f"5h 6h {LONG} Jc Qc", "2d 3d 4d 5d 6d 8d 9d Td Jd 9h Th Jh")


def choices_at(level, table, seat):
    """What the seat's computer does, over many seeds, having seen the last `play`."""
    computer = OSZUST.computer(read_seat(seat), level)
    for event in table.seen_by(seat):
        computer.notice(event)
    view = table.view(seat)
    return Counter(OSZUST.write_move(computer.choose(view, Random(seed))) for seed in range(TRIES))


@pytest.fixture(params=[Level.NORMAL, Level.HARD])
def choices(request):
    return partial(choices_at, request.param)


def test_it_always_checks_when_it_holds_every_card_that_matches(choices):
    table = oszust(LONG, ALL_THAT_MATCH, turn="B").play("B play 2h; A play 2c")

    assert choices(table, "B") == {"check": TRIES}


def test_it_checks_a_proven_cheat_more_often_than_a_proven_honest_player(choices):
    def checks_after(first):
        table = oszust(*EVEN_HANDS)
        return choices(table.play(f"A play {first}; B check; B play 2d; A play 3c"), "B")["check"]

    assert checks_after("2c") > checks_after("5h")


def test_it_checks_a_crooked_card_more_often(choices):
    def checks(look):
        table = oszust(*EVEN_HANDS, rules="sloppy=on", turn="B")
        return choices(table.play(f"B play 2d; A play 2c {look}"), "B")["check"]

    assert checks("crooked") > checks("")


def test_normal_mixes_honest_cards_bluffs_and_podklads():
    table = oszust("5h 6h 8h 9c 2d 3d", "7d 3c 8s Kd 4c 5c", turn="B").play("B play 3c")

    lays = [move.split()[1:] for move in choices_at(Level.NORMAL, table, "A") if move != "check"]

    assert {len(cards) for cards in lays} == {1, 2, 3}
    assert {cards[0][1] == "h" for cards in lays if len(cards) == 1} == {True, False}


def test_it_does_not_always_do_the_same_in_one_position(choices):
    table = oszust(*EVEN_HANDS, turn="B").play("B play 2d; A play 3c; B play 3d 4d 5d; A play 2c")

    assert TRIES / 10 < choices(table, "B")["check"] < TRIES * 9 / 10


def test_it_lays_a_podklad_when_there_is_no_pile_to_lose(choices):
    stacked = [count for move, count in choices(oszust(*EVEN_HANDS), "A").items() if len(move.split()) > 2]

    assert sum(stacked) > TRIES * 3 / 4


def test_it_keeps_its_only_matching_card_to_go_out_with(choices):
    assert not any("5h" in move for move in choices(oszust("5h 9c 2d", LONG.replace("9c", "")), "A"))


def test_with_one_card_it_wins_if_it_can_and_otherwise_checks(choices):
    assert choices(oszust(LONG, "5h").play("A play 2c"), "B") == {"play 5h": TRIES}
    assert choices(oszust(LONG, "5d").play("A play 2c"), "B") == {"check": TRIES}


def test_it_follows_the_cards_that_it_has_seen_into_the_takers_hand():
    table, memory = oszust().play("A play 5h; B play 3c; C play 4d; A check"), Memory()

    for event in table.seen_by("A"):
        memory.notice(event)

    assert memory.last_taken_by == {"5h": 2, "4d": 2}


def test_easy_checks_on_a_hunch_even_when_counting_would_prove_the_cheat():
    table = oszust(LONG, ALL_THAT_MATCH, turn="B").play("B play 2h; A play 2c")

    assert 0 < choices_at(Level.EASY, table, "B")["check"] < TRIES / 3


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL])
@pytest.mark.parametrize("seats", [2, 4])
def test_below_hard_few_games_run_to_the_limit(level, seats):
    moves_left = []

    def result(state):
        if state.over:
            moves_left.append(state.moves_left)
        return OSZUST.result(state)

    entrants = [partial(OSZUST.computer, level=level)] * seats
    list(simulate(replace(OSZUST, result=result), {}, entrants, games=100, seed=0))

    assert len(moves_left) == 100
    assert moves_left.count(0) <= 10
