"""The house rule by which any other player may check the last lay."""

import pytest

from tests.games.oszust.tables import HANDS, held, oszust


def four(rules=""):
    return oszust(*HANDS, "2s 3s 4s", rules=f"anybody_checks=on {rules}")


def test_everybody_but_its_player_may_check_a_lay():
    table = four().play("A play 9c")

    offered = [list(table.offers(seat)) for seat in ("A", "B", "C", "D", None)]

    assert offered == [[], ["play", "check"], ["check"], ["check"], []]
    assert table.refusal("A check") == "own-lay"
    assert table.refusal("C play 4d") == "not-your-turn"
    assert table.waiting_on == "B"


@pytest.mark.parametrize(("card", "counts"), [("9c", (5, 4, 3, 3)), ("5h", (4, 4, 3, 4))])
def test_the_cheat_or_the_checker_takes_the_pile_and_the_turn_stays(card, counts):
    table = four().play(f"A play {card}")
    turn = table.game.turn(table.state)

    checked = table.play("D check").events[0]

    assert (checked.kind, checked.seat, checked.other) == ("checked", 3, 0)
    assert (held(table), table.waiting_on, table.game.turn(table.state)) == (counts, "B", turn)


def test_only_the_first_to_check_is_the_checker():
    table = four().play("A play 5h; C check")

    assert [table.refusal(f"{seat} check") for seat in "ABCD"] == ["nothing-to-check"] * 4


def test_only_the_last_lay_is_checked():
    table = four().play("A play 9c; B play 7d; A check")

    assert table.hand("A") == "5h 6h 2d 3d 9c 7d"


def test_only_a_checker_who_takes_the_pile_sees_it():
    table = four().play("A play 9c; B play 7d").play("D check")

    assert [table.seen_by(seat)[-1].cards for seat in "CD"] == [(), ("9c", "7d")]


def test_a_last_card_is_still_checked_by_nobody():
    table = oszust("9c", *HANDS[1:], rules="anybody_checks=on").play("A play 9c")

    assert (table.kinds[1], table.refusal("C check")) == ("shown", "nothing-to-check")


@pytest.mark.parametrize(
    ("rules", "missed", "move", "is_spoilt"),
    [
        ("", "C check", "check", True),
        ("", "B play 3c", "check", True),
        ("", "C check", "play 7d", False),
        ("", "B check", "play 7d", True),
        ("moving_target=on", "C check", "play 7d", True),
    ],
)
def test_what_spoils_a_move_that_was_chosen_before_it(rules, missed, move, is_spoilt):
    table = four(rules).play("A play 5h").play(missed)
    chosen = table.game.read_move(move.split())

    assert any(table.game.outdates(event, 1, chosen) for event in table.seen_by(None)) == is_spoilt


def test_there_is_a_race_only_where_two_may_check_one_lay():
    tables = four(), oszust(), oszust(*HANDS[:2], rules="anybody_checks=on")

    assert [table.game.has_races(table.state) for table in tables] == [True, False, False]
