"""Moves that cross in the network: one is chosen, and others are made before it arrives."""

import pytest

from core.engine.seats import read_seat
from core.games.kabu import KABU
from tests.games.kabu.tables import after_discarding, kabu


def is_stale(table, chosen, meanwhile):
    assert table.refusal(chosen) is None
    seat, *words = chosen.split()
    events = table.play(meanwhile).seen_by(None)
    return any(KABU.outdates(event, read_seat(seat), KABU.read_move(words)) for event in events)


@pytest.mark.parametrize("meanwhile", ["A draw; A discard", "A draw; A keep 1", "A take 1"])
def test_a_throw_is_stale_once_a_newer_race_has_opened(meanwhile):
    assert is_stale(kabu(pile="5d"), "C throw C1", meanwhile)


def test_a_throw_is_stale_in_the_next_round():
    table = kabu(["2h", "3h"], pile="5d").play("A kabu; B take 1")

    assert is_stale(table, "A throw A1", "timeout; A ready; B ready")


@pytest.mark.parametrize(("slots", "stale"), [("C1 A1", True), ("A1 C1", True), ("C2 A1", False)])
def test_a_throw_is_stale_if_its_own_slot_was_swapped(slots, stale):
    assert is_stale(after_discarding("Jd"), "B throw C1", f"A swap {slots}") == stale


def test_a_throw_is_stale_if_its_slot_was_emptied():
    assert is_stale(kabu(pile="5d"), "B throw C1", "C throw C1")


def test_a_throw_is_stale_if_its_slot_was_refilled():
    table = kabu(pile="5d")

    assert is_stale(table, "C throw C1", "B throw C1")
    assert KABU.outdates(table.events[-1], 2, KABU.read_move(["throw", "C1"]))


@pytest.mark.parametrize(
    ("chosen", "meanwhile"),
    [
        ("C throw C1", "B throw B1"),
        ("C throw C1", "B throw C2"),
        ("C throw C1", "B throw A1"),
        ("C throw C1", "A draw"),
        ("C throw C1", "A kabu"),
        ("A draw", "B throw B1; C throw C1"),
        ("A kabu", "B throw B2"),
        ("A take 2", "B throw B1"),
    ],
)
def test_two_honest_simultaneous_moves_both_count(chosen, meanwhile):
    table = kabu(pile="5d")

    assert not is_stale(table, chosen, meanwhile)
    assert table.refusal(chosen) is None


def test_somebody_elses_miss_at_the_same_slot_spoils_no_throw():
    assert not is_stale(kabu(pile="5d"), "C throw C2", "B throw C2")


@pytest.mark.parametrize("chosen", ["A peek 1 2", "A ready"])
def test_everybody_peeks_and_gets_ready_at_once(chosen):
    assert not is_stale(kabu(peeking=True), chosen, "B peek 1 2; B ready; C ready")


def test_a_second_tap_on_the_score_sheet_does_not_skip_the_next_peek():
    table = kabu(["2h", "3h"], pile="5d").play("A kabu; B take 1; timeout; B ready")

    assert is_stale(table, "A ready", "A ready")


def test_a_move_chosen_for_an_earlier_turn_is_stale():
    assert is_stale(kabu(["2h", "3h"], pile="5d"), "A take 1", "A draw; A discard; B draw; B discard")


def test_a_take_is_stale_when_a_black_king_has_covered_the_red_one():
    assert is_stale(kabu(pile="Kd"), "A take 1", "A throw A2")


@pytest.mark.parametrize(("chosen", "stale"), [("A keep 1", True), ("A keep 2", False), ("A discard", False)])
def test_a_keep_is_stale_only_if_its_slot_was_thrown(chosen, stale):
    assert is_stale(kabu(pile="5d").play("A draw"), chosen, "B throw A1") == stale


@pytest.mark.parametrize(
    ("chosen", "stale"),
    [("A look C3", True), ("A swap A1 C3", True), ("A look C1", False), ("A swap A1 C1", False)],
)
def test_a_look_or_a_swap_is_stale_only_if_its_slot_was_thrown(chosen, stale):
    assert is_stale(after_discarding("Qd"), chosen, "B throw C3") == stale


def test_throws_race_and_moves_that_change_the_top_card_open_a_race():
    written = ["peek 1 2", "ready", "draw", "keep 1", "discard", "take 1", "look A1", "swap A1 B1"]
    moves = {text: KABU.read_move(text.split()) for text in (*written, "done", "kabu", "throw A1")}

    assert [text for text, move in moves.items() if KABU.is_race(move)] == ["throw A1"]
    assert [text for text, move in moves.items() if KABU.opens_race(move)] == ["keep 1", "discard", "take 1"]
