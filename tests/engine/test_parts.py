"""The small parts that every game is built from."""

from random import Random
from typing import Literal

import pytest
from msgspec import Struct

from core.engine import stock
from core.engine.cards import without
from core.engine.chance import Luck, Script
from core.engine.errors import Refused
from core.engine.events import Event, Secret
from core.engine.game import Finish, ranked
from core.engine.house_rules import HouseRules
from core.engine.offers import Offer


class Rules(Struct, frozen=True):
    jokers: bool = True
    cards: Literal[1, 2, 3] = 3


HOUSE_RULES = HouseRules(Rules, presets={"quick": Rules(cards=1)})


@pytest.mark.parametrize(
    ("choices", "preset"),
    [
        ({}, "sheet"),
        ({"jokers": True}, "sheet"),
        ({"cards": 1, "jokers": True}, "quick"),
        ({"cards": 2}, None),
    ],
)
def test_choices_are_a_preset_when_they_differ_from_the_sheet_as_it_does(choices, preset):
    assert HOUSE_RULES.preset_of(choices) == preset


def test_seats_that_tie_share_a_place_and_the_next_place_is_left_out():
    assert ranked([7, -1, 3, -1]) == (Finish(1, 1, -1), Finish(3, 1, -1), Finish(2, 3, 3), Finish(0, 4, 7))


def test_a_secret_is_seen_by_its_seat_alone():
    event = Event("drew", 0, secret=Secret(0, ("5h",)))

    assert event.seen_by(0) == Event("drew", 0, cards=("5h",))
    assert event.seen_by(1) == event.seen_by(None) == Event("drew", 0)


def test_a_hand_gives_up_a_card_only_as_often_as_it_holds_it():
    assert without(("X", "5h", "X"), ["X"]) == ("5h", "X")
    with pytest.raises(Refused, match="not-in-hand"):
        without(("X", "5h"), ["X", "X"])


@pytest.mark.parametrize(
    ("count", "cards", "pile"),
    [(1, ("2h",), ("3h", "4h", "5h")), (2, ("2h", "4h"), ("5h",)), (9, ("2h", "4h", "3h"), ("5h",))],
)
def test_the_pile_goes_under_the_deck_only_when_the_deck_is_short(count, cards, pile):
    script = Script(Random(1))
    script.shuffles.append(("4h", "3h"))
    drawn = stock.draw(("2h",), ("3h", "4h", "5h"), count, script)

    assert (drawn.cards, drawn.pile) == (cards, pile)


def test_luck_keeps_its_outcomes_for_the_record():
    luck = Luck(Random(1))
    order = luck.shuffle(("2h", "3h", "4h"))

    assert (luck.happens("sure", 1), luck.happens("never", 0)) == (True, False)
    assert (luck.shuffles, luck.words) == ([order], ["sure"])


def test_an_offer_stands_for_its_choices_in_any_order_with_any_ending():
    offer, random = Offer("play", ("a", "b"), 1, 2, ("", "now")), Random(1)

    assert {offer.any_move(random) for _ in range(100)} == {
        f"play {choice}{ending}" for choice in ("a", "b", "a b", "b a") for ending in ("", " now")
    }
