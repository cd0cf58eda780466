"""Chance for a computer's memory, which must come out the same when it is rebuilt after a restart."""

from random import Random


def whim(*facts: object) -> float:
    """A number from 0 to 1 that looks random, and is always the same for the same facts."""
    return Random(" ".join(map(str, facts))).random()
