from random import Random

import pytest

from core.engine.game import Level
from core.games.kabu import KABU
from tests.games.kabu.tables import kabu

READY = "A ready; B ready"


def choice_of_a(hands, moves, **position):
    table = kabu(hands, peeking=True, **position).play(moves)
    computer = KABU.computer(0, Level.NORMAL)
    for event in table.seen_by("A"):
        computer.notice(event)
    move = computer.choose(table.view("A"), Random(1))
    return move and KABU.write_move(move)


@pytest.mark.parametrize(("peek", "choice"), [("1 2", "throw A2"), ("1 3", None)])
def test_it_throws_only_a_card_that_it_has_seen(peek, choice):
    assert choice_of_a(["9c 5h 2h", "3h"], f"A peek {peek}; {READY}", pile="5d", turn="B") == choice


def test_it_never_throws_away_its_own_red_king():
    assert choice_of_a(["Kh 2h", "3h"], f"A peek 1 2; {READY}", pile="Ks", turn="B") is None


@pytest.mark.parametrize(("drawn", "choice"), [("2c", "keep 2"), ("Qd", "discard")])
def test_it_keeps_a_drawn_card_in_place_of_its_worst_if_that_gains(drawn, choice):
    assert choice_of_a(["5h Jc", "3h"], f"A peek 1 2; {READY}; A draw", deck=drawn) == choice


@pytest.mark.parametrize(("hand", "choice"), [("Ah 2h", "kabu"), ("9h Th", "draw")])
def test_it_calls_with_a_low_hand(hand, choice):
    assert choice_of_a([hand, "3h 3c"], f"A peek 1 2; {READY}") == choice


def test_it_follows_a_card_that_is_swapped_away_and_swaps_it_back():
    moves = f"A peek 1 2; {READY}; B draw; B discard; B swap A1 B2; A draw; A discard"

    assert choice_of_a(["X 2h", "3h 9c"], moves, deck="Jd Jh", turn="B") == "swap A1 B2"
