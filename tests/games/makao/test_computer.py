from random import Random

import pytest

from core.engine.game import Level
from core.engine.seats import read_seat
from core.games.makao import MAKAO
from tests.games.makao.tables import makao


def choices(table, seat="A"):
    """All that the seat's computer does, over several seeds, having seen the last `play`."""
    computer = MAKAO.computer(read_seat(seat), Level.NORMAL)
    for event in table.seen_by(seat):
        computer.notice(event)
    moves = (computer.choose(table.view(seat), Random(seed)) for seed in range(20))
    return {move and MAKAO.write_move(move) for move in moves}


def test_it_saves_defences_queens_and_jokers():
    assert choices(makao("2h Qh X 5h", "7c 8c 9c 6c")) == {"play 5h"}


def test_it_answers_a_penalty_rather_than_draw():
    assert choices(makao("2h 5c 9d", "2c 7c 8c").play("A play 2h"), "B") == {"play 2c"}


def test_it_attacks_a_short_hand():
    assert choices(makao("2h 5h 9d", "7c 8c")) == {"play 2h"}


def test_it_aims_the_king_of_spades_at_the_previous_player():
    long, short = "7c 8c 9c 6c", "7d 6h"

    assert choices(makao("Ks 5h 9d", long, short, pile="Qh")) == {"play Ks"}
    assert "play Ks" not in choices(makao("Ks 5h 9d", short, long, pile="Qh"))


@pytest.mark.parametrize(("hand", "move"), [("Jh 9d 9c 5c", "Jh ask 9"), ("Ah 9c 5c 9d", "Ah ask c")])
def test_it_asks_for_what_it_holds_most_of(hand, move):
    assert choices(makao(hand, "7c 8c 6c")) == {f"play {move}"}


def test_it_goes_out_with_several_cards_when_it_can():
    assert choices(makao("Qh Qc", "7c 8c", rules="several=on")) <= {"play Qh Qc", "play Qc Qh"}


def test_it_says_makao():
    assert choices(makao("5h 9d", "7c 8c")) == {"play 5h makao"}


def test_as_a_stand_in_it_makes_up_for_a_forgotten_call():
    assert choices(makao("5h 9d", "7c 8c", rules="late_makao=on").play("A play 5h")) == {"makao"}


@pytest.mark.parametrize(
    ("moves", "choice"),
    [
        ("A play 5h", "catch A"),
        ("A play 5h makao", None),
        ("A play 5h; A makao", None),
        ("A play 5h; B play 4h; C play 4c; A pass", None),
    ],
)
def test_it_catches_those_who_forgot_and_nobody_else(moves, choice):
    table = makao("5h 9d", "4h 7c 8c", "4c 6c 9c", rules="late_makao=on").play(moves)

    assert choices(table, "C") == {choice}
