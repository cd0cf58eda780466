import pytest

from tests.games.makao.tables import counts, live, makao


@pytest.mark.parametrize("rank", [2, 3])
def test_twos_and_threes_add_up_until_somebody_draws_them_all(rank):
    table = makao(f"{rank}h 5c 9d 7d", f"{rank}s 7c 8c", f"{rank}d 6c Kd")

    table.play(f"A play {rank}h; B play {rank}s; C play {rank}d")
    assert live(table) == ("penalty", 3 * rank)
    assert table.refusal("A play 7d") == "answer-penalty"
    assert table.refusal("A pass") == "draw-first"
    table.play("A draw")

    assert counts(table) == (3 + 3 * rank, 2, 2)
    assert (table.waiting_on, live(table)) == ("B", None)


def test_by_the_sheet_a_three_does_not_answer_a_two():
    table = makao("2h 5c 9d", "3h Qh 8c").play("A play 2h")

    assert table.refusal("B play 3h") == "answer-penalty"
    assert counts(table.play("B draw")) == (2, 5)


def test_a_two_on_a_served_two_starts_from_two():
    table = makao("2h 2c 9d 5c", "7c 8c").play("A play 2h; B draw; A play 2c")

    assert live(table) == ("penalty", 2)


def test_a_penalty_bigger_than_the_deck_takes_what_there_is():
    table = makao("Kh 5c 9d", "6h 7c 8c", pile="9c 7h", deck="5s").play("A play Kh; B draw")

    assert counts(table) == (2, 6)
    assert (table.end["top"], table.end["deck"], table.waiting_on) == ("Kh", 0, "A")


def test_with_mix_a_two_and_a_three_of_one_suit_answer_each_other():
    table = makao("2h 2c 2d 9d", "3h 3c 8c", "3d 6c 9c", rules="mix=on").play("A play 2h")
    assert table.refusal("B play 3c") == "answer-mix"

    table.play("B play 3h; C play 3d")
    assert table.refusal("A play 2c") == "answer-mix"

    assert counts(table.play("A play 2d; B draw")) == (2, 12, 2)


def test_the_first_card_saves_and_passes_the_whole_penalty_on():
    table = makao("3h 5c 9d", "6h 7c 8c", deck="3s 5s 6s 8s 9s Ts 5d 6d", rules="first_card_saves=on")

    table.play("A play 3h; B draw; B play 3s; A draw")
    assert (counts(table), table.view(None).owed) == ((3, 3), 5)

    assert counts(table.play("A pass")) == (8, 3)
    assert table.waiting_on == "B"


def test_a_first_card_that_fits_without_answering_saves_nothing():
    table = makao("2h 5c 9d", "2c 7c", deck="5h 6s 8s", rules="first_card_saves=on").play("A play 2h; B draw")

    assert table.refusal("B play 5h") == "answer-penalty"
    assert table.refusal("B play 2c") == "only-drawn"
    assert table.play("B pass").hand("B") == "2c 7c 5h 6s"


def test_a_first_card_may_save_by_mixing():
    table = makao("2h 5c 9d", "7c 8c", deck="3h 6s", rules="first_card_saves=on mix=on")

    assert live(table.play("A play 2h; B draw; B play 3h")) == ("penalty", 5)


@pytest.mark.parametrize(("rules", "taking"), [("", "B draw"), ("first_card_saves=on", "B draw; B pass")])
def test_a_penalty_that_takes_the_last_card_is_no_part_of_an_idle_lap(rules, taking):
    table = makao("2h 5c 9d", "7c 8c", deck="", rules=rules).play(f"A play 2h; {taking}; A draw; A pass")
    assert (counts(table), table.end["winners"]) == ((2, 3), [])

    assert table.play("B draw; B pass").end["winners"] == ["A"]


def test_a_pass_with_no_penalty_owed_takes_nothing():
    table = makao("5c 9d", "7c 8c").play("A draw").play("A pass")

    assert (table.kinds, counts(table)) == (["passed"], (3, 2))


def test_an_answer_that_is_the_last_card_leaves_no_penalty_live():
    table = makao("2h 5c 9d", "2c").play("A play 2h; B play 2c")

    assert (table.end["winners"], live(table), table.view(None).owed) == (["B"], None, 0)
