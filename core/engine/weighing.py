"""Choosing a move by its traits, with weights that depend on the situation."""

from collections.abc import Mapping, Sequence
from math import inf
from operator import mul
from random import Random
from typing import TypeVar

Move = TypeVar("Move")

WeightTable = Mapping[str, Sequence[float]]
"""For each trait, what each feature of a situation adds to its weight."""


def weigh(weights: Sequence[float], traits: Sequence[float]) -> float:
    """The score of a move with these traits."""
    return float(sum(map(mul, weights, traits)))


class Weights:
    """A table of weights, which works out those of each situation once."""

    def __init__(
        self, traits: Sequence[str], table: WeightTable, least: Mapping[str, float] | None = None
    ) -> None:
        """Some traits may be given a `least` weight, which holds in every situation."""
        self._traits, self._least = traits, least or {}
        self._rows = [table[trait] for trait in traits]
        self._found: dict[tuple[float, ...], list[float]] = {}

    def leaning(self, changes: Mapping[str, float]) -> "Weights":
        """These weights, with so much added to some. A situation's first feature is one that always holds."""
        rows = zip(self._traits, self._rows, strict=True)
        table = {trait: (first + changes.get(trait, 0), *rest) for trait, (first, *rest) in rows}
        return Weights(self._traits, table, self._least)

    def at(self, situation: tuple[float, ...]) -> list[float]:
        """Each trait's weight. There should be no more than a few thousand different situations."""
        if situation not in self._found:
            rows = zip(self._traits, self._rows, strict=True)
            self._found[situation] = [
                max(weigh(row, situation), self._least.get(trait, -inf)) for trait, row in rows
            ]
        return self._found[situation]


def close_to_best(scores: Mapping[Move, float], margin: float) -> list[Move]:
    """The moves that score within this margin of the best."""
    least = max(scores.values()) - margin
    return [move for move, score in scores.items() if score >= least]


def mix(scores: Mapping[Move, float], margin: float, random: Random) -> Move:
    """The best move or, by chance, one that is within this margin of it and so harder to foresee."""
    return max(close_to_best(scores, margin), key=lambda move: random.gauss(scores[move], margin / 2))
