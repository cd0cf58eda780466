"""The search of a family for the best reply to a computer."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from league.arena import Arena, Match
from league.family import Family, Strategy

GENERATIONS = 5
FINALS = (8, 4, 2)
"""How many strategies are left in each of the last rounds."""
TRIAL = 16
"""The games that a strategy plays in a generation."""
DOUBT = 24
"""A strategy is ranked as if it had also lost this many games, so that a lucky start counts for little."""


def best_reply(arena: Arena, family: Family, against: Match) -> Strategy:
    """The strategy that does best when it joins a match's entrants, found in about that match's games.

    The better quarter of each generation breed the next, and the best of all then play off. The winner's
    score here flatters it, so it is to be measured anew. No deal of the match's own seed is used.
    """
    random = Random(f"search {against.seed}")
    a_round = against.games // (GENERATIONS + len(FINALS))
    size = max(4, a_round // TRIAL)
    ladder = _Ladder(arena, against)
    ladder.play([*family.known.values(), *(family.draw(random) for _ in range(size))], TRIAL)
    for _ in range(GENERATIONS - 1):
        parents = ladder.best(size // 4)
        children = [family.breed(random.choice(parents), random.choice(parents), random) for _ in range(size)]
        ladder.play([*parents, *children][:size], TRIAL)
    left = ladder.best(FINALS[0])
    for count in FINALS:
        left = ladder.ranked(left)[:count]
        ladder.play(left, max(TRIAL, a_round // count))
    return ladder.ranked(left)[0]


class _Ladder:
    """The strategies that have played, with their scores. All those of one round get the same deals."""

    def __init__(self, arena: Arena, against: Match) -> None:
        self._arena = arena
        self._against = against
        self._wins: defaultdict[Strategy, float] = defaultdict(float)
        self._games: Counter[Strategy] = Counter()
        self._round = 0

    def play(self, strategies: Sequence[Strategy], games: int) -> None:
        self._round += 1
        strategies = list(dict.fromkeys(strategies))
        match = replace(self._against, games=games, seed=f"search {self._against.seed} {self._round}")
        matches = [replace(match, entrants=(strategy, *match.entrants)) for strategy in strategies]
        title = f"search, round {self._round} of {GENERATIONS + len(FINALS)}"
        for strategy, score in zip(strategies, self._arena.play(title, matches), strict=True):
            self._wins[strategy] += score.wins[0].mean * games
            self._games[strategy] += games

    def ranked(self, strategies: Sequence[Strategy]) -> list[Strategy]:
        return sorted(strategies, key=lambda each: -self._wins[each] / (self._games[each] + DOUBT))

    def best(self, count: int) -> list[Strategy]:
        return self.ranked(list(self._games))[:count]
