"""The training of hard Oszust: against itself, the released hard, and the habits that do best against it."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean

from core.engine.seats import Seat
from core.engine.simulation import Entrant
from core.engine.weighing import Weights
from core.games.oszust import OSZUST
from core.games.oszust.computer import weights as shipped
from core.games.oszust.computer.hard import Hard, Options
from core.games.oszust.computer.traits import Situation, Traits
from core.games.oszust.moves import Move
from core.games.oszust.view import View
from league.arena import Arena
from league.fitting.course import Course, fit, write
from league.fitting.practice import Drill, Record, Trial, Trials, try_one
from league.fitting.rivals import Rivals
from league.oszust.habits import FAMILY
from league.oszust.prospects import payoffs, prospects
from league.oszust.released.hard import Hard as Released

LESSONS = 40

START = {
    "odds_cheated": 1.5,
    "odds_standing": 2,
    "risk_standing": -2,
    "threat_near": 3,
    "threat_unchecked": 1,
    "prize_first_match": 2,
    "pile_any": 0.5,
    "shed_any": -2,
    "shed_passes": 2,
    "shed_cards": 1.5,
    "caught_pile": -1,
    "match_last": 2,
}


def train(arena: Arena, seed: int, effort: float) -> Mapping[Path, str]:
    """Fit hard's weights, and return the text of their file."""
    random = Random(f"rivals {seed}")
    drills = [drill for preset in OSZUST.house_rules.presets for drill in _drills(preset, random)]
    course = Course(
        game=OSZUST.name,
        traits=Traits._fields,
        situations=Situation._fields,
        start=START,
        learner=_Learner,
        prospects=prospects,
        payoffs=payoffs,
        drills=drills,
        review=partial(_review, arena, drills),
        lessons=LESSONS,
        pace=(80, 25),
        curiosity=0.0025,
    )
    return {Path(shipped.__file__): write(course, fit(arena, course, seed, effort), {})}


def _drills(preset: str, random: Random) -> list[Drill]:
    rules = OSZUST.house_rules.presets[preset]
    duel, four, eight = (f"{preset}, {seats} seats" for seats in (2, 4, 8))
    return [
        Drill(duel, rules, seats=2, games=12),
        Drill(duel, rules, seats=2, games=10, sparring=_released),
        Drill(duel, rules, seats=2, games=90, sparring=Rivals(FAMILY, random)),
        Drill(four, rules, seats=4, games=12),
        Drill(four, rules, seats=4, games=8, sparring=_released),
        Drill(four, rules, seats=4, games=56, sparring=Rivals(FAMILY, random), lone=True),
        Drill(four, {**rules, "anybody_checks": True}, seats=4, games=4, sparring=FAMILY.draw, lone=True),
        Drill(eight, rules, seats=8, games=20, sparring=Rivals(FAMILY, random), lone=True),
    ]


def _released(random: Random) -> Entrant:
    return Released


def _review(arena: Arena, drills: Sequence[Drill], records: Sequence[Record]) -> None:
    won = []
    for drill, record in zip(drills, records, strict=True):
        if isinstance(drill.sparring, Rivals):
            drill.sparring.renew(record.sparred)
            won.append(f"{fmean(share for _, share in record.sparred):.0%} ({drill.critic})")
    arena.say(f"  the rivals won {', '.join(won)}")


class _Learner(Hard):
    def __init__(self, weights: Weights, trials: Trials, seat: Seat) -> None:
        super().__init__(seat)
        self._weights, self._trials = weights, trials
        self._trial: Trial | None = None

    def choose(self, view: View, random: Random) -> Move | None:
        self._trial = None
        move = super().choose(view, random)
        if self._trial:
            self._trials[self._seat] = self._trial._replace(move=move)
        return move

    def _pick(self, options: Options, situation: Situation, random: Random) -> int:
        trial = try_one(options, self._weights.at(situation), situation, random)
        self._trial = trial._replace(earlier=self._trial)
        return list(options)[trial.picked]
