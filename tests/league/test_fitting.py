from dataclasses import dataclass, replace
from functools import cache
from math import log
from random import Random

from core.engine.weighing import Weights, mix
from core.games.makao.computer.normal import Normal
from core.games.makao.computer.plays import no_play
from core.games.makao.moves import Play
from league.arena import open_arena
from league.family import Family
from league.fitting.course import Course, fit, write
from league.fitting.practice import Drill, try_one
from league.fitting.rivals import Rivals


class Ditherer(Normal):
    """Chooses between normal's play and laying nothing. One of its traits is a mere toss of a coin."""

    def __init__(self, weights, trials, seat):
        super().__init__(seat)
        self._weights, self._trials = weights, trials

    def _take_turn(self, view, random):
        move = super()._take_turn(view, random)
        if not isinstance(move, Play):
            return move
        options = {move: (1, random.choice((-1, 1))), no_play(view): (0, 0)}
        trial = self._trials[self._seat] = try_one(options, self._weights.at((1,)), (1,), random)
        return trial.move


def prospects(state):
    return [[log(len(hand)), seat == state.turn] for seat, hand in enumerate(state.hands)]


COURSE = Course(
    game="makao",
    traits=("lays", "toss"),
    situations=("always",),
    start={"lays": 1},
    learner=Ditherer,
    prospects=prospects,
    drills=[Drill("duel", {}, seats=2, games=15)] * 2,
    lessons=3,
    pace=(30, 30),
    curiosity=0,
)


@cache
def fitted(processes):
    with open_arena(processes) as arena:
        return fit(arena, COURSE, seed=0, effort=1)


def test_a_course_finds_out_which_trait_wins_games():
    (lays,), (toss,) = fitted(1).values()

    assert lays > 2
    assert abs(toss) < 0.5


class InTwoSteps(Ditherer):
    """Follows the choice that matters with one that does not."""

    def _take_turn(self, view, random):
        move = super()._take_turn(view, random)
        if earlier := self._trials.get(self._seat):
            self._trials[self._seat] = try_one({move: (0, 0)}, (0, 0), (1,), random)._replace(earlier=earlier)
        return move


def test_it_learns_from_the_first_step_of_a_choice_too():
    with open_arena(1) as arena:
        assert fit(arena, replace(COURSE, learner=InTwoSteps), seed=0, effort=1)["lays"][0] > 2


def test_a_lone_opponent_takes_one_seat_and_each_lesson_is_reviewed():
    seated, reviewed = [], []

    def opponent(seat):
        seated.append(seat)
        return Normal(seat)

    drill = Drill("four", {}, seats=4, games=3, sparring=lambda random: opponent, lone=True)
    with open_arena(1) as arena:
        fit(arena, replace(COURSE, drills=[drill], lessons=2, review=reviewed.extend), seed=0, effort=1)

    assert seated == [1, 2, 3] * 2
    assert [[entrant for entrant, _ in record.sparred] for record in reviewed] == [[opponent] * 3] * 2


@dataclass(frozen=True)
class Dial:
    skill: int = 0


def test_rivals_that_win_displace_those_that_lose():
    random = Random(0)
    rivals = Rivals(Family(Dial, {"skill": range(1000)}, {"novice": Dial(0)}), random)

    for _ in range(12):
        drawn = [rivals(random) for _ in range(100)]
        rivals.renew((rival, rival.skill / 1000) for rival in drawn)

    assert sorted(rival.skill for rival in drawn)[50] > 700
    assert Dial(0) in drawn


def test_the_weights_do_not_depend_on_the_number_of_processes():
    assert fitted(2) == fitted(1)


def test_the_written_file_holds_the_weights():
    module = {}

    exec(write(COURSE, {"lays": [1.5], "toss": [0.0]}, {"feints": 0.25}), module)

    assert (module["WEIGHTS"], module["USUAL"]) == ({"lays": (1.5,), "toss": (0,)}, {"feints": 0.25})


def test_a_leaning_adds_to_a_weight_in_every_situation():
    weights = Weights(("one", "two"), {"one": (1, 10), "two": (2, 20)}).leaning({"two": 3})

    assert [weights.at((1, 0)), weights.at((1, 0.5))] == [[1, 5], [6, 15]]


def test_a_least_weight_holds_in_every_situation_and_manner():
    weights = Weights(("one", "two"), {"one": (1, -4), "two": (1, -4)}, least={"one": 0.5}).leaning({})

    assert [weights.at((1, 0)), weights.at((1, 1))] == [[1, 1], [0.5, -3]]


def test_only_moves_that_are_close_to_the_best_are_mixed_in():
    scores = {"best": 1, "close": 0.8, "worse": 0.6}

    assert {mix(scores, 0.3, Random(seed)) for seed in range(50)} == {"best", "close"}
