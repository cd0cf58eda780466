from core.engine.events import Event
from core.games.kabu import KABU

SCORES = [Event("scored", seat, count=points) for seat, points in ((0, 9), (1, 4), (0, -2), (1, 7))]


def highlights(*events):
    return [(event.kind, event.seat, event.count) for event in KABU.highlights([*events, *SCORES])]


def times(count, kind, seat):
    return [Event(kind, seat)] * count


def test_the_best_round_is_the_lowest_count_of_the_game():
    assert highlights() == [("best-round", 0, -2)]


def test_the_quickest_hand_made_the_most_correct_throws():
    events = [*times(2, "threw", 0), *times(3, "threw", 1), *times(5, "missed", 0)]

    assert highlights(*events) == [("most-throws", 1, 3), ("best-round", 0, -2)]


def test_one_throw_or_one_good_call_is_not_worth_retelling():
    assert highlights(Event("threw", 0), Event("call-held", 0), *times(2, "call-failed", 0)) == highlights()


def test_nobody_is_called_the_quickest_hand_on_a_tie():
    assert highlights(*times(2, "threw", 0), *times(2, "threw", 1)) == highlights()


def test_throws_and_calls_come_before_the_best_round_and_two_are_told():
    events = [*times(2, "call-held", 0), *times(2, "threw", 1)]

    assert highlights(*events) == [("most-throws", 1, 2), ("most-calls", 0, 2)]
