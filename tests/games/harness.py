"""What the suite for all games must be told about each, in `tests/games/<game>/harness.py`."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from importlib import import_module
from random import Random
from typing import Protocol


class Harness(Protocol):
    REASONS: type[StrEnum]
    """The game's own reasons for refusing a move."""
    UNTOLD: set[str]
    """The kinds of event that have no sentence, on purpose."""

    def cards_in(self, state) -> Iterable[str]:
        """Every card, wherever it is."""

    def redeal(self, state, seat, random: Random):
        """The state with all that this seat, or with `None` a spectator, cannot see dealt anew."""

    def near_misses(self, state, seat, random: Random) -> Iterable[str]:
        """A few dozen readable moves that the seat might try, legal or not."""

    def weights(self, random: Random) -> Mapping[str, float]:
        """How much the random players of one game like each verb. One that is left out weighs 1."""


def harness_of(game) -> Harness:
    return import_module(f"tests.games.{game.name}.harness")


def redeal(game, state, seat, random):
    """A state that this seat, or with `None` a spectator, must be unable to tell from the given one."""
    return harness_of(game).redeal(state, seat, random)
