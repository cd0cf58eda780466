import pytest

from webapp.socket.latency import RoundTrip

NEAR, FAR = 0.03, 0.23


def test_a_lasting_change_of_round_trip_shows_at_the_third_ping(clock):
    round_trip, estimates = RoundTrip(clock), []
    for seconds in [NEAR] * 5 + [FAR] * 3 + [NEAR] * 3:
        payload = round_trip.ping()
        clock.advance(seconds)
        round_trip.pong(payload)
        estimates.append(round(round_trip.seconds, 3))

    assert estimates == [NEAR] * 7 + [FAR] * 3 + [NEAR]


def test_a_pong_counts_only_once_and_only_if_it_answers_a_ping(clock):
    round_trip = RoundTrip(clock)
    payload = round_trip.ping()
    clock.advance(NEAR)
    assert round_trip.pong(payload)

    clock.advance(1)
    assert not any(round_trip.pong(again) for again in (payload, payload, b"", b"made up"))
    assert round_trip.seconds == pytest.approx(NEAR, abs=1e-4)
