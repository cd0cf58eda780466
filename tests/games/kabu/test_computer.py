from functools import partial
from itertools import combinations
from random import Random

import pytest

from core.engine.game import Level, Manner
from core.engine.seats import Slot
from core.games.kabu import KABU
from core.games.kabu.computer.clues import Clues
from core.games.kabu.computer.easy import FadingMemory
from core.games.kabu.computer.habits import Habits
from core.games.kabu.computer.memory import Memory
from core.games.kabu.computer.outlook import unseen_cards
from core.games.kabu.computer.weights import USUAL
from tests.games.kabu.tables import kabu, plain_turns

READY = "A ready; B ready"


def choice_at(level, hands, moves, manner=None, **position):
    table = kabu(hands, peeking=True, **position).play(moves)
    computer = KABU.computer_for(0, level, manner)
    for event in table.seen_by("A"):
        computer.notice(event)
    move = computer.choose(table.view("A"), Random(1))
    return move and KABU.write_move(move)


@pytest.fixture(params=[Level.NORMAL, Level.HARD])
def choice_of_a(request):
    return partial(choice_at, request.param)


@pytest.mark.parametrize(("peek", "choice"), [("1 2", "throw A2"), ("1 3", None)])
def test_it_throws_only_a_card_that_it_has_seen(choice_of_a, peek, choice):
    assert choice_of_a(["9c 5h 2h", "3h"], f"A peek {peek}; {READY}", pile="5d", turn="B") == choice


def test_it_never_throws_away_its_own_red_king(choice_of_a):
    assert choice_of_a(["Kh 2h", "3h"], f"A peek 1 2; {READY}", pile="Ks", turn="B") is None


@pytest.mark.parametrize(("drawn", "choice"), [("2c", "keep 2"), ("Qd", "discard")])
def test_it_keeps_a_drawn_card_in_place_of_its_worst_if_that_gains(choice_of_a, drawn, choice):
    assert choice_of_a(["5h Jc", "3h"], f"A peek 1 2; {READY}; A draw", deck=drawn) == choice


@pytest.mark.parametrize(("hand", "choice"), [("Ah 2h", "kabu"), ("9h Th", "draw")])
def test_it_calls_with_a_low_hand(choice_of_a, hand, choice):
    assert choice_of_a([hand, "3h 3c"], f"A peek 1 2; {READY}") == choice


def test_it_follows_a_card_that_is_swapped_away_and_swaps_it_back(choice_of_a):
    moves = f"A peek 1 2; {READY}; B draw; B discard; B swap A1 B2; A draw; A discard"

    assert choice_of_a(["X 2h", "3h 9c"], moves, deck="Jd Jh", turn="B") == "swap A1 B2"


def test_it_throws_another_players_card_that_it_has_looked_at(choice_of_a):
    moves = f"A peek 1 2; {READY}; A draw; A discard; A look B2; A done; B draw; B discard"

    assert choice_of_a(["2h 4h", "8h 3c"], moves, deck="9d 3d 6c 6d") == "throw B2"


def test_it_throws_its_card_from_the_slot_that_a_swap_has_moved_it_to(choice_of_a):
    moves = f"A peek 1 2; {READY}; B draw; B discard; B swap A1 A3; A draw; A discard; B draw; B discard"

    assert choice_of_a(["5h 2h 9c", "3h"], moves, deck="Jd 6c 5d", turn="B") == "throw A3"


@pytest.mark.parametrize(("drawn", "choice"), [("7d", "look A3"), ("9d", "look B1")])
def test_it_looks_at_a_card_that_it_does_not_know(choice_of_a, drawn, choice):
    moves = f"A peek 1 2; {READY}; A draw; A discard"

    assert choice_of_a(["2h 3c 4c", "3h"], moves, deck=drawn) == choice


@pytest.mark.parametrize(("seen", "choice"), [("X", "swap A2 B1"), ("Ks", "done")])
def test_it_swaps_its_worst_card_only_for_a_better_one(choice_of_a, seen, choice):
    moves = f"A peek 1 2; {READY}; A draw; A discard; A look B1"

    assert choice_of_a(["2h 6c", seen], moves, deck="Qd") == choice


def test_it_does_not_call_when_it_knows_that_it_would_be_beaten(choice_of_a):
    moves = f"A peek 1 2; {READY}; A draw; A discard; A look B1; A done; B draw; B discard"

    assert choice_of_a(["3h 4h", "Kh"], moves, deck="9d 6c 6d") == "draw"


def test_hard_shields_its_late_card_from_a_race_winner_who_has_seen_it():
    moves = f"A peek 1 2; {READY}; B draw; B discard; B look A1; B done; A draw; A discard; B throw B1"

    assert choice_at(Level.HARD, ["5h 2h", "5c 3h"], moves, deck="9d 5d 6c", turn="B") == "throw A1"


def test_easy_forgets_in_time_what_the_others_remember():
    table = kabu(
        ["5h 9c", "3h"], deck=" ".join(rank + suit for rank in "A246" for suit in "cdhs"), peeking=True
    )
    memories = Memory(), FadingMemory(0)

    def known_after(moves):
        for event in table.play(moves).seen_by("A"):
            for memory in memories:
                memory.notice(event)
        return [len(memory.recall(table.view("A"))) for memory in memories]

    assert known_after(f"A peek 1 2; {READY}") == [2, 2]
    assert known_after(plain_turns("AB" * 12)) == [2, 0]


EIGHT = ["5h X", "5h 2c", "3c", "4c", "6c", "7c", "8c", "9c"]


def test_hard_counts_twins_and_jokers_one_by_one():
    view = kabu(EIGHT, pile="Td").view("A")

    unseen = unseen_cards(view, {Slot(0, 1): "5h", Slot(1, 1): "5h", Slot(0, 2): "X"}, ["2d", "Td"])

    assert [unseen.count(card) for card in ("5h", "X", "2d", "Td", "Ks")] == [0, 3, 1, 1, 2]


def test_hard_knows_that_the_eighth_seat_too_has_seen_a_missed_card():
    clues = Clues()

    for event in kabu(EIGHT, pile="Td").play("C throw B2").seen_by("A"):
        clues.notice(event)

    assert clues.about(Slot(1, 2)).seen_by == set(range(8))


def habits_after(table):
    memory, clues = Memory(), Clues()
    habits = Habits(USUAL, memory, clues)
    for event in table.seen_by("A"):
        memory.notice(event)
        clues.notice(event)
        habits.notice(event, 0)
    return habits


def habit_of_b(hand, moves, **position):
    table = kabu(["5h 6h", hand], peeking=True, turn="B", **position).play(f"B peek 1 2; {READY}; {moves}")
    return habits_after(table).of(1, table.view("A").counts)


def test_hard_learns_how_low_a_rival_calls():
    low, high = (
        habit_of_b(hand, "B kabu; A draw; A discard; timeout", deck="2c") for hand in ("Ah Ac", "Qh Qc")
    )

    assert low.calls_with < USUAL["calls-with"] < high.calls_with


def test_hard_trusts_a_rivals_moves_less_once_a_count_has_belied_them():
    moves = "B draw; B discard; A kabu; B draw; B discard; timeout"

    sensible, careless = (habit_of_b(hand, moves, deck="3c 4c") for hand in ("X Ac", "Qh Qc"))

    assert careless.thrift < USUAL["thrift"] < sensible.thrift


@pytest.mark.parametrize(("thrower", "is_quick"), [("A", False), ("B", True)])
def test_hard_learns_who_wins_races(thrower, is_quick):
    seen = f"A peek 1 2; B peek 1 2; {READY}; A draw; A discard; A look B1; A done; B draw; B discard"
    table = kabu(["2h 3h", "5h 6h"], peeking=True, deck="9d 5d 4c 4d").play(f"{seen}; {thrower} throw B1")

    quickness = habits_after(table).quickness(1)

    assert quickness > 1 if is_quick else quickness < 1


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_the_bolder_the_manner_the_more_hands_it_calls_with(level):
    hands = [f"{one}h {other}h" for one, other in combinations("A235789T", 2)]

    def calls(manner):
        choices = (choice_at(level, [hand, "9d 9s"], f"A peek 1 2; {READY}", manner) for hand in hands)
        return list(choices).count("kabu")

    assert calls(Manner.WARY) < calls(None) < calls(Manner.BOLD)


def test_hard_keeps_its_low_cards_even_early_at_a_full_table():
    hands = ["Ah X", *(" ".join(rank + suit for suit in "cdhs") for rank in "2345789")]
    ready = "; ".join(f"{seat} ready" for seat in "ABCDEFGH")

    assert choice_at(Level.HARD, hands, f"A peek 1 2; {ready}; A draw", deck="6c") == "discard"
