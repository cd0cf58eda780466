from functools import partial

import pytest

from core.engine.teaching.coach import Verdict
from tests.games.coaching import Coached
from tests.games.makao import tables

MANY = "5c 6c 8c 9c Qc"
makao = partial(tables.makao, deck="Ts Td Th 8s 8d")


@pytest.mark.parametrize(
    ("hands", "said"),
    [
        (("5h", MANY), "Lay 5♥. That empties your hand."),
        (("5s 6d", MANY), "Draw a card. You have no card that can be laid now."),
        (("5h 6d", MANY), "Lay 5♥. Say “MAKAO”. No other card of yours can be laid now."),
        (("5h X 9d", MANY), "Lay 5♥. That saves your joker, which fits anything."),
        (("5h 2h 9d", "6c"), "Lay 2♥. That attacks B, who is down to 1 card."),
    ],
)
def test_what_it_says(hands, said):
    assert Coached(makao(*hands, "7s 7d 7c")).says() == said


def test_it_answers_a_penalty_to_avoid_it():
    table = Coached(makao("3h 5s 6s", "3c 9d 8c Tc", "5c 6c 9c"), "A play 3h")

    assert table.says("B") == "Lay 3♣. That saves you from the penalty."


def test_it_catches_only_somebody_who_was_silent():
    hands = ("5h 6d", MANY, "7s 7d 7c")

    assert (
        Coached(makao(*hands), "A play 5h").says("C") == "Catch A. A has one card and has not said “MAKAO”."
    )
    assert Coached(makao(*hands), "A play 5h makao").says("C") == "Wait. Nobody can be caught now."


def test_the_reason_is_why_not_the_move_that_was_made():
    table = Coached(makao("5h X Qs 9d", MANY, "7s 7d 7c"))

    assert table.advice(made="play X as 9h").reason.kind == "why-keeps-joker"
    assert table.advice(made="play Qs").reason.kind == "why-keeps-queen"


@pytest.mark.parametrize(
    ("hand", "rules", "made", "verdict"),
    [
        ("5h", "", "draw", Verdict.MISTAKE),
        ("5h 6d", "", "play 5h", Verdict.MISTAKE),
        ("5h 6d", "late_makao=on", "play 5h", Verdict.OTHER),
        ("5h 6d", "auto_makao=on", "play 5h", Verdict.SAME),
        ("5h 6h 9d", "", "draw", Verdict.OTHER),
        ("5h X 9d", "", "play X as 9h", Verdict.OTHER),
    ],
)
def test_only_what_the_rules_prove_is_a_mistake(hand, rules, made, verdict):
    assert Coached(makao(hand, MANY, "7s 7d 7c", rules=rules)).verdict(made) is verdict


def test_two_cards_that_are_alike_are_as_good_as_each_other():
    table = Coached(makao("5h 6h 9d", MANY, "7s 7d 7c"))

    assert {table.verdict("play 5h"), table.verdict("play 6h")} == {Verdict.SAME, Verdict.AS_GOOD}


@pytest.mark.parametrize(("rules", "verdict"), [("false_catch=on", Verdict.MISTAKE), ("", Verdict.OTHER)])
def test_a_false_catch_is_a_mistake_where_it_costs(rules, verdict):
    table = Coached(makao("5h 6d", MANY, rules=rules), "A play 5h makao")

    assert table.verdict("catch A", "B") is verdict


def test_an_only_move_gets_no_verdict():
    assert Coached(makao("5s 6d", MANY)).advice(made="draw") is None
