from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from core.engine.game import Level
from core.engine.seats import read_seat
from core.games.makao import MAKAO
from core.games.makao.computer.memory import Memory
from core.games.makao.moves import Draw
from tests.games.makao.tables import makao


def choices_at(level, table, seat="A"):
    """All that the seat's computer does, over several seeds, having seen the last `play`."""
    computer = having_seen(MAKAO.computer(read_seat(seat), level), table, seat)
    moves = (computer.choose(table.view(seat), Random(seed)) for seed in range(20))
    return {move and MAKAO.write_move(move) for move in moves}


def having_seen(listener, table, seat="A"):
    for event in table.seen_by(seat):
        listener.notice(event)
    return listener


@pytest.fixture(params=[Level.NORMAL, Level.HARD])
def choices(request):
    return partial(choices_at, request.param)


@pytest.mark.parametrize("saved", ["2h", "Kh", "Qh", "X"])
def test_it_saves_defences_queens_and_jokers_while_nobody_is_near_the_end(choices, saved):
    table = makao(f"{saved} 5h 9d Jc", "7c 8c 9c 6c 4c 4d 4s", "7d 7s Js 5c Ac Ad As")

    assert choices(table) == {"play 5h"}


def test_it_answers_a_penalty_rather_than_draw(choices):
    assert choices(makao("2h 5c 9d", "2c 7c 8c").play("A play 2h"), "B") == {"play 2c"}


def test_it_attacks_a_short_hand(choices):
    assert choices(makao("2h 5h 9d", "7c 8c")) == {"play 2h"}


def test_it_aims_the_king_of_spades_at_the_previous_player(choices):
    long, short = "7c 8c 9c 6c", "7d 6h"

    assert choices(makao("Ks 5h 9d", long, short, pile="Qh")) == {"play Ks"}
    assert "play Ks" not in choices(makao("Ks 5h 9d", short, long, pile="Qh"))


@pytest.mark.parametrize(("hand", "move"), [("Jh 9d 9c 5c", "Jh ask 9"), ("Ah 9c 5c 9d", "Ah ask c")])
def test_it_asks_for_what_it_holds_most_of(choices, hand, move):
    assert choices(makao(hand, "7c 8c 6c")) == {f"play {move}"}


def test_it_goes_out_with_several_cards_when_it_can(choices):
    assert choices(makao("Qh Qc", "7c 8c", rules="several=on")) <= {"play Qh Qc", "play Qc Qh"}


def test_it_says_makao(choices):
    assert choices(makao("5h 9d", "7c 8c")) == {"play 5h makao"}


def test_as_a_stand_in_it_makes_up_for_a_forgotten_call(choices):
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
def test_it_catches_those_who_forgot_and_nobody_else(choices, moves, choice):
    table = makao("5h 9d", "4h 7c 8c", "4c 6c 9c", rules="late_makao=on").play(moves)

    assert choices(table, "C") == {choice}


def test_easy_sometimes_wastes_a_joker_and_sometimes_forgets_to_call():
    verbs = {move.split()[1] for move in choices_at(Level.EASY, makao("X 5h 9d", "7c 8c 6c"))}

    assert verbs == {"X", "5h"}
    assert choices_at(Level.EASY, makao("5h 9d", "7c 8c")) == {"play 5h makao", "play 5h"}


def test_easy_misses_some_silences_and_does_not_notice_on_a_second_look():
    tables = (makao(f"{rank}h 9d", "7c 8c", "6c 9c").play(f"A play {rank}h") for rank in "234568JQKA")

    outcomes = {frozenset(choices_at(Level.EASY, table, "C")) for table in tables}

    assert outcomes == {frozenset({"catch A"}), frozenset({None})}


@pytest.mark.parametrize(("suit", "other"), ["hc", "ch"])
def test_hard_leaves_on_top_the_suit_that_its_rival_has_lacked(suit, other):
    table = makao(
        f"5{suit} 8{suit} 9{suit} 9{other} 5{other} 6{other}", "Td Ts", pile=f"7{suit}", deck="6d 8d Th"
    )
    table.play(f"A play 5{suit}; B draw; B pass; A play 9{suit}; B draw; B pass")
    newcomer = MAKAO.computer(0, Level.HARD)

    assert choices_at(Level.HARD, table) == {f"play 8{suit}"}
    assert MAKAO.write_move(newcomer.choose(table.view("A"), Random(0))) == f"play 9{other}"


def test_hard_draws_to_save_a_joker_but_not_when_that_could_stall_the_game():
    table = makao("X 9c 6c 5c 7d", "7c 8c 4c", "2d 3d 4d", pile="8h")
    hard, view = MAKAO.computer(0, Level.HARD), table.view("A")

    assert hard.choose(view, Random(0)) == Draw()
    assert hard.choose(replace(view, deck=0, pile=1), Random(0)).cards == ("X",)


def odds_that_b_holds(table, card):
    memory, view = having_seen(Memory(), table), table.view("A")
    return dict(memory.odds_of_holding(1, view.counts[1], memory.unseen(view))).get(card, 0)


@pytest.mark.parametrize(
    ("moves", "lacked", "other"),
    [
        ("A play 5h; B draw; B pass", "Kh", "Kc"),
        ("A play 5h; B draw; B pass", "5c", "Kc"),
        ("A play Ah ask d; B draw; B pass", "Kd", "Kh"),
        ("A play Jh ask 9; B draw; B pass", "9c", "Kh"),
        ("A play 4h; B pass", "4c", "Kh"),
        ("A play 2h; B draw", "2c", "Kh"),
    ],
)
def test_hard_works_out_what_a_player_lacks(moves, lacked, other):
    table = makao("5h Ah Jh 4h 2h", "7c 8c 6c").play(moves)

    assert odds_that_b_holds(table, lacked) < odds_that_b_holds(table, other) / 2


def test_hard_learns_nothing_of_the_plain_kings_from_an_unanswered_king():
    table = makao("Kh 5h 9d", "7c 8c").play("A play Kh; B draw")

    assert odds_that_b_holds(table, "Kc") == odds_that_b_holds(table, "Qc")


def test_hard_stops_believing_in_a_gap_that_proves_false():
    table = makao("5h 6h 9d", "8h 7c 8c").play("A play 5h; B draw; B pass; A play 6h; B play 8h")

    assert odds_that_b_holds(table, "Kh") == odds_that_b_holds(table, "Kc")


def test_hard_counts_out_the_cards_that_were_laid_and_not_a_jokers_name():
    table = makao("5h 6h X 9d", "8h 7c 8c").play("A play 5h; B play 8h; A play X as 9h")

    unseen = having_seen(Memory(), table).unseen(table.view("A"))

    assert [unseen.count(card) for card in ("5h", "8h", "6h", "9h", "X")] == [0, 0, 0, 1, 1]
