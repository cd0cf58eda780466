from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from core.engine.events import Event
from core.engine.game import Level, Manner
from core.engine.seats import read_seat
from core.games.makao import MAKAO
from core.games.makao.computer.appraisal import Appraisal
from core.games.makao.computer.habits import Feint
from core.games.makao.computer.hard import PATIENCE
from core.games.makao.computer.memory import Memory
from core.games.makao.computer.player import GOING_ROUND
from core.games.makao.computer.weights import USUAL
from core.games.makao.moves import Draw, Play
from tests.games.makao.tables import makao


def choices_at(level, table, seat="A", manner=None):
    """All that the seat's computer does, over several seeds, having seen the last `play`."""
    computer = having_seen(MAKAO.computer_for(read_seat(seat), level, manner), table, seat)
    moves = (computer.choose(table.view(seat), Random(seed)) for seed in range(20))
    return {move and MAKAO.write_move(move) for move in moves}


def having_seen(listener, table, seat="A"):
    for event in table.seen_by(seat):
        listener.notice(event)
    return listener


@pytest.fixture(params=[Level.NORMAL, Level.HARD])
def choices(request):
    return partial(choices_at, request.param)


@pytest.mark.parametrize("saved", ["2h", "Qh", "X"])
def test_it_saves_defences_queens_and_jokers_while_nobody_is_near_the_end(choices, saved):
    table = makao(f"{saved} 5h 9d Jc", "7c 8c 9c 6c 4c 4d 4s", "7d 7s Js 5c Ac Ad As")

    assert choices(table) == {"play 5h"}


def test_normal_saves_an_attacking_king_too():
    assert choices_at(Level.NORMAL, makao("Kh 5h 9d Jc", "7c 8c 9c 6c")) == {"play 5h"}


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


def reading_of_b(table):
    return having_seen(Memory(USUAL), table).reading(table.view("A"), 1)


def odds_that_b_holds(table, card):
    view = table.view("A")
    guess = reading_of_b(table).guess(view.counts[1], having_seen(Memory(USUAL), table).unseen(view))
    return 1 - guess.odds_of_lacking([card])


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

    assert odds_that_b_holds(table, "Th") == odds_that_b_holds(table, "Tc")


def test_hard_counts_out_the_cards_that_were_laid_and_not_a_jokers_name():
    table = makao("5h 6h X 9d", "8h 7c 8c").play("A play 5h; B play 8h; A play X as 9h")

    unseen = having_seen(Memory(USUAL), table).unseen(table.view("A"))

    assert [unseen.get(card, 0) for card in ("5h", "8h", "6h", "9h", "X")] == [0, 0, 0, 1, 1]


@pytest.mark.parametrize(
    ("hand", "moves", "feint"),
    [
        ("8h 7c 8c", "A play 5h; B draw; B pass; A play 6h; B play 8h", Feint.KEEPS_PLAIN),
        ("Ah 7c 8c", "A play 5h; B draw; B pass; A play 6h; B play Ah", Feint.KEEPS_SPECIAL),
        ("Jh 7c 8c", "A play 5h; B play Jh ask 9; A play 9h; B draw; B pass", Feint.ASKS_EMPTY),
    ],
)
def test_hard_expects_more_of_a_feint_that_it_has_found_out(hand, moves, feint):
    rates = reading_of_b(makao("5h 6h 9h 9d", hand, deck="Ts Tc").play(moves)).habits.rates

    assert {each for each in Feint if rates[each] > USUAL[each]} == {feint}


def test_hard_reads_less_into_the_draws_of_somebody_who_has_drawn_with_a_card_that_fitted():
    def doubt(hand, moves):
        table = makao("5h 6h 9h 9d Td", hand, deck="Ts Tc").play(f"{moves}; A play 9h; B draw; B pass")
        return odds_that_b_holds(table, "Th")

    honest = doubt("8h 7c 8c 6c", "A play 5h; B play 8h")
    sly = doubt("8h 7c 8c", "A play 5h; B draw; B pass; A play 6h; B play 8h")

    assert sly > 3 * honest


def test_hard_sees_a_run_only_where_each_card_keeps_the_rival_from_moving():
    def odds(hand, card):
        view = makao(hand, "7c 8c 6c").view("A")
        return Appraisal(view, 0, Memory(USUAL)).of(Play((card,))).runs_out

    assert odds("4h 2h 5h", "4h") > 0.5 > odds("4h 2h 5h", "5h") > 0
    assert odds("4h 2h 9d", "4h") == 0


@pytest.mark.parametrize(
    ("rival", "attackers"),
    [
        ("7c 8c 9c 6c 5c", {Manner.BOLD}),
        ("7c 8c 9c 6c", {Manner.BOLD, Manner.SUSPICIOUS}),
        ("7c 8c", {Manner.BOLD, Manner.SUSPICIOUS, None}),
        ("7c", {*Manner, None}),
    ],
)
def test_normals_manner_says_how_short_a_hand_it_attacks(rival, attackers):
    table = makao("2h 5h 9d", rival)

    moves = {manner: choices_at(Level.NORMAL, table, manner=manner) for manner in (*Manner, None)}

    assert moves == {manner: {"play 2h" if manner in attackers else "play 5h"} for manner in moves}


def test_hard_stops_holding_back_in_a_game_that_drags_on():
    table = makao("X 9c 6c 5c 7d", "7c 8c 4c", "2d 3d 4d", pile="8h")
    hard = MAKAO.computer(0, Level.HARD)

    for _ in range(PATIENCE):
        hard.notice(Event("drew", 0, count=1))
        hard.notice(Event("passed", 0))

    assert hard.choose(table.view("A"), Random(0)).cards == ("X",)


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_it_varies_its_play_in_a_game_that_goes_round_in_circles(level):
    view, computer = makao("Kh 5h 6h 9d", "7c").view("A"), MAKAO.computer(0, level)

    def laid():
        return {computer.choose(view, Random(seed)).cards[0] for seed in range(20)}

    assert laid() == {"Kh"}
    for _ in range(GOING_ROUND):
        computer.notice(Event("penalty", 0, count=1))
    assert laid() == {"Kh", "5h", "6h"}
