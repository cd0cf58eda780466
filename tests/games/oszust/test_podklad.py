from random import Random

import msgspec
import pytest

from core.engine.chance import Luck
from core.engine.seats import read_seat
from tests.games.oszust.tables import held, oszust


def test_a_podklad_shows_as_one_card():
    table = oszust().play("A play 5h 9c 2d; B play 3c")

    assert (held(table), table.end["pile"]) == ((2, 3, 3), 4)
    assert (table.view(None).counts, table.view(None).pile) == ((4, 3, 3), 2)


def test_a_podklad_of_matching_cards_is_still_cheating():
    assert held(oszust().play("A play 5h 6h; B check")) == (5, 4, 3)


def test_a_podklad_must_leave_a_card_in_the_hand():
    table = oszust(turn="C")

    assert table.refusal("C play 7s 4d 6d") == "keep-one"
    assert table.offers("C")["play"].most == 2


@pytest.mark.parametrize(("rules", "most"), [("", 3), ("podklad=1", 1), ("podklad=2", 2), ("podklad=4", 4)])
def test_the_house_rule_limits_the_cards_of_one_move(rules, most):
    cards = ["5h", "6h", "9c", "2d", "3d", "4d"]
    table = oszust(" ".join(cards), "3c 8s", rules=rules)

    assert table.refusal(f"A play {' '.join(cards[:most])}") is None
    assert table.refusal(f"A play {' '.join(cards[: most + 1])}") == "too-many"


def test_any_check_makes_all_shown_counts_true_again():
    table = oszust().play("A play 5h 9c 2d; B play 7d; C check")

    assert table.view(None).counts == held(table) == (2, 3, 7)


@pytest.mark.parametrize("rules", ["", "moving_target=on podklad=4 moves=60"])
@pytest.mark.parametrize("seat", ["B", "C", None])
def test_nothing_that_the_others_get_tells_a_podklad_from_one_card(seat, rules):
    def received(cards):
        table, all_of_it = oszust(rules=rules), []
        for move in (f"A play {cards}", "B play 3c", "C play 4d", "A play 3d"):
            table.play(move)
            tries = [f"{seat} {tried}" for tried in ("check", "play 9c", "play 5h", "play 7d 7s") if seat]
            all_of_it += [table.seen_by(seat), table.view(seat), table.offers(seat), table.waiting_on]
            all_of_it += [table.game.turn(table.state), *map(table.refusal, tries)]
        return msgspec.json.encode(all_of_it)

    assert received("5h") == received("9c") == received("5h 9c 2d")


def test_by_the_sheet_no_card_looks_crooked():
    assert not oszust().play("A play 5h 9c crooked").view("B").crooked


def test_with_sloppy_hands_everybody_sees_a_crooked_card_until_it_is_covered():
    table = oszust(rules="sloppy=on").play("A play 5h crooked")

    assert table.seen_by(None)[0].word == "crooked"
    assert table.view(None).crooked
    assert not table.play("B play 3c").view(None).crooked


class Roll(Random):
    def __init__(self, value):
        super().__init__()
        self.random = lambda: value


@pytest.mark.parametrize(
    ("cards", "odds"), [("5h", 1 / 10), ("5h 6h", 1 / 3), ("5h 6h 9c", 1 / 2), ("5h 6h 9c 2d", 1 / 2)]
)
def test_more_cards_look_crooked_more_often(cards, odds):
    table = oszust(rules="sloppy=on podklad=4")
    move = table.game.read_move(["play", *cards.split()])

    for roll, words in ((odds - 0.001, ["crooked"]), (odds + 0.001, [])):
        luck = Luck(Roll(roll))
        table.game.apply(table.state, read_seat("A"), move, luck)
        assert luck.words == words


@pytest.mark.parametrize(("ending", "word"), [("", ""), ("crooked", "crooked")])
def test_the_log_calls_a_card_crooked_only_when_it_is(ending, word):
    table = oszust(rules="sloppy=on").play(f"A play 9c 2d {ending}")

    assert [event.word for event in table.seen_by(None)] == [word]


def test_twins_are_laid_one_at_a_time_or_as_a_podklad():
    table = oszust("5h 5h 9c 2d", "2c 2c", "3c", "4c", "5c", "6c", "8c")
    assert table.offers("A")["play"].choices == ("9c", "2d", "5h", "5h")
    assert table.refusal("A play 9c 9c") == "not-in-hand"

    assert "cheated" in table.play("A play 5h 5h; B check").kinds
    assert table.play("B play 2c").hand("B") == "2c"
