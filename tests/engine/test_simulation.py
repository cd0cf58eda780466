from collections import Counter
from dataclasses import replace
from random import Random

from core.engine.game import Level, ranked
from core.engine.simulation import next_move, simulate
from core.games.kabu import KABU
from core.games.makao import MAKAO
from tests.games.kabu.tables import kabu


def ending_in(*tallies):
    return replace(MAKAO, result=lambda state: ranked(tallies))


def test_every_entrant_sits_in_every_seat_in_turn_and_is_credited_with_that_seats_win():
    seats_taken = []

    def first_entrant(seat):
        seats_taken.append(seat)
        return MAKAO.baseline(seat)

    outcomes = simulate(ending_in(5, 0, 5), {}, [first_entrant, MAKAO.baseline, MAKAO.baseline], 3, seed=0)

    assert [outcome.shares for outcome in outcomes] == [(0, 1, 0), (1, 0, 0), (0, 0, 1)]
    assert seats_taken == [0, 1, 2]


def test_a_shared_win_is_split():
    (outcome,) = simulate(ending_in(2, 5, 2), {}, [MAKAO.baseline] * 3, 1, seed=0)

    assert outcome.shares == (0.5, 0, 0.5)


def test_a_race_comes_before_the_turn_and_either_entrant_may_win_it():
    table = kabu(pile="5d", peeking=True).play("B peek 1 2; C peek 1 2; A ready; B ready; C ready")
    computers = [KABU.computer(seat, Level.NORMAL) for seat in range(3)]
    for computer, seat in zip(computers, "ABC", strict=True):
        for event in table.seen_by(seat):
            computer.notice(event)

    movers = Counter(next_move(KABU, table.state, computers, Random(seed))[0] for seed in range(100))

    assert set(movers) == {1, 2}
    assert min(movers.values()) > 35
