from collections import Counter
from functools import partial
from random import Random

import pytest

from core.engine.cards import STANDARD_DECK
from core.engine.game import Level, Manner
from core.engine.seats import read_seat
from core.engine.simulation import play_game, simulate
from core.games.oszust import OSZUST
from core.games.oszust.computer.memory import Memory
from core.games.oszust.computer.reading import Reading
from core.games.oszust.moves import Play
from core.games.oszust.state import LIVELY, Rules
from league.oszust import DIVISION
from tests.games.oszust.tables import oszust
from tests.games.playthrough import Deal, Playthrough

TRIES = 200
ALL_THAT_MATCH = "2h 3h 4h 5h 6h 8h 9h Th Jh Qh Kh Ah 7c 7d 7s"
LONG = "2c 3c 4c 5c 6c 8c 9c Tc"
EVEN_HANDS = (f"5h 6h {LONG} Jc Qc", "2d 3d 4d 5d 6d 8d 9d Td Jd 9h Th Jh")
FIVE_MORE = ("2s 2s", "3s 3s", "4s 4s", "5s 5s", "6s 6s")
TWO_LAPS = "B play 2d; A play 3c; B play 3d; A play 4c"
ANYBODY = "anybody_checks=on"


def choices_at(level, table, seat):
    """What the seat's computer does, over many seeds, having seen the last `play`."""
    computer = OSZUST.computer(read_seat(seat), level)
    for event in table.seen_by(seat):
        computer.notice(event)
    view = table.view(seat)
    moves = (computer.choose(view, Random(seed)) for seed in range(TRIES))
    return Counter(move and OSZUST.write_move(move) for move in moves)


@pytest.fixture(params=[Level.NORMAL, Level.HARD])
def choices(request):
    return partial(choices_at, request.param)


def test_it_always_checks_when_it_holds_every_card_that_matches(choices):
    table = oszust(LONG, ALL_THAT_MATCH, turn="B").play("B play 2h; A play 2c")

    assert choices(table, "B") == {"check": TRIES}


def test_it_checks_a_proven_cheat_more_often_than_a_proven_honest_player(choices):
    def checks_after(first):
        table = oszust(*EVEN_HANDS, turn="B")
        return choices(table.play(f"B play 9h; A play {first}; B check; {TWO_LAPS}"), "B")["check"]

    assert checks_after("2c") > checks_after("5h")


def test_it_checks_a_crooked_card_more_often(choices):
    def checks(look):
        table = oszust(*EVEN_HANDS, rules="sloppy=on", turn="B")
        return choices(table.play(f"{TWO_LAPS} {look}"), "B")["check"]

    assert checks("crooked") > checks("")


def test_normal_mixes_honest_cards_bluffs_and_podklads():
    table = oszust("5h 6h 8h 9c 2d 3d", "7d 3c 8s Kd 4c 5c", turn="B").play("B play 3c")

    lays = [move.split()[1:] for move in choices_at(Level.NORMAL, table, "A") if move != "check"]

    assert {len(cards) for cards in lays} == {1, 2, 3}
    assert {cards[0][1] == "h" for cards in lays if len(cards) == 1} == {True, False}


def test_it_does_not_always_do_the_same_in_one_position(choices):
    table = oszust(*EVEN_HANDS, turn="B").play("B play 2d; A play 3c; B play 3d 4d 5d; A play 2c")

    assert TRIES / 20 < choices(table, "B")["check"] < TRIES * 19 / 20


def test_it_often_lays_a_podklad_when_there_is_no_pile_to_lose(choices):
    stacked = [count for move, count in choices(oszust(*EVEN_HANDS), "A").items() if len(move.split()) > 2]

    assert sum(stacked) > TRIES / 3


def test_it_keeps_its_only_matching_card_to_go_out_with(choices):
    assert not any("5h" in move for move in choices(oszust("5h 9c 2d", LONG.replace("9c", "")), "A"))


def test_with_one_card_it_wins_if_it_can_and_otherwise_checks(choices):
    assert choices(oszust(LONG, "5h").play("A play 2c"), "B") == {"play 5h": TRIES}
    assert choices(oszust(LONG, "5d").play("A play 2c"), "B") == {"check": TRIES}


def test_it_follows_the_cards_that_it_has_seen_into_the_takers_hand():
    table = oszust().play("A play 5h; B play 3c; C play 4d; A check")

    assert memory_of(table, "A").last_taken_by == {"5h": 2, "4d": 2}


def memory_of(table, seat):
    memory = Memory()
    for event in table.seen_by(seat):
        memory.notice(event)
    return memory


def test_with_two_decks_a_cheat_is_certain_only_once_both_of_each_matching_card_are_placed():
    def suspicion(hand):
        table = oszust(LONG, hand, *FIVE_MORE).play("A play 2c")
        return memory_of(table, "B").suspicion(table.view("B"), 0)

    assert suspicion(f"{ALL_THAT_MATCH} {ALL_THAT_MATCH}") < 1
    assert suspicion(f"{ALL_THAT_MATCH} {ALL_THAT_MATCH} 7h") == 1


def test_it_follows_twins_into_two_hands():
    table = oszust("5h 9c", "8d 9d", "5h 9c", *FIVE_MORE).play(
        "A play 5h; B check; B play 8d; C check; C play 5h; D check"
    )

    assert sorted(memory_of(table, "G").holders(table.view("G"), "5h")) == [1, 3]


@pytest.mark.parametrize("seats", [4, 8])
def test_after_a_check_every_card_is_where_it_is_remembered_to_be(seats):
    remembered = 0
    for seed in range(8):
        memory = Memory()
        for step in Playthrough(Deal(OSZUST, seats, seed)).steps:
            for event in step.events:
                memory.notice(event.seen_by(0))
            if step.state.pile:
                continue
            view, hands = OSZUST.view(step.state, 0), step.state.hands
            for card in STANDARD_DECK:
                holders = memory.holders(view, card)
                truth = Counter(seat for seat in range(1, seats) for held in hands[seat] if held == card)
                known = Counter(seat for seat in holders if seat is not None)
                assert (len(holders), known - truth) == (truth.total(), Counter()), (seed, card)
                remembered += known.total()
    assert remembered > 1000


def test_it_checks_a_certain_cheat_out_of_turn_only_where_anybody_may(choices):
    def made(rules):
        table = oszust(LONG, "2d 3d 4d", ALL_THAT_MATCH, "2s 3s 4s 5s", rules=rules, turn="C")
        return choices(table.play("C play 2h; D play 2s 3s; A play 2c"), "C")

    assert made(ANYBODY)["check"] > TRIES / 3
    assert made("") == {None: TRIES}


@pytest.mark.parametrize("level", Level)
def test_it_checks_less_out_of_turn_than_in_turn(level):
    def checks(*hands):
        table = partial(oszust, LONG, *hands, "2s 3s 4s 5s 6s 8s", rules=f"{ANYBODY} sloppy=on", turn="D")
        tables = (table().play(f"D play 2s; A play 2c {look}") for look in ("", "crooked"))
        return sum(choices_at(level, each, "BC"[hands.index(EVEN_HANDS[1])])["check"] for each in tables)

    assert checks("9s Ts Js Qs Ks", EVEN_HANDS[1]) < checks(EVEN_HANDS[1], "9s Ts Js Qs Ks")


@pytest.mark.parametrize("level", Level)
def test_it_never_risks_a_winning_last_card_out_of_turn_nor_checks_itself(level):
    table = oszust("2c 3c", "2d 3d", "5h", rules=ANYBODY).play("A play 2c")

    assert choices_at(level, table, "C") == choices_at(level, table, "A") == {None: TRIES}


def test_easy_checks_on_a_hunch_even_when_counting_would_prove_the_cheat():
    table = oszust(LONG, ALL_THAT_MATCH, turn="B").play("B play 2h; A play 2c")

    assert 0 < choices_at(Level.EASY, table, "B")["check"] < TRIES / 3


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL])
@pytest.mark.parametrize(("seats", "rules"), [(2, Rules()), (2, LIVELY), (4, Rules()), (8, LIVELY)])
def test_below_hard_nearly_every_game_ends_by_somebody_going_out(level, seats, rules):
    manners = [*Manner] * 3
    entrants = [partial(OSZUST.mannered, level=level, manner=manner) for manner in manners[:seats]]

    ends = [play_game(OSZUST, rules, entrants, 0, number)[1] for number in range(50)]

    assert sum(all(state.hands) for state in ends) <= 3


def test_normal_still_mixes_its_lays_against_somebody_who_never_checks():
    table = oszust(f"5h 6h 8h 9h {LONG} Jc Qc Kc Ac", "2d 3d 4d 5d 6d 8d 9d Td Jd Qd Kd Ad")
    table = table.play("; ".join(f"A play {rank}c; B play {rank}d" for rank in "234568"))

    lays = [move.split()[1:] for move in choices_at(Level.NORMAL, table, "A").elements() if move != "check"]

    assert 0.2 < sum(len(cards) > 1 for cards in lays) / len(lays) < 0.5


@pytest.mark.parametrize("level", Level)
def test_the_bold_cheat_more_than_the_wary_and_the_suspicious_check_more(level):
    cheats, checks = Counter(), Counter()
    for seed in range(4):
        players = {manner: OSZUST.mannered(0, level, manner) for manner in Manner}
        for step in Playthrough(Deal(OSZUST, 2 + seed % 2 * 2, seed)).steps:
            view = OSZUST.view(step.state, 0)
            for manner, player in players.items():
                for event in step.events:
                    player.notice(event.seen_by(0))
                for toss in range(5 if view.turn == 0 else 0):
                    move = player.choose(view, Random(f"{toss} {view.moves_left}"))
                    checks[manner] += not isinstance(move, Play)
                    cheats[manner] += isinstance(move, Play) and move.cards[0] not in view.matching

    assert cheats[Manner.BOLD] > cheats[Manner.WARY]
    assert checks[Manner.SUSPICIOUS] > max(checks[Manner.BOLD], checks[Manner.WARY])


def wins(habit, *others):
    entrants = list(map(DIVISION.entrant, (habit, *others)))
    return sum(game.shares[0] for game in simulate(OSZUST, {}, entrants, games=32, seed=0)) / 32


@pytest.mark.parametrize("others", [1, 3])
def test_hard_beats_whoever_saves_a_match_and_checks_only_a_first_lay(others):
    assert wins("thrifty", *["hard"] * others) < 0.2 < 0.4 < wins("thrifty", *["released"] * others)


@pytest.mark.parametrize("habit", ["ambusher", "grudger"])
def test_hard_is_not_lulled_by_honest_lays_before_a_run_of_podklads(habit):
    assert wins(habit, "hard") < 0.4


@pytest.mark.parametrize("habit", ["freezer", "penitent"])
def test_hard_beats_whoever_sits_on_a_lead_or_mends_their_ways_when_caught(habit):
    assert wins(habit, "hard") < 0.4


def reading_after(moves):
    table, reading = oszust(*EVEN_HANDS).play(moves), Reading(Memory())
    for event in table.seen_by("A"):
        reading.notice(event)
    reading.catch_up(table.view("A"))
    return reading, table.view("A")


def test_hard_learns_on_which_piles_it_is_checked():
    lap = "A play 2c; B check; B play 2d; A play {}c; B play 3d; A check"
    reading, view = reading_after("; ".join(map(lap.format, "345")))

    assert reading.odds_of_a_check(view, pile=0, cards=1) > 0.8
    assert reading.odds_of_a_check(view, pile=1, cards=1) < 0.2


@pytest.mark.parametrize("seats", [2, 3, 4, 8])
def test_hard_reads_the_same_from_the_whole_journal_as_move_by_move(seats):
    played, compared = Playthrough(Deal(OSZUST, seats, seed=seats)), 0
    live, seen = Reading(Memory()), []
    for number, step in enumerate(played.steps):
        view, events = OSZUST.view(step.state, 0), [event.seen_by(0) for event in step.events]
        seen += events
        for event in events:
            live.notice(event)
        live.catch_up(view)
        if number % 5 == 0 and view.last_laid_by:
            rebuilt, compared = Reading(Memory()), compared + 1
            for event in seen:
                rebuilt.notice(event)
            rebuilt.catch_up(view)
            assert rebuilt.guesses(view, view.last_laid_by, 0.5) == live.guesses(view, view.last_laid_by, 0.5)
            assert rebuilt.odds_of_a_check(view, 1, 3) == live.odds_of_a_check(view, 1, 3)

    assert compared
