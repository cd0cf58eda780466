"""The temper of easy and normal: what a manner changes, and how they tire of checking."""

from typing import NamedTuple

from core.engine.game import Manner
from core.games.oszust.view import View

TIRING = (0.3, 0.65)
"""Between these parts of the move limit, their keenness falls from full to its least."""
LEAST_KEENNESS = 0.1


class Temper(NamedTuple):
    """How readily a player checks and bluffs, where 1 is usual for its level."""

    checking: float = 1
    bluffing: float = 1


TEMPERS = {
    None: Temper(),
    Manner.BOLD: Temper(bluffing=1.3),
    Manner.WARY: Temper(checking=0.8, bluffing=0.65),
    Manner.SUSPICIOUS: Temper(checking=1.25),
}


def keenness(view: View) -> float:
    """The share of its checks that a player still makes. A table that never tires keeps its cards."""
    first, last = TIRING
    gone = 1 - view.moves_left / view.rules.moves
    return min(1, max(LEAST_KEENNESS, (last - gone) / (last - first)))
