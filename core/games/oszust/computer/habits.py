"""How often a player does a thing on each kind of occasion, as far as one game has shown."""

from collections.abc import Hashable

from core.games.oszust.computer.memory import FADING

Occasion = tuple[Hashable, ...]
"""Its facts, from the broadest to the finest."""


class Habits:
    """Rates by occasion. One that has seldom come up borrows from the broader ones, and they from 1/2."""

    def __init__(self) -> None:
        self._counts: dict[Occasion, tuple[float, float]] = {}

    def note(self, occasion: Occasion, did: float, weight: float = 1) -> None:
        """Count an occasion. `did` and `weight` are below 1 where it is unsure what happened, or where."""
        fading = FADING**weight
        for depth in range(1, len(occasion) + 1):
            times, chances = self._counts.get(occasion[:depth], (0, 0))
            self._counts[occasion[:depth]] = times * fading + did * weight, chances * fading + weight

    def rate(self, occasion: Occasion) -> float:
        """The chance that the player does it. It is never quite 0 or 1."""
        rate = 1 / 2
        for depth in range(1, len(occasion) + 1):
            times, chances = self._counts.get(occasion[:depth], (0, 0))
            rate = (times + rate) / (chances + 1)
        return rate
