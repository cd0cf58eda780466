import pytest

from tests.games.kabu.tables import after_discarding, faces, kabu


@pytest.mark.parametrize("card", ["Ac", "2c", "3c", "4c", "5d", "6d", "Kd", "X"])
def test_low_cards_jokers_and_red_kings_have_no_power(card):
    assert after_discarding(card).waiting_on == "B"


@pytest.mark.parametrize("moves", ["A draw; A keep 1", "A draw; A keep 2", "A take 1", "A take 2"])
def test_a_card_that_is_kept_taken_or_replaced_has_no_power(moves):
    assert kabu(deck="Qd", pile="Qh").play(moves).waiting_on == "B"


def test_a_thrown_card_has_no_power():
    table = kabu(pile="9d").play("A throw A4")

    assert table.refusal("A look B1") == table.refusal("A done") == "no-power"


@pytest.mark.parametrize("card", ["7h", "8h"])
def test_a_seven_or_an_eight_looks_at_one_of_ones_own_cards(card):
    table = after_discarding(card)
    assert table.refusal("A look B1") == "look-own"

    assert faces(table.play("A look A3"), "A") == {"A3": "X"}
    assert table.refusal("A look A1") == "no-look-left"
    assert table.refusal("A swap A3 B1") == "no-swap"


@pytest.mark.parametrize("card", ["9h", "Th"])
def test_a_nine_or_a_ten_looks_at_one_card_of_another_player(card):
    table = after_discarding(card)
    assert table.refusal("A look A1") == "look-other"

    assert faces(table.play("A look C2"), "A") == {"C2": "8d"}
    assert table.refusal("A look B1") == "no-look-left"
    assert table.refusal("A swap A1 C2") == "no-swap"


def test_a_jack_swaps_unseen():
    table = after_discarding("Jh")
    assert table.refusal("A look A1") == "no-look-left"

    table.play("A swap A2 B4")
    assert (table.hand("A"), table.hand("B")) == ("5h Ad X 9c", "5c Kh 2d Ks")
    assert faces(table, "A") == {}
    assert [str(slot) for slot in table.seen_by(None)[0].slots] == ["A2", "B4"]
    assert not any(card in repr(table.events) for card in ("Ks", "Ad"))


@pytest.mark.parametrize(("slot", "face"), [("A2", "Ks"), ("B2", "Kh")])
def test_a_queen_looks_at_any_one_card(slot, face):
    table = after_discarding("Qh").play(f"A look {slot}")

    assert faces(table, "A") == {slot: face}
    assert table.refusal("A look C1") == "no-look-left"


@pytest.mark.parametrize("king", ["Kc", "Ks"])
def test_a_black_king_looks_at_any_two_different_cards(king):
    table = after_discarding(king, hands=["2h 3h", "5c 5s"]).play("A look B1")
    assert table.refusal("A look B1") == "different-cards"

    assert faces(table.play("A look A2"), "A") == {"B1": "5c", "A2": "3h"}
    assert table.refusal("A look B2") == "no-look-left"


@pytest.mark.parametrize("card", ["Jh", "Qh", "Kc"])
@pytest.mark.parametrize(
    ("slots", "hands"),
    [
        ("A1 B2", ["8s 3h", "7s 2h", "9s Ts"]),
        ("B1 C2", ["2h 3h", "Ts 8s", "9s 7s"]),
        ("C2 C1", ["2h 3h", "7s 8s", "Ts 9s"]),
        ("A1 A2", ["3h 2h", "7s 8s", "9s Ts"]),
    ],
)
def test_a_swap_is_of_any_two_cards_needs_no_look_and_ends_the_turn(card, slots, hands):
    table = after_discarding(card, hands=["2h 3h", "7s 8s", "9s Ts"]).play(f"A swap {slots}")

    assert [table.hand(seat) for seat in "ABC"] == hands
    assert table.waiting_on == "B"


def test_the_cards_swapped_need_not_be_those_looked_at():
    table = after_discarding("Kc").play("A look B1; A look B2; A swap A1 C4")

    assert (table.hand("A"), table.hand("C")) == ("3s Ks X 9c", "5s 8d Qc 5h")


@pytest.mark.parametrize(
    ("slots", "reason"),
    [("A1 A1", "different-cards"), *((slots, "no-card-there") for slots in ("A1 B1", "B3 A1", "A1 C1"))],
)
def test_a_swap_is_of_exactly_two_cards_in_slots(slots, reason):
    assert after_discarding("Jh", hands=["2h", "- 3h"]).refusal(f"A swap {slots}") == reason


@pytest.mark.parametrize("looks", ["", "A look B1", "A look B1; A look C1"])
def test_any_part_of_a_power_may_be_left_out(looks):
    table = after_discarding("Kc").play(f"{looks}; A done")

    assert (table.hand("B"), table.waiting_on) == ("5c Kh 2d Ad", "B")


def test_the_table_waits_for_done_even_when_nothing_else_is_possible():
    table = after_discarding("7h").play("A look A1")

    assert table.waiting_on == "A"
    assert table.offers("A").keys() == {"done", "throw"}


@pytest.mark.parametrize("move", ["draw", "take 1", "kabu", "keep 1", "discard"])
def test_a_power_ends_only_with_swap_or_done(move):
    assert after_discarding("Qh").refusal(f"A {move}") == "finish-power"


@pytest.mark.parametrize("other", ["B", "C", None])
def test_the_others_see_which_slot_is_looked_at_but_never_its_face(other):
    table = after_discarding("9h").play("A look B3")

    assert table.view(other).hands[1][2].lifted_by == 0
    assert "2d" not in repr((table.view(other), table.seen_by(other)))


@pytest.mark.parametrize("ending", ["done", "swap A1 B3", "swap A1 C1"])
def test_no_trace_of_a_looked_at_card_is_left_after_the_power(ending):
    table = after_discarding("Qh").play(f"A look B3; A {ending}")

    assert "2d" not in repr(table.view("A"))
    assert not any(card.lifted_by is not None for hand in table.view("A").hands for card in hand)


def test_a_penalty_card_that_fills_a_lifted_slot_is_not_shown():
    table = after_discarding("Qh").play("A look C3; B throw C3")

    assert table.hand("C") == "5s 8d 4d 3s 6c"
    assert faces(table, "A") == {}


def test_a_power_outlasts_throws_onto_its_card():
    table = after_discarding("Kc").play("B throw B2; A look C1; A look C2; A swap C1 C2")

    assert table.hand("C") == "8d 5s Qc 3s"


def test_the_next_turn_inherits_no_power_and_no_used_look():
    table = kabu(deck="7c 8c 4d").play("A draw; A discard; A look A1; A done")
    assert table.refusal("B look B1") == "no-power"

    table.play("B draw; B discard; B look B1")

    assert faces(table, "B") == {"B1": "5c"}


@pytest.mark.parametrize("placing", ["keep 1", "discard"])
def test_the_next_turn_inherits_no_drawn_card(placing):
    table = kabu().play(f"A draw; A {placing}")

    assert table.view("B").drawn is None
    assert table.refusal("B keep 1") == "draw-first"
