"""The legal moves of a seat, described by their choices rather than listed."""

from random import Random

from msgspec import Struct


class Offer(Struct, frozen=True, omit_defaults=True):
    """The moves written as `head`, then `least` to `most` of `choices` in any order, then one ending.

    `Offer("swap", ("A1", "A2", "B1"), 2, 2)` stands for `swap A1 A2`, `swap B1 A1` and so on.
    """

    head: str
    choices: tuple[str, ...] = ()
    least: int = 0
    most: int = 0
    endings: tuple[str, ...] = ("",)

    @property
    def verb(self) -> str:
        """The first word of these moves."""
        return self.head.partition(" ")[0]

    def any_move(self, random: Random) -> str:
        """One of these moves at random, in the game's notation."""
        chosen = random.sample(self.choices, random.randint(self.least, self.most)) if self.most else ()
        return " ".join((self.head, *chosen, random.choice(self.endings))).strip()
