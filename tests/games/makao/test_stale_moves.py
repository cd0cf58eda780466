import pytest

from core.engine.seats import read_seat
from core.games.makao import MAKAO
from tests.games.makao.tables import makao


def is_stale(move, after, before=""):
    """Whether a move, chosen when A had just laid a second-last card in silence, is spoilt by these."""
    table = makao("5h 9d", "6h 4h 8c", "6c 4c", rules="late_makao=on false_catch=on").play("A play 5h")
    seat, *words = move.split()
    events = table.play(before).play(after).seen_by(None)
    return any(MAKAO.outdates(event, read_seat(seat), MAKAO.read_move(words)) for event in events)


@pytest.mark.parametrize(
    ("move", "after"),
    [
        ("B play 6h", "C catch A"),
        ("B draw", "A makao; C catch A"),
        ("C catch A", "B play 6h"),
        ("C catch A", "B draw; B pass"),
        ("A makao", "B play 6h"),
        ("A makao", "B draw"),
    ],
)
def test_a_turn_and_a_catch_or_a_call_at_the_same_moment_both_count(move, after):
    assert not is_stale(move, after)


@pytest.mark.parametrize("after", ["B draw", "B play 6h"])
def test_a_turn_move_is_stale_once_the_position_has_changed(after):
    assert is_stale("B draw", after)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "C catch A"),
        ("", "A makao"),
        ("B play 4h; C play 4c", "A pass"),
        ("B play 6h; C play 6c", "A draw"),
    ],
)
def test_a_catch_is_stale_once_that_last_card_is_settled(before, after):
    assert is_stale("B catch A", after, before)


def test_a_late_call_is_stale_after_the_catch():
    assert is_stale("A makao", "B catch A")


def test_catches_and_late_calls_are_races_and_nothing_opens_one():
    moves = {move: MAKAO.read_move(move.split()) for move in ("catch B", "makao", "play 5h makao", "draw")}

    assert [written for written, move in moves.items() if MAKAO.is_race(move)] == ["catch B", "makao"]
    assert not any(map(MAKAO.opens_race, moves.values()))


def test_a_catch_is_stale_once_its_target_lays_a_card_but_not_when_they_try_a_catch():
    table = makao("5h 9d", "6h", "6c 8c", "7c 7d", rules="places=on").play("A play 5h")
    catch = MAKAO.read_move(["catch", "B"])

    tried, laid = (table.play(move).seen_by(None) for move in ("B catch A", "B play 6h"))

    assert not any(MAKAO.outdates(event, read_seat("C"), catch) for event in tried)
    assert any(MAKAO.outdates(event, read_seat("C"), catch) for event in laid)
