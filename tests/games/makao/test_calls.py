import msgspec
import pytest

from tests.games.makao.tables import counts, log, makao


def down_to_one(call="", rules="", last="9d"):
    return makao(f"5h {last}", "6h 7c 8c 4h", "6c 7d 9c 4c", rules=rules).play(f"A play 5h {call}")


def test_a_forgotten_call_costs_five_when_caught_in_turn_or_not():
    table = down_to_one().play("C catch A")
    assert (counts(table), table.waiting_on) == ((6, 4, 4), "B")

    table = down_to_one().play("B play 6h; C catch A")
    assert (counts(table), table.waiting_on) == ((6, 3, 4), "C")
    assert table.refusal("B catch A") == "catch-at-one"


def test_the_call_is_refused_unless_the_move_leaves_one_card():
    assert makao("5h 9d 5c", "7c 8c").refusal("A play 5h makao") == "call-at-one"
    assert makao("5h", "7c 8c").refusal("A play 5h makao") == "call-at-one"


def test_the_call_is_heard_before_the_card_and_the_last_card_says_its_words():
    table = down_to_one("makao", last="Qs")
    assert log(table) == ["A says “MAKAO!”", "A lays 5♥\ufe0e."]

    table.play("B play 6h; C play 6c").play("A play Qs")

    assert log(table)[-1] == "A says “PO MAKALE STOP!”"


@pytest.mark.parametrize("rules", ["", "late_makao=on false_catch=on"])
@pytest.mark.parametrize("seat", ["B", "C", None])
def test_the_others_views_and_offers_do_not_tell_who_called(seat, rules):
    called, silent = down_to_one("makao", rules), down_to_one("", rules)

    assert msgspec.json.encode(called.view(seat)) == msgspec.json.encode(silent.view(seat))
    assert called.offers(seat) == silent.offers(seat)


def test_a_catch_is_offered_against_everybody_else_with_one_card():
    table = makao("5h 9d", "6h 7c", "6c").play("A play 5h makao")

    assert table.offers("B")["catch"].choices == ("A", "C")
    assert table.offers("A")["catch"].choices == ("C",)
    assert table.refusal("A catch A") == "catch-self"
    assert table.refusal("A catch B") == "catch-at-one"
    assert table.refusal("A catch H") == "catch-at-one"


def test_a_false_catch_only_makes_a_log_line_once_for_each_catcher():
    table = down_to_one("makao").play("B catch A")

    assert (log(table), counts(table)) == (["B tries to catch A, who is safe."], (1, 4, 4))
    assert table.refusal("B catch A") == "already-tried"
    assert "catch" not in table.offers("B")
    assert table.refusal("C catch A") is None


def test_a_new_last_card_needs_a_new_call_and_allows_a_new_catch():
    table = makao("5h 9d", "5c 7c 8c").play("A play 5h makao; B catch A; B play 5c")

    assert counts(table.play("A draw; A play 5s; B catch A")) == (6, 2)


def test_a_catch_works_only_until_that_players_own_next_move():
    table = down_to_one().play("B play 4h; C play 4c; A pass; B catch A")

    assert (table.kinds[-1], counts(table)[0]) == ("missed", 1)


def test_trying_a_catch_is_not_a_move_that_makes_the_catcher_safe():
    table = makao("5h 9d", "6h").play("A play 5h; A catch B; B catch A")

    assert counts(table) == (6, 1)


def test_a_silence_costs_five_only_once_even_when_there_was_nothing_to_draw():
    table = makao("5h 9d", "6c 7c", "8c 9c", deck="").play("A play 5h; B draw; B catch A")
    assert (table.kinds[-2:], counts(table)[0]) == (["caught", "fined"], 1)

    assert table.play("C catch A").kinds == ["missed"]


def test_by_the_sheet_a_late_call_is_refused():
    assert down_to_one().refusal("A makao") == "call-with-card"


def test_with_late_makao_a_call_counts_if_it_comes_before_a_catch():
    table = down_to_one(rules="late_makao=on")
    assert list(table.offers("A")) == ["makao"]
    assert table.refusal("B makao") == "no-call-due"

    assert counts(table.play("A makao; B catch A"))[0] == 1
    assert table.refusal("A makao") == "no-call-due"
    assert down_to_one(rules="late_makao=on").play("B catch A").refusal("A makao") == "no-call-due"


def test_with_false_catch_only_a_false_one_costs_the_catcher_a_card():
    assert counts(down_to_one("makao", "false_catch=on").play("C catch A")) == (1, 4, 5)
    assert counts(down_to_one("", "false_catch=on").play("C catch A")) == (6, 4, 4)


def test_the_card_for_a_false_catch_is_not_the_drawn_card():
    table = makao("5h 9d", "7c 8c", deck="5s 5d", rules="false_catch=on")

    table.play("A play 5h makao; B draw; B catch A")

    assert list(table.offers("B")) == ["play 5s", "pass"]


@pytest.mark.parametrize("call", ["", "makao"])
def test_with_auto_makao_the_call_is_made_once_for_everybody(call):
    table = down_to_one(call, "auto_makao=on")

    assert table.kinds == ["called", "laid"]
    assert counts(table.play("B catch A"))[0] == 1


def test_no_call_is_due_or_made_while_more_than_one_card_is_left():
    late = makao("5h 9d 7d", "6h 7c", rules="late_makao=on").play("A play 5h")
    automatic = makao("5h 9d 7d", "6h 7c", rules="auto_makao=on").play("A play 5h")

    assert late.refusal("A makao") == "no-call-due"
    assert automatic.kinds == ["laid"]


def test_a_silent_player_who_receives_cards_has_no_call_left_to_make():
    table = makao("Kh 9d", "Ks 7c 8c", rules="late_makao=on").play("A play Kh; B play Ks")

    assert table.refusal("A makao") == "no-call-due"


def test_a_seat_with_no_player_cannot_be_caught():
    assert makao("5h 9d", "6h 7c").refusal("A catch C") == "catch-at-one"


def test_once_the_game_is_over_nobody_is_caught_or_awaited():
    table = makao("5h 9d", "6h", "7c 8c", rules="late_makao=on").play("A play 5h; B play 6h")

    assert (table.offers("A"), table.offers("C"), table.waiting_on) == ({}, {}, "")
