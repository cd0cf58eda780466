"""Chance, passed in so that a game can be played, recorded and played again."""

from collections import Counter, deque
from collections.abc import Iterable
from random import Random
from typing import Protocol

from core.engine.cards import Card, Cards
from core.engine.errors import Unreadable


class Chance(Protocol):
    """The source of all that is random in a move."""

    def shuffle(self, cards: Iterable[Card]) -> Cards:
        """The cards in a new order, top first."""

    def happens(self, word: str, odds: float) -> bool:
        """Whether something happens to this move. If so, its line in a record ends in `word`."""


class Luck:
    """Real chance for one move. It keeps its outcomes, so that they can be written down."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self.shuffles: list[Cards] = []
        self.words: list[str] = []

    def shuffle(self, cards: Iterable[Card]) -> Cards:
        order = list(cards)
        self._random.shuffle(order)
        self.shuffles.append(tuple(order))
        return self.shuffles[-1]

    def happens(self, word: str, odds: float) -> bool:
        happened = self._random.random() < odds
        if happened:
            self.words.append(word)
        return happened


class Script:
    """Chance as a record dictates it. A shuffle that the record leaves out is random."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self.shuffles: deque[Cards] = deque()
        self.words: frozenset[str] = frozenset()

    def shuffle(self, cards: Iterable[Card]) -> Cards:
        if not self.shuffles:
            return Luck(self._random).shuffle(cards)
        needed, listed = Counter(cards), Counter(self.shuffles[0])
        if needed != listed:
            faults = {"lacks": needed - listed, "has no room for": listed - needed}
            told = " and ".join(f"{fault} {' '.join(off.elements())}" for fault, off in faults.items() if off)
            raise Unreadable(f"this is not what gets shuffled next: it {told}")
        return self.shuffles.popleft()

    def happens(self, word: str, odds: float) -> bool:
        return word in self.words
