from collections import Counter
from random import Random

import pytest

from core.engine.cards import STANDARD_DECK, read_cards, without
from core.engine.chance import Luck, Script
from core.games.makao import MAKAO
from core.games.makao.state import Rules


def test_two_to_eight_play():
    assert list(MAKAO.seats) == [2, 3, 4, 5, 6, 7, 8]


@pytest.mark.parametrize(("seats", "decks"), [(2, 1), (4, 1), (5, 2), (8, 2)])
def test_the_deck_with_its_two_jokers_is_doubled_from_five_seats(seats, decks):
    expected = dict.fromkeys(STANDARD_DECK, decks) | {"X": 2 * decks}
    assert Counter(MAKAO.full_deck(seats, Rules())) == expected


def test_jokers_can_be_left_out():
    assert MAKAO.full_deck(5, Rules(jokers=False)) == STANDARD_DECK * 2


@pytest.mark.parametrize("seats", MAKAO.seats)
def test_everybody_gets_five_cards_and_the_given_seat_begins(seats):
    state = MAKAO.start(seats, seats - 1, Rules(), Luck(Random(seats)))

    assert MAKAO.tallies(MAKAO.view(state, None)) == (5,) * seats
    assert MAKAO.waiting_on(state) == (seats - 1,)


def test_cards_are_turned_up_until_one_is_a_five_to_ten():
    order = "5c 6c 7c 8c 9c 5d 6d 7d 8d 9d 2h X Kd Qh Ah 4s Jc Th 9h"
    first = read_cards(order.split())
    script = Script(Random(0))
    script.shuffles.append(first + without(MAKAO.full_deck(2, Rules()), first))

    state = MAKAO.start(2, 0, Rules(), script)

    assert " ".join(state.pile) == "2h X Kd Qh Ah 4s Jc Th"
    assert state.deck[0] == "9h"
    assert state.live is None


def test_the_popular_preset_turns_on_all_but_automatic_makao_and_places():
    rules = MAKAO.house_rules
    popular = {name: rule.default for name, rule in rules.all.items()} | rules.presets["popular"]

    assert [name for name, on in popular.items() if not on] == ["auto_makao", "places"]
    assert [name for name, rule in rules.all.items() if rule.default] == ["jokers"]
