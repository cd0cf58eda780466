import pytest

from core.engine.events import Flight
from tests.games.oszust.tables import held, oszust


def test_any_card_of_the_hand_may_be_laid_in_turn():
    table = oszust()
    assert table.refusal("B play 3c") == "not-your-turn"
    assert table.refusal("A play 3c") == "not-in-hand"

    assert [table.play(move).waiting_on for move in ("A play 9c", "B play 7d", "C play 4d")] == list("BCA")


def test_a_cheat_takes_the_face_down_cards_and_the_checker_plays_on():
    table = oszust().play("A play 5h; B play 3c; C check")

    assert table.hand("B") == "7d 8s Kd 5h 3c"
    assert (table.end["top"], table.end["pile"], table.waiting_on) == ("7h", 0, "C")


@pytest.mark.parametrize(
    ("moves", "taker"), [("A play 5h; B check", "B"), ("A play 9c; B play 7d; C check", "C")]
)
def test_a_checker_takes_them_for_a_card_of_the_face_up_cards_suit_or_rank(moves, taker):
    table = oszust().play(moves)

    assert table.kinds[-2:] == ["honest", "took"]
    assert (table.end["hands"][taker][-1], table.waiting_on) == (moves.split("; ")[-2][-2:], taker)


def test_matching_the_card_laid_before_is_not_honest():
    assert "cheated" in oszust().play("A play 9c; B play 3c; C check").kinds


def test_only_the_next_player_checks_and_only_once():
    table = oszust()
    assert table.refusal("A check") == "nothing-to-check"

    table.play("A play 5h; B play 3c")
    assert table.refusal("A check") == "not-your-turn"

    assert table.play("C check").refusal("C check") == "nothing-to-check"
    assert list(table.offers("C")) == ["play"]


def test_a_check_shows_everybody_the_checked_cards_and_only_the_taker_the_rest():
    table = oszust().play("A play 5h; B play 3c 8s").play("C check")

    for seat in ("A", "C", None):
        checked, _, took = table.seen_by(seat)
        assert checked.flights == (Flight("pile", "pile", "3c"), Flight("pile", "pile", "8s"))
        assert (took.cards, took.flights) == ((), (Flight("pile", "hand-B"),) * 3)
    assert table.seen_by("B")[-1].cards == ("5h", "3c", "8s")


def test_the_view_says_which_cards_match_and_who_laid_last():
    table = oszust().play("A play 9c")

    assert [table.view(seat).matching for seat in ("A", "B", None)] == [("5h", "6h"), ("7d",), ()]
    assert table.view(None).last_laid_by == 0
    assert table.play("B check").view(None).last_laid_by is None


def test_a_check_aimed_at_an_earlier_lay_is_stale():
    table = oszust().play("A play 9c")
    check = table.game.read_move(["check"])

    assert any(table.game.outdates(event, 1, check) for event in table.play("B play 7d").seen_by(None))


def test_with_a_moving_target_an_honest_card_replaces_the_face_up_one():
    table = oszust("5c 9c 2d", "7c 8s Kd", rules="moving_target=on").play("A play 9c; B play 7c; A check")
    assert (table.end["top"], table.hand("A")) == ("7c", "5c 2d 9c")
    assert table.events[-2].flights == (Flight("pile", "top", "7c"),)

    table.play("A play 5c; B check")

    assert (table.end["top"], held(table), table.waiting_on) == ("5c", (2, 2), "B")
    assert table.view(None).retired == ("7h", "7c")


@pytest.mark.parametrize("cheat", ["9c", "5h 6h"])
def test_a_cheat_does_not_move_the_target(cheat):
    table = oszust(rules="moving_target=on").play(f"A play {cheat}; B check")

    assert (table.end["top"], held(table)) == ("7h", (5, 4, 3))


def test_with_a_moving_target_a_checker_takes_nothing_if_the_honest_card_was_the_whole_pile():
    table = oszust(rules="moving_target=on").play("A play 5h").play("B check")

    assert (table.kinds, held(table)) == (["checked", "honest", "new-top"], (4, 4, 3))
