"""The training of hard Kabu: a census of habits, and then a course against itself and the league."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from math import ceil, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, pstdev

from core.engine.cards import rank_of
from core.engine.events import Event
from core.engine.seats import Seat, Slot
from core.engine.simulation import Entrant, play_game
from core.engine.weighing import Weights
from core.games.kabu import KABU
from core.games.kabu.computer import weights as shipped
from core.games.kabu.computer.appraisal import Appraisal
from core.games.kabu.computer.clues import AVERAGE, Clues
from core.games.kabu.computer.habits import promises
from core.games.kabu.computer.hard import Hard
from core.games.kabu.computer.normal import Normal
from core.games.kabu.computer.outlook import odds_of, points
from core.games.kabu.computer.traits import Situation, Traits, situation_of
from core.games.kabu.moves import Move
from core.games.kabu.state import Rules, State
from core.games.kabu.values import power_of
from league.arena import Arena
from league.fitting.course import Course, fit, write
from league.fitting.practice import Drill, Trials, try_one
from league.kabu.habits import FAMILY
from league.kabu.released.hard import Hard as Released

CENSUS_GAMES = 30
LESSONS = 22

START = {
    "points_shed": 1.5,
    "cards_learnt": 4,
    "pair": 0.6,
    "low_exposed": -1,
    "high_exposed": -1,
    "thrown_points": 1.5,
    "thrown_cards": 2,
    "fines": 1.5,
    "fined_cards": 2,
    "lucky_throws": 1,
    "rival_throws": -1,
    "hidden_throws": -1,
    "caught_out": -8,
    "low_gift": -0.5,
    "own_power": 4,
    "rival_power": 1.5,
    "swap_looks": 1.5,
    "look_own": 3,
    "look_rival": 3,
    "harm": 1.5,
    "blinds": 3,
    "targets": 1,
    "call_points": -0.3,
    "call_failing": -6,
    "call_rival_points": 0.3,
    "call_laps": 2,
    "call_winning": 3,
    "call_losing": -10,
}


def train(arena: Arena, seed: int, effort: float) -> Mapping[Path, str]:
    """Fit hard's weights, and return the text of their file."""
    usual = _census(seed, ceil(min(1, effort) * CENSUS_GAMES))
    # The aid changes nothing for players who forget nothing, and has the state say who knows which card.
    short, long = {"memory_aid": True, "rounds": 3}, {"memory_aid": True, "rounds": 7}
    course = Course(
        game=KABU.name,
        traits=Traits._fields,
        situations=Situation._fields,
        start=START,
        learner=partial(_Learner, usual),
        prospects=_prospects,
        drills=[
            Drill("duel", short, seats=2, games=50),
            Drill("duel", short | {"late_cards": True}, seats=2, games=20),
            Drill("duel", long, seats=2, games=14, sparring=_opponent),
            Drill("crowd", short, seats=4, games=34),
            Drill("crowd", long, seats=4, games=4, sparring=_opponent),
            Drill("crowd", short, seats=8, games=5),
        ],
        lessons=LESSONS,
        pace=(50, 15),
        curiosity=0.003,
    )
    return {Path(shipped.__file__): write(course, fit(arena, course, seed, effort), usual)}


def _opponent(random: Random) -> Entrant:
    opponents: list[Entrant] = [Released, Released, FAMILY.known["veteran"], FAMILY.draw(random)]
    return random.choice(opponents)


class _Learner(Hard):
    def __init__(self, usual: Mapping[str, float], weights: Weights, trials: Trials, seat: Seat) -> None:
        super().__init__(seat, weights=weights, usual=usual)
        self._trials = trials

    def _pick(self, appraisal: Appraisal, moves: Sequence[Move], random: Random) -> Move:
        options, situation = (
            {move: Traits(**appraisal.of(move)) for move in moves},
            situation_of(appraisal.outlook),
        )
        trial = self._trials[self._seat] = try_one(options, self._weights.at(situation), situation, random)
        return moves[trial.picked]


def _prospects(state: State) -> list[list[float]]:
    """For each seat: its score, and its hand at this stage of the round, by how much can still change."""
    seats, rounds_left = len(state.hands), state.rules.rounds - len(state.counts) - 1
    scale = 1 / sqrt(rounds_left + (0.2 if state.call else 0.7))
    sights = set(state.remembered)
    hands = [sum([points(card) for card in hand if card]) for hand in state.hands]
    known = {(sight.seat, sight.slot) for sight in sights}
    exposed = {sight.slot for sight in sights if sight.seat != sight.slot.seat}
    late, totals, found = odds_of(8 - min(hands), 8), state.totals, []
    for seat, hand in enumerate(state.hands):
        cards = {Slot(seat, number): card for number, card in enumerate(hand, start=1) if card}
        seen = [card for slot, card in cards.items() if (seat, slot) in known]
        unknown, ranks = len(cards) - len(seen), Counter(map(rank_of, seen))
        worst = max([*map(points, seen), *[AVERAGE + 2] * unknown], default=0)
        paired = sum([points(card) for card in seen if ranks[rank_of(card)] > 1])
        holding = [hands[seat] / 5, len(cards), unknown, worst / 5, paired / 5, len(exposed & cards.keys())]
        in_turn, is_caller = seat == state.turn, state.call is not None and state.call.seat == seat
        is_to_move = state.call and (seat - state.turn) % seats < (state.call.seat - state.turn) % seats
        has_moved = state.call and (not is_to_move or (in_turn and state.power))
        stages = (0, 0, not has_moved, bool(has_moved)) if state.call else (1 - late, late, 0, 0)
        offer, power = state.drawn or (state.pile[-1] if state.pile else None), power_of(state.power)
        gain = max(0, worst - points(offer)) / 5 if offer and in_turn and not power else 0
        turn = [
            *(in_turn, bool(state.drawn), gain * bool(state.drawn), gain * (not state.drawn)),
            *(bool(power), bool(power and power.swaps) * worst / 5, bool(power and power.at_own and unknown)),
            points(state.drawn) / 5 if state.drawn and ranks[rank_of(state.drawn)] else 0,
        ]
        fails = (
            is_caller
            and rounds_left > 0
            and odds_of(hands[seat] - min(hands[:seat] + hands[seat + 1 :]) + 2, 3)
        )
        row = [totals[seat] / 5, (totals[seat] + hands[seat]) / 5 * (not rounds_left), is_caller, fails]
        row += [in_turn * each for each in turn] + [stage * each for stage in stages for each in holding]
        found.append([scale * each for each in row])
    return found


class _Witness(Normal):
    """A normal player that keeps clues, for the census to hold against the counts."""

    def __init__(self, clues: Clues, seat: Seat) -> None:
        super().__init__(seat)
        self._clues = clues

    def notice(self, event: Event) -> None:
        super().notice(event)
        self._clues.notice(event)


def _census(seed: int, games: int) -> dict[str, float]:
    """How low the league's players call, how far their keeps can be believed, and how much a round swings."""
    random = Random(f"census {seed}")
    calls: list[int] = []
    swings: list[int] = []
    cases: list[tuple[float, float]] = []
    for number in range(games):
        clues, rivals = Clues(), [_opponent(random) for _ in range(random.choice((1, 3)))]
        _, state = play_game(KABU, Rules(), [partial(_Witness, clues), *rivals], f"census {seed}", number)
        calls += [count.points[count.caller] for count in state.counts if count.caller is not None]
        swings += [count.points[0] - count.points[1] for count in state.counts]
        cases += [case for seat in state.seats for case in promises(seat, state.counts, clues)]
    usual = {
        "calls-with": fmean(calls),
        "call-spread": pstdev(calls),
        "round-spread": pstdev(swings),
        "thrift": sum(promised * real for promised, real in cases)
        / sum(promised**2 for promised, _ in cases),
    }
    return {habit: round(value, 2) for habit, value in usual.items()}
