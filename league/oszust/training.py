"""The training of hard Oszust: against itself, the released hard, and the habits that do best against it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean

from core.engine.house_rules import BY_THE_SHEET
from core.engine.seats import Seat
from core.engine.simulation import Entrant
from core.engine.weighing import Weights, WeightTable
from core.games.oszust import OSZUST
from core.games.oszust.computer import weights as shipped
from core.games.oszust.computer.hard import Hard, Options
from core.games.oszust.computer.traits import Situation, Traits
from core.games.oszust.moves import Move
from core.games.oszust.view import View
from league.arena import Arena
from league.fitting.course import DIGITS, Course, fit, write
from league.fitting.practice import Drill, Record, Trial, Trials, try_one
from league.fitting.rivals import Rivals
from league.oszust.habits import DUELLISTS, FAMILY
from league.oszust.prospects import payoffs, prospects
from league.oszust.released.hard import Hard as Released

LESSONS = 36
PRESETS = OSZUST.house_rules.presets

START = {
    "odds_cheated": 1.5,
    "odds_standing": 2,
    "risk_standing": -2,
    "threat_near": 3,
    "threat_unchecked": 1,
    "threat_run": 1,
    "threat_worst": 1,
    "prize_first_match": 2,
    "pile_any": 0.5,
    "shed_any": -2,
    "shed_passes": 2,
    "shed_cards": 1.5,
    "caught_pile": -1,
    "match_last": 2,
}


def train(arena: Arena, seed: int, effort: float) -> Mapping[Path, str]:
    """Fit hard's weights, and return the text of their file. A duel is another game, with its own course."""
    duels, parties = (_course(arena, drills, seed) for drills in (_duels, _parties))
    table = _joined(fit(arena, duels, seed, effort), fit(arena, parties, seed, effort))
    return {Path(shipped.__file__): write(duels, table, {})}


def _course(arena: Arena, drills_for: Callable[[str, Random], list[Drill]], seed: int) -> Course:
    random = Random(f"rivals {seed}")
    drills = [drill for preset in PRESETS for drill in drills_for(preset, random)]
    return Course(
        game=OSZUST.name,
        traits=Traits._fields,
        situations=Situation._fields,
        start=START,
        learner=Learner,
        prospects=prospects,
        payoffs=payoffs,
        drills=drills,
        review=partial(_review, arena, drills),
        lessons=LESSONS,
        pace=(80, 25),
        curiosity=0.003,
    )


def _duels(preset: str, random: Random) -> list[Drill]:
    drill = partial(Drill, f"{preset}, 2 seats", PRESETS[preset], 2)
    # Habits do best where the face-up card stays.
    against_rivals = 170 if preset == BY_THE_SHEET else 70
    return [drill(10), drill(8, _released), drill(against_rivals, Rivals(DUELLISTS, random))]


def _parties(preset: str, random: Random) -> list[Drill]:
    rules = PRESETS[preset]
    four, eight = (partial(Drill, f"{preset}, {seats} seats", seats=seats) for seats in (4, 8))
    return [
        four(rules, games=12),
        four(rules, games=20, sparring=_released),
        four(rules, games=60, sparring=Rivals(FAMILY, random), lone=True),
        four({**rules, "anybody_checks": True}, games=4, sparring=FAMILY.draw, lone=True),
        eight(rules, games=20, sparring=Rivals(FAMILY, random), lone=True),
    ]


def _joined(duels: WeightTable, parties: WeightTable) -> WeightTable:
    """The parties' weights, with the columns for a duel set so that they add up to the duels'."""
    table = {}
    for trait, row in parties.items():
        party, two = (dict(zip(Situation._fields, each, strict=True)) for each in (row, duels[trait]))
        party["duel"] = two["always"] + two["duel"] - party["always"]
        party["moving_duel"] = two["moving"] + two["moving_duel"] - party["moving"]
        table[trait] = [round(weight, DIGITS) + 0 for weight in party.values()]
    return table


def _released(random: Random) -> Entrant:
    return Released


def _review(arena: Arena, drills: Sequence[Drill], records: Sequence[Record]) -> None:
    won = []
    for drill, record in zip(drills, records, strict=True):
        if isinstance(drill.sparring, Rivals):
            drill.sparring.renew(record.sparred)
            won.append(f"{fmean(share for _, share in record.sparred):.0%} ({drill.critic})")
    arena.say(f"  the rivals won {', '.join(won)}")


class Learner(Hard):
    """Hard with weights on trial. It writes down how it came to each move."""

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
