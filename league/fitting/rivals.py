"""Sparring partners that evolve during a course, so that the learner keeps meeting its best replies."""

from collections.abc import Iterable
from random import Random

from core.engine.simulation import Entrant
from league.family import Family, Strategy

SIZE = 20
FORM = 30
"""A rival is judged by this many of its latest games."""
KNOWN = 1 / 8
"""The share of games that go to the family's named members, however badly they do."""


class Rivals:
    """Members of a family. After each lesson the worst give way to the offspring of the best."""

    def __init__(self, family: Family, random: Random) -> None:
        self._family, self._random = family, random
        drawn = (family.draw(random) for _ in range(SIZE - len(family.known)))
        self._shares: dict[Strategy, list[float]] = {each: [] for each in (*family.known.values(), *drawn)}

    def __call__(self, random: Random) -> Entrant:
        """Draw the opponent for a game. Newcomers, and those who win most, play most."""
        if random.random() < KNOWN:
            return random.choice(list(self._family.known.values()))
        promise = [(sum(shares) + 1 / 2) / (len(shares) + 2) for shares in self._shares.values()]
        return random.choices(list(self._shares), promise)[0]

    def renew(self, sparred: Iterable[tuple[Entrant, float]]) -> None:
        """Take in a lesson's opponents with their shares of the win, and replace the worst."""
        by_entrant: dict[object, list[float]] = dict(self._shares.items())
        for rival, share in sparred:
            by_entrant.get(rival, []).append(share)
        kept = sorted(self._shares, key=self._form, reverse=True)[: SIZE * 3 // 5]
        self._shares = {rival: self._shares[rival][-FORM:] for rival in kept}
        family, random = self._family, self._random
        while len(self._shares) < SIZE:
            # Half are bred from the best, and the rest keep the stock varied.
            best, known = random.choice(kept[: SIZE // 4]), random.choice(list(family.known.values()))
            parent = random.choice([best, best, best, known, known, family.draw(random)])
            self._shares.setdefault(family.breed(parent, random.choice(kept), random), [])

    def _form(self, rival: Strategy) -> float:
        # Two lost games are added, so that a lucky start counts for little.
        return sum(self._shares[rival]) / (len(self._shares[rival]) + 2)
