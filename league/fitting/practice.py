"""Games in which a learner tries its moves by chance, with a record of what it tried."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import exp
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.engine.chance import Chance
from core.engine.game import AnyGame, Step
from core.engine.house_rules import Choices
from core.engine.seats import Seat
from core.engine.simulation import Entrant, play_game
from core.engine.weighing import weigh
from core.games import GAMES

Array = NDArray[np.float64]


class Trial(NamedTuple):
    """A move that was picked by chance, with odds that grow with its score."""

    move: Any
    situation: Sequence[float]
    traits: list[Sequence[float]]
    """Of all the moves that there were."""
    odds: list[float]
    picked: int
    earlier: "Trial | None" = None
    """The pick that led to this one, where a move is chosen in two steps."""


Trials = dict[Seat, Trial]
"""Each learner's last trial, which counts if its move is made, or is `None`. A race may come between."""


def try_one(
    options: Mapping[Any, Sequence[float]],
    weights: Sequence[float],
    situation: Sequence[float],
    random: Random,
) -> Trial:
    """Pick one of these moves, by a softmax of their scores."""
    traits = list(options.values())
    scores = [weigh(weights, each) for each in traits]
    best = max(scores)
    odds = [exp(score - best) for score in scores]
    total = sum(odds)
    (picked,) = random.choices(range(len(odds)), odds)
    return Trial(list(options)[picked], situation, traits, [each / total for each in odds], picked)


def watched(game: AnyGame, watch: Callable[[Any, Seat, Any], None]) -> AnyGame:
    """The same game, with each move shown to a watcher before it is made."""

    def apply(state: Any, seat: Seat, move: Any, chance: Chance) -> Step[Any]:
        watch(state, seat, move)
        return game.apply(state, seat, move, chance)

    return replace(game, apply=apply)


@dataclass(frozen=True)
class Drill:
    """Some games at one kind of table."""

    critic: str
    """Drills that have the same name here share a critic."""
    rules: Choices
    seats: int
    games: int
    sparring: Callable[[Random], Entrant] | None = None
    """Draws the opponent who takes every other seat of a game. Without it, learners take them all."""
    lone: bool = False
    """Whether that opponent takes only one seat."""


class Session(NamedTuple):
    """A drill with all that it takes to play it in another process."""

    game: str
    drill: Drill
    learner: Callable[[Trials, Seat], Any]
    prospects: Callable[[Any], Sequence[Sequence[float]]]
    """What bears on each seat's chance to win, in a state with nothing hidden."""
    payoffs: Callable[[AnyGame, Any], list[float]]
    seed: str


class Record(NamedTuple):
    """A session's trials, a row for each, in the order of play."""

    seats: NDArray[np.int_]
    situations: Array
    departures: Array
    """How the traits of the picked move differ from those to be expected."""
    surprises: Array
    """How much less likely it was than is to be expected, as a logarithm."""
    prospects: Array
    ends: dict[int, list[float]]
    """Each seat's share of the win, by the row of a game's last trial."""
    sparred: list[tuple[Entrant, float]]
    """Each game's opponent, with its share of the win."""


def shares_of_the_win(game: AnyGame, state: Any) -> list[float]:
    """What a finished game is worth to each seat."""
    places = {finish.seat: finish.place for finish in game.result(state) or ()}
    winners = [*places.values()].count(1)
    return [(places[seat] == 1) / winners for seat in sorted(places)]


def practise(session: Session) -> Record:
    """Play a session's games."""
    game, drill = GAMES[session.game], session.drill
    trials: Trials = {}
    made: list[tuple[Seat, Trial, Sequence[Sequence[float]]]] = []
    ends, sparred = {}, []

    def watch(state: Any, seat: Seat, move: Any) -> None:
        for waiter in [each for each, trial in trials.items() if trial.move is None]:
            made.append((waiter, trials.pop(waiter), session.prospects(state)))
        trial = trials.pop(seat, None)
        if trial and trial.move is move and (len(trial.odds) > 1 or trial.earlier):
            made.append((seat, trial, session.prospects(state)))

    rules, random, recorded = game.house_rules.build(drill.rules), Random(session.seed), watched(game, watch)
    learner = partial(session.learner, trials)
    for number in range(drill.games):
        opponent, before = drill.sparring(random) if drill.sparring else learner, len(made)
        taken = range(1, 2 if drill.lone else drill.seats, 2)
        entrants = [opponent if seat in taken else learner for seat in range(drill.seats)]
        outcome, state = play_game(recorded, rules, entrants, session.seed, number)
        if len(made) > before:
            ends[len(made) - 1] = session.payoffs(game, state)
        if drill.sparring:
            sparred.append((opponent, outcome.shares[1]))
    seats, tried, prospects = zip(*made, strict=True)
    situations = np.array([trial.situation for trial in tried], float)
    return Record(np.array(seats), situations, *_departures(tried), np.array(prospects, float), ends, sparred)


def _departures(trials: Sequence[Trial]) -> tuple[Array, Array]:
    found = _from_expected(trials)
    if earlier := {row: trial.earlier for row, trial in enumerate(trials) if trial.earlier}:
        found[list(earlier)] += _from_expected(list(earlier.values()))
    return found[:, :-1], found[:, -1]


def _from_expected(trials: Sequence[Trial]) -> Array:
    odds = np.array([each for trial in trials for each in trial.odds])
    traits = np.array([each for trial in trials for each in trial.traits], float)
    measures = np.column_stack([traits, -np.log(odds + 1e-12)])
    firsts = np.cumsum([0, *(len(trial.odds) for trial in trials[:-1])])
    expected = np.add.reduceat(measures * odds[:, None], firsts)
    return np.asarray(measures[firsts + [trial.picked for trial in trials]] - expected)
