"""The training of hard Makao: a census of habits, and then a course against itself and the league."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from math import ceil, log
from pathlib import Path
from random import Random

from core.engine.cards import JOKER, rank_of, suit_of, without
from core.engine.seats import Seat
from core.engine.simulation import Entrant, play_game
from core.engine.weighing import Weights
from core.games.makao import MAKAO
from core.games.makao.answers import answers
from core.games.makao.computer import weights as shipped
from core.games.makao.computer.appraisal import of_hand
from core.games.makao.computer.habits import Feint, keeping
from core.games.makao.computer.hard import Hard
from core.games.makao.computer.normal import Normal
from core.games.makao.computer.odds import fitting
from core.games.makao.computer.plays import attacks
from core.games.makao.computer.runs import moves_to_lay
from core.games.makao.computer.traits import Situation, Traits
from core.games.makao.moves import Draw, Move, Pass, Play
from core.games.makao.state import ATTACKS, Effect, State
from core.games.makao.values import GO_ALONE
from league.arena import Arena
from league.fitting.course import Course, fit, write
from league.fitting.practice import Drill, Trials, try_one, watched
from league.makao.habits import FAMILY
from league.makao.released.hard import Hard as Released

CENSUS_GAMES = 300
LESSONS = 20
PRESETS = MAKAO.house_rules.presets

START = {
    "cards_shed": 2.5,
    "cards_taken": -1.5,
    "nearness": 5,
    "runs_out": 8,
    "jokers": 10,
    "joker_near": 6,
    "queens": 2,
    "queen_near": 2,
    "jacks": 2,
    "jack_near": 3,
    "penalties": 2,
    "kings": 1,
    "fours": 1,
    "aces": 0.5,
    "pairs": 0.5,
    "blocked": 4,
    "blocked_near": 3,
    "hit": 2,
    "hit_near": 3,
    "stops_last_card": 7,
    "setback": 3,
    "cards_risked": -0.5,
    "suited": 0.4,
    "follows": 1,
    "follows_near": 4,
    "demand_met": 1,
    "demand_unmet": -5,
}


def train(arena: Arena, seed: int, effort: float) -> Mapping[Path, str]:
    """Fit hard's weights, and return the text of their file."""
    usual = _census(seed, ceil(min(1, effort) * CENSUS_GAMES))
    course = Course(
        game=MAKAO.name,
        traits=Traits._fields,
        situations=Situation._fields,
        start=START,
        learner=partial(_Learner, usual),
        prospects=_prospects,
        drills=[drill for preset in PRESETS for drill in _drills(preset)],
        lessons=LESSONS,
        pace=(50, 15),
        curiosity=0.002,
    )
    return {Path(shipped.__file__): write(course, fit(arena, course, seed, effort), usual)}


def _drills(preset: str) -> list[Drill]:
    rules, duel, crowd = PRESETS[preset], f"{preset} duel", f"{preset} crowd"
    return [
        Drill(duel, rules, seats=2, games=220),
        Drill(duel, rules, seats=2, games=130, sparring=_opponent),
        Drill(crowd, rules, seats=4, games=90),
        Drill(crowd, rules, seats=4, games=40, sparring=_opponent),
        Drill(crowd, rules, seats=8, games=40),
    ]


def _opponent(random: Random) -> Entrant:
    opponents: list[Entrant] = [Released, Released, Normal, FAMILY.draw(random)]
    return random.choice(opponents)


class _Learner(Hard):
    def __init__(self, usual: Mapping[str, float], weights: Weights, trials: Trials, seat: Seat) -> None:
        super().__init__(seat, weights=weights, usual=usual)
        self._trials = trials

    def _pick(self, options: Mapping[Move, Traits], situation: Situation, random: Random) -> Move:
        trial = self._trials[self._seat] = try_one(options, self._weights.at(situation), situation, random)
        return list(options)[trial.picked]


def _prospects(state: State) -> list[list[float]]:
    """For each seat: its hand, what it could lay on the pile as it is, and how soon it moves."""
    several, seats, fits = state.rules.several, len(state.hands), fitting(answers(state))
    lost = state.live.count if state.live and state.faces(Effect.LOST_TURNS) else 0
    found = []
    for seat, hand in enumerate(state.hands):
        moves, wait = moves_to_lay(hand, several), (seat - state.turn) % seats
        cards = [card for card in hand if card in fits]
        near, in_turn, is_next, can_lay = 1 / moves, wait == 0, wait == 1, bool(cards)
        can_attack = any(attacks(card) or card == JOKER for card in cards)
        their_near = 1 / len(state.hands[(seat + 1) % seats])
        found.append([
            *of_hand(hand, 0, several).values(),
            *(log(moves), log(len(hand)), state.sitting_out[seat], near * state.sitting_out[seat]),
            *(wait / seats, near * wait / seats, in_turn * near, in_turn * len(cards) * near),
            *(in_turn * can_attack, in_turn * can_attack * near, in_turn * can_attack * their_near),
            *(in_turn * log(1 + state.owed), in_turn * lost, in_turn * state.faces(Effect.RANK)),
            *(is_next * can_lay, is_next * can_lay * near, is_next * can_lay * (moves == 1)),
            *(is_next * can_lay * state.faces(*ATTACKS), is_next * can_lay * log(1 + state.owed)),
        ])  # fmt: skip
    return found


def _census(seed: int, games: int) -> dict[str, float]:
    """How often the league's players make each feint, when they can."""
    cases: Counter[tuple[Feint, bool]] = Counter()
    game, random = watched(MAKAO, lambda *move: cases.update(_feints(*move))), Random(f"census {seed}")
    for number in range(games):
        rules = MAKAO.house_rules.build(random.choice(list(PRESETS.values())))
        entrants = [_opponent(random) for _ in range(random.choice((2, 4)))]
        play_game(game, rules, entrants, f"census {seed}", number)
    # One case is added each way, so that no feint is ever thought impossible.
    rates = {
        feint: (cases[feint, True] + 1) / (cases[feint, True] + cases[feint, False] + 2) for feint in Feint
    }
    return {feint.value: round(rate, 2) for feint, rate in rates.items()}


def _feints(state: State, seat: Seat, move: Move) -> list[tuple[Feint, bool]]:
    """The feints that were open to this move, each with whether it was made."""
    if state.has_drawn or not isinstance(move, Play | Draw | Pass):
        return []
    hand, fits = state.hands[seat], fitting(answers(state))
    kept = {keeping(card, state.faces(*ATTACKS)) for card in hand if card in fits}
    found = [
        (feint, not isinstance(move, Play)) for feint in kept if len(kept) == 1 or feint is Feint.KEEPS_PLAIN
    ]
    if isinstance(move, Play) and (left := without(hand, move.cards)):
        is_split = any(rank_of(card) == rank_of(move.cards[0]) for card in left if card not in GO_ALONE)
        if state.rules.several and move.cards[0] not in GO_ALONE and (is_split or len(move.cards) > 1):
            found.append((Feint.SPLITS_RANK, is_split))
        if move.ask:
            found.append((Feint.ASKS_EMPTY, move.ask not in (*map(rank_of, left), *map(suit_of, left))))
    return found
