from random import Random

import pytest

from core.engine.chance import Luck
from core.engine.errors import Unreadable
from core.engine.records.record import RecordError
from core.games.oszust import OSZUST
from core.games.oszust.state import Rules
from core.i18n import texts_in
from tests.games.oszust.tables import oszust
from tests.games.scenario import Scenario


@pytest.mark.parametrize(
    ("first", "counts"),
    [
        (1, (25, 26)),
        (2, (17, 17, 17)),
        (2, (13, 12, 13, 13)),
        (3, (10, 10, 10, 11, 10)),
        (4, (9, 8, 8, 8, 9, 9)),
        (4, (15, 15, 14, 14, 15, 15, 15)),
        (1, (12, 13, 13, 13, 13, 13, 13, 13)),
    ],
)
def test_all_but_the_face_up_card_are_dealt_starting_with_the_seat_that_begins(first, counts):
    state = OSZUST.start(len(counts), first, Rules(), Luck(Random(0)))

    assert OSZUST.tallies(OSZUST.view(state, None)) == counts
    assert OSZUST.waiting_on(state) == (first,)


def test_two_to_eight_play_and_the_youngest_may_claim_the_first_move():
    assert list(OSZUST.seats) == [2, 3, 4, 5, 6, 7, 8]
    assert texts_in("en")(f"oszust-claim-{OSZUST.first_claim}") == "I’m the youngest"


def test_a_position_may_hold_a_card_twice_from_seven_seats():
    others = ["2c", "3c", "4c", "5c", "6c"]

    assert oszust("5h 5h", "7h", *others).hand("A") == "5h 5h"
    with pytest.raises(RecordError, match="one 5h too many: this deck has 1"):
        oszust("5h 5h", *others)
    with pytest.raises(RecordError, match="one 5h too many: this deck has 2"):
        oszust("5h 5h", "5h", *others)


def test_the_house_rules_and_the_lively_preset():
    assert {name: (rule.default, rule.values) for name, rule in OSZUST.house_rules.all.items()} == {
        "moving_target": (False, (False, True)),
        "podklad": (3, (1, 2, 3, 4)),
        "sloppy": (False, (False, True)),
        "moves": (120, (60, 120, 240)),
        "anybody_checks": (False, (False, True)),
    }
    assert OSZUST.house_rules.presets["lively"] == {"moving_target": True, "sloppy": True}


@pytest.mark.parametrize(
    ("lines", "cause"),
    [("", "one face-up card"), ("pile 7h 8h", "one face-up card"), ("pile 7h; deck 8h", "no deck")],
)
def test_a_position_has_one_face_up_card_and_no_deck(lines, cause):
    with pytest.raises(RecordError, match=cause):
        Scenario(f"game oszust; hand A 5h; hand B 6h; turn A; {lines}")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("pass", "not a move of Oszust"), ("play", "like 'play 5h'"), ("check B", "like 'check'")],
)
def test_there_is_no_move_but_laying_and_checking(typed, cause):
    with pytest.raises(Unreadable, match=cause):
        OSZUST.read_move(typed.split())
