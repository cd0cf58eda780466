from collections import Counter
from random import Random

import pytest

from core.engine.cards import STANDARD_DECK
from core.engine.chance import Luck
from core.engine.records.record import RecordError
from core.games.kabu import KABU
from core.games.kabu.state import Rules
from tests.games.kabu.tables import faces, kabu
from tests.games.scenario import Scenario


def test_two_to_eight_play():
    assert list(KABU.seats) == [2, 3, 4, 5, 6, 7, 8]


@pytest.mark.parametrize(("seats", "decks"), [(2, 1), (3, 1), (4, 1), (5, 1), (6, 1), (7, 2), (8, 2)])
def test_everybody_gets_four_cards_from_decks_with_two_jokers_and_the_pile_starts_empty(seats, decks):
    state = KABU.start(seats, 1, Rules(), Luck(Random(1)))

    assert [len(hand) for hand in state.hands] == [4] * seats
    assert Counter(sum(state.hands, state.deck)) == Counter([*STANDARD_DECK, "X", "X"] * decks)
    assert state.pile == ()
    assert KABU.waiting_on(state) == tuple(range(seats))


@pytest.mark.parametrize("seat", ["A", "B", None])
def test_cards_lie_face_down_even_for_their_owner(seat):
    assert faces(kabu(peeking=True), seat) == {}


def test_a_peek_shows_any_two_of_ones_own_cards_and_only_to_oneself():
    table = kabu(peeking=True).play("B peek 4 2")

    assert faces(table, "B") == {"B2": "Kh", "B4": "Ad"}
    assert faces(table, "A") == faces(table, None) == {}
    assert table.seen_by("B")[0].cards == ("Ad", "Kh")
    assert table.seen_by("A")[0].cards == ()


def test_everybody_sees_which_slots_are_peeked_at():
    table = kabu(peeking=True).play("B peek 2 4")

    assert [card.lifted_by for card in table.view(None).hands[1]] == [None, 1, None, 1]


@pytest.mark.parametrize("numbers", ["1", "1 1", "1 2 3"])
def test_a_peek_is_at_exactly_two_different_cards(numbers):
    assert kabu(peeking=True).refusal(f"A peek {numbers}") == "peek-two"


@pytest.mark.parametrize("numbers", ["0 1", "1 5"])
def test_a_peek_needs_cards_in_both_slots(numbers):
    assert kabu(peeking=True).refusal(f"A peek {numbers}") == "no-card-there"


def test_with_five_cards_one_still_peeks_at_two():
    table = kabu(["2h 3h 4s 5h 6s", "7h"], peeking=True)

    assert table.refusal("A peek 1 2 5") == "peek-two"
    assert faces(table.play("A peek 1 5"), "A") == {"A1": "2h", "A5": "6s"}


@pytest.mark.parametrize("before", ["A peek 1 2", "A ready", "A ready; B ready; C ready"])
def test_one_peeks_once_and_before_being_ready(before):
    assert kabu(peeking=True).play(before).refusal("A peek 3 4") == "peek-over"


def test_ready_puts_down_ones_own_peeked_cards_only():
    table = kabu(peeking=True).play("A peek 1 2; B peek 1 2; A ready")

    assert faces(table, "A") == {}
    assert faces(table, "B") == {"B1": "5c", "B2": "Kh"}


@pytest.mark.parametrize("move", ["draw", "take 1", "kabu", "throw A1"])
def test_nothing_is_played_while_somebody_peeks(move):
    table = kabu(peeking=True, pile="5d").play("A ready; B ready")

    assert table.refusal(f"A {move}") == "still-peeking"


def test_the_first_seat_begins_once_everybody_is_ready():
    table = kabu(peeking=True, turn="B").play("B ready")
    assert (table.waiting_on, table.end["turn"]) == ("A C", None)
    assert table.refusal("B ready") == "already-ready"

    table.play("C ready; A ready")
    assert (table.waiting_on, table.end["turn"]) == ("B", "B")
    assert table.refusal("B ready") == "not-waiting"


def test_a_position_has_no_more_slots_in_a_hand_than_the_deck_has_cards():
    assert kabu(["- " * 53 + "5h", "5c"]).hand("A").endswith("- 5h")
    with pytest.raises(RecordError, match="at most 54 slots") as error:
        Scenario(f"game kabu; hand A 5c; hand B {'- ' * 54} 5h; turn A")
    assert error.value.line == 3
