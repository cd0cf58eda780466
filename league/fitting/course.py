"""A course of lessons, each a step of natural policy gradient."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import Any

import numpy as np

from core.engine.game import AnyGame
from core.engine.seats import Seat
from core.engine.weighing import Weights, WeightTable
from league.arena import Arena
from league.fitting.critic import Critic
from league.fitting.practice import Array, Drill, Record, Session, Trials, practise, shares_of_the_win

DIGITS = 2
"""Weights are rounded after every lesson, so that the last bits of a machine's sums steer no game."""
RIDGE = 30.0
SITUATION_RIDGE = 100.0
"""A weight needs more evidence to differ between situations than to change in all of them."""
LONGEST_STEP = 0.06
"""The most that a lesson may change the play, as a Kullback-Leibler divergence."""
SETTLING = 1 / 4
"""The result is the mean of the weights over this last part of the course."""


@dataclass(frozen=True, kw_only=True)
class Course:
    """How one game's weights are fitted."""

    game: str
    traits: Sequence[str]
    situations: Sequence[str]
    start: Mapping[str, float]
    """Rough weights to begin with, the same in every situation."""
    learner: Callable[[Weights, Trials, Seat], Any]
    prospects: Callable[[Any], Sequence[Sequence[float]]]
    drills: Sequence[Drill]
    """The games of one lesson."""
    lessons: int
    pace: tuple[float, float]
    """The score that a move gains in a lesson for each whole win that it gains, at first and at last."""
    curiosity: float
    """The share of a win that trying an unlikely move is worth. It keeps the learner from settling."""
    payoffs: Callable[[AnyGame, Any], list[float]] = shares_of_the_win
    """What a finished game is worth, to each row of the prospects. They add up to 1."""
    review: Callable[[Sequence[Record]], None] | None = None
    """Is shown each lesson's games, so that the next can have other opponents."""


def fit(arena: Arena, course: Course, seed: int, effort: float) -> WeightTable:
    """Take the course, or this share of its lessons, and return the weights."""
    weights = np.zeros((len(course.traits), len(course.situations)))
    for trait, weight in course.start.items():
        weights[course.traits.index(trait), 0] = weight
    critics: dict[str, Critic] = {}
    history = []
    lessons = max(1, round(effort * course.lessons))
    # Less effort than one lesson takes makes that lesson shorter.
    share = min(1, effort * course.lessons)
    drills = [replace(drill, games=max(1, ceil(share * drill.games))) for drill in course.drills]
    for lesson, pace in enumerate(np.geomspace(*course.pace, lessons), start=1):
        learner = partial(course.learner, Weights(course.traits, _table(course, weights)))
        series = f"training {seed} {lesson}"
        sessions = [
            Session(course.game, drill, learner, course.prospects, course.payoffs, f"{series} {number}")
            for number, drill in enumerate(drills)
        ]
        records = arena.run(f"lesson {lesson} of {lessons}", practise, sessions)
        gains = _gains(critics, drills, records, course.curiosity)
        step, change = _step(records, gains, pace)
        weights = np.round(weights + step, DIGITS)
        history.append(weights)
        arena.say(f"lesson {lesson} of {lessons}: {len(gains)} trials changed the play by {change:.3f}")
        if course.review:
            course.review(records)
    return _table(course, np.mean(history[-ceil(SETTLING * lessons) :], axis=0))


def _gains(
    critics: dict[str, Critic], drills: Sequence[Drill], records: Sequence[Record], curiosity: float
) -> Array:
    """What each trial gained, once the critics have learnt from the games."""
    played = list(zip((drill.critic for drill in drills), records, strict=True))
    for name, first in dict(played).items():
        critic = critics.setdefault(name, Critic(first.prospects.shape[-1]))
        critic.learn([record for its, record in played if its == name])
    return np.concatenate(
        [critics[name].advantages(each) + curiosity * each.surprises for name, each in played]
    )


def _step(records: Sequence[Record], gains: Array, pace: float) -> tuple[Array, float]:
    """The change of weights, and how far it changes the play.

    The natural gradient is the regression of the trials' gains on their traits' departures.
    """
    departures = np.concatenate([record.departures for record in records])
    situations = np.concatenate([record.situations for record in records])
    rows = (departures[:, :, None] * situations[:, None, :]).reshape(len(gains), -1)
    ridge = np.full((departures.shape[1], situations.shape[1]), SITUATION_RIDGE)
    ridge[:, 0] = RIDGE
    step = pace * np.linalg.solve(rows.T @ rows + np.diag(ridge.ravel()), rows.T @ gains)
    change = float(np.mean((rows @ step) ** 2) / 2)
    if change > LONGEST_STEP:
        step, change = step * np.sqrt(LONGEST_STEP / change), LONGEST_STEP
    return step.reshape(ridge.shape), change


def _table(course: Course, weights: Array) -> WeightTable:
    # Adding zero turns a negative zero into a plain one.
    return dict(zip(course.traits, (np.round(weights, DIGITS) + 0).tolist(), strict=True))


def write(course: Course, table: WeightTable, usual: Mapping[str, float]) -> str:
    """The text of a game's `weights.py`."""
    return "\n".join(_lines(course, table, usual))


def _lines(course: Course, table: WeightTable, usual: Mapping[str, float]) -> Iterator[str]:
    yield f'"""Hard\'s weights, as `make league ARGS="train {course.game}"` writes them."""'
    if usual:
        yield from ("", "USUAL = {")
        yield from (f'    "{habit}": {round(value, DIGITS)},' for habit, value in usual.items())
        yield from ("}", '"""The habits that it expects of a stranger."""')
    yield from ("", "WEIGHTS = {")
    yield from (f'    "{trait}": {tuple(row)},' for trait, row in table.items())
    yield from ("}", f'"""What each trait counts for: {", ".join(course.situations)}."""', "")
