"""Positions for Oszust's tests."""

from tests.games.scenario import Scenario

HANDS = ("5h 6h 9c 2d 3d", "7d 3c 8s Kd", "7s 4d 6d")
"""On the 7 of hearts, A's first two cards match, and the first of each other hand."""


def oszust(*hands, rules="", turn="A"):
    lines = ["game oszust", f"rules {rules}", "pile 7h", f"turn {turn}"]
    lines += [f"hand {seat} {hand}" for seat, hand in zip("ABCDEFGH", hands or HANDS, strict=False)]
    return Scenario(";".join(lines))


def held(table):
    """The true counts."""
    return tuple(map(len, table.end["hands"].values()))


def before_the_last_two_moves(a="5h 6h 9c 2d", b="3c 8s Kd"):
    """Fifty-eight of sixty moves were failed bluffs with 9c and 3c. A is to move, on an empty pile."""
    return oszust(a, b, rules="moves=60").play("A play 9c; B check; B play 3c; A check;" * 29)
