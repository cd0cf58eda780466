import pytest

from core.engine.events import Event
from core.engine.game import Finish
from tests.games.oszust.tables import before_the_last_two_moves, held, oszust


def test_an_honest_last_card_wins_at_once():
    table = oszust("5h", "3c 8s", "4d").play("A play 5h")

    assert table.kinds == ["laid", "shown", "honest", "went-out"]
    assert table.game.result(table.state) == (Finish(0, 1, 0), Finish(2, 2, 1), Finish(1, 3, 2))
    assert table.refusal("B check") == "game-over"


def test_a_false_last_card_comes_back_with_the_pile_and_the_next_player_lays():
    table = oszust("5c", "3c 8s", turn="B").play("B play 3c; A play 5c")

    assert (table.hand("A"), table.end["winners"], table.waiting_on) == ("3c 5c", [], "B")
    assert table.refusal("B check") == "nothing-to-check"


def test_a_last_card_is_the_true_last_and_its_check_makes_the_counts_true():
    table = oszust("9c 2d 3d 5h", "3c 8s Kd").play("A play 9c 2d 3d; B play 3c 8s")
    assert table.view(None).counts == (3, 2)

    view = table.play("A play 5h").view(None)

    assert (table.end["winners"], view.counts, view.pile) == (["A"], (0, 1), 6)


def test_the_last_fifteen_moves_are_counted_down_and_checks_are_not_moves():
    table = oszust("5h 9c", "3c 8s", rules="moves=60").play("A play 9c; B check; B play 3c; A check;" * 22)
    assert (table.view(None).moves_left, table.view(None).counting_down) == (16, False)

    view = table.play("A play 9c").view(None)

    assert (view.moves_left, view.counting_down) == (15, True)


def test_an_honest_last_move_leaves_the_pile_and_the_fewest_true_cards_win():
    table = before_the_last_two_moves(b="3c 8s 7d").play("A play 9c 2d 5h; B play 7d")

    assert table.kinds[-3:] == ["shown", "honest", "out-of-moves"]
    assert (held(table), table.end["pile"], table.end["winners"]) == ((1, 2), 4, ["A"])


@pytest.mark.parametrize("cheat", ["3c", "7d 7s"])
def test_a_cheat_on_the_last_move_takes_the_pile(cheat):
    table = before_the_last_two_moves(b="3c 7d 7s").play(f"A play 5h; B play {cheat}")

    assert (held(table), table.end["winners"]) == ((3, 4), ["A"])


def test_a_false_last_card_on_the_last_move_does_not_win():
    table = oszust("9c 5h", "3c", rules="moves=60").play("A play 9c; B check; B play 3c;" * 29)

    table.play("A play 5h; B play 3c")

    assert (held(table), table.end["winners"]) == ((1, 2), ["A"])


def test_players_who_tie_for_the_fewest_cards_share_the_win():
    table = before_the_last_two_moves(a="5h 9c 2d", b="3c 8s 7d").play("A play 5h; B play 7d")

    assert table.end["winners"] == ["A", "B"]


def test_the_highlights_tell_of_podklads_that_got_through_and_of_the_biggest_pile():
    table = oszust("5h 6h 9c 2d 3d 4c 5c", "7d 3c 8s Kd")

    table.play("A play 9c 2d; B play 3c; A play 3d 4c; B play 8s; A play 5h 6h; B check")

    assert table.game.highlights(table.events) == (
        Event("most-podklads", 0, count=2),
        Event("biggest-pile", 0, count=8),
    )


def test_the_highlights_tell_who_caught_the_most_cheats():
    table = oszust().play("A play 9c; B check; B play 7d; C check; C play 7s; A play 9c; B check")

    assert table.game.highlights(table.events) == (Event("most-catches", 1, count=2),)


def test_a_card_turned_over_at_once_says_why():
    last_card = oszust("5h", "3c 8s").play("A play 5h")
    last_move = before_the_last_two_moves().play("A play 5h").play("B play 3c")

    assert [table.events[1].word for table in (last_card, last_move)] == ["last-card", "last-move"]
    assert last_card.waiting_on == last_move.waiting_on == ""
