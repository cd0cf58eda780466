import pytest

from tests.games.makao.tables import counts, live, makao


def several(hand, rules="", **position):
    return makao(hand, "7c 8c 9c", "6c 7d 7s", rules=f"several=on {rules}", **position)


def test_the_first_card_must_be_legal_and_the_last_stays_on_top():
    table = several("2h 2c 9d 5c")
    assert table.refusal("A play 2c 2h") == "no-match"

    table.play("A play 2h 2c; B draw")

    assert (counts(table), table.end["top"]) == ((2, 7, 3), "2c")


def test_the_cards_are_of_one_rank():
    assert several("5h 6h 9d").refusal("A play 5h 6h") == "one-rank"


@pytest.mark.parametrize(
    ("cards", "rules", "effect"),
    [
        ("3h 3c 3d", "", ("penalty", 9)),
        ("4h 4c", "", ("lost-turns", 1)),
        ("4h 4c", "fours_add=on", ("lost-turns", 2)),
        ("Jh Jc ask 9", "", ("rank", 3, "9")),
        ("Ah Ac ask d", "", ("suit", 1, "d")),
    ],
)
def test_effects_are_as_if_laid_one_by_one_with_one_demand(cards, rules, effect):
    assert live(several("3h 3c 3d 4h 4c Jh Jc Ah Ac", rules).play(f"A play {cards}")) == effect


def test_several_cards_meet_one_part_of_a_demand():
    table = makao("Jh 5c 6c", "9c 9d 8c 7c", rules="several=on").play("A play Jh ask 9; B play 9c 9d")

    assert live(table) == ("rank", 1, "9")


def test_with_mix_the_suit_of_the_last_card_is_the_one_to_answer():
    table = makao("2h 2c 5c 6c", "3h 3c 8c 7c", rules="several=on mix=on").play("A play 2h 2c")

    assert table.refusal("B play 3h 3c") == "answer-mix"
    assert live(table.play("B play 3c 3h")) == ("penalty", 10)


@pytest.mark.parametrize("cards", ["Kh Kd", "Kd Ks", "Kh Ks", "X X", "5h X"])
def test_attacking_kings_and_jokers_go_alone(cards):
    assert several("Kh Ks Kd X X 5h", pile="Qh").refusal(f"A play {cards}") == "goes-alone"


def test_both_plain_kings_may_cancel_together():
    table = makao("Kh 5c 6c", "Kd Kc 8c 7c", rules="several=on kings_cancel=on")

    assert counts(table.play("A play Kh; B play Kd Kc")) == (2, 2)


def test_a_drawn_card_goes_alone():
    assert several("5c 9d", deck="5h").play("A draw").refusal("A play 5h 5c") == "only-drawn"


def test_one_may_go_out_this_way_with_no_call():
    table = several("5h 5c")

    assert table.refusal("A play 5h 5c makao") == "call-at-one"
    assert table.play("A play 5h 5c").end["winners"] == ["A"]


def test_several_cards_that_leave_one_need_the_call():
    assert counts(several("5h 5c 9d").play("A play 5h 5c; B catch A"))[0] == 6
