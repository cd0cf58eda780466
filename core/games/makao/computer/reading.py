"""What one player's moves have shown of their hand."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from core.engine.cards import Card
from core.games.makao.computer.habits import Feint, Habits
from core.games.makao.course import HAND


class Gap(NamedTuple):
    """A sign that a card was not in the hand."""

    time: int
    unless: Feint


class Reading:
    """Follows one hand. A gap says nothing of the cards that came after it, so each card's age is kept."""

    def __init__(self, usual: Mapping[str, float]) -> None:
        self.habits = Habits(usual)
        self._time = 0
        self._arrivals = [0] * HAND
        self._gaps: dict[Card, Gap] = {}
        self._asked: frozenset[Card] = frozenset()
        """The cards that they have asked for, and so are likely to hold one of."""

    def receive(self, count: int) -> None:
        self._arrivals += [self._time] * count

    def lack(self, cards: Mapping[Card, Feint]) -> None:
        """Note that they would have laid any of these cards, but for a feint."""
        self._time += 1
        self._gaps.update({card: Gap(self._time, feint) for card, feint in cards.items()})
        if self._asked and len(self._asked - cards.keys()) <= 1:
            self.habits.note(Feint.ASKS_EMPTY, True)
            self._asked = frozenset()

    def ask(self, cards: Iterable[Card]) -> None:
        self._asked = frozenset(cards)

    def lay_drawn(self, feint: Feint) -> None:
        """Note that they laid the card that they had just drawn, rather than make this feint."""
        del self._arrivals[-1:]
        self.habits.note(feint, False)

    def lay(self, card: Card) -> None:
        """Note that this card came from the hand. It is taken to be the oldest that it can be."""
        if card in self._asked:
            self.habits.note(Feint.ASKS_EMPTY, False)
            self._asked = frozenset()
        gap = self._gaps.get(card)
        since = [arrival for arrival in self._arrivals if not gap or arrival >= gap.time]
        if since:
            self._arrivals.remove(since[0])
            return
        del self._arrivals[:1]
        if gap:
            self.habits.note(gap.unless, True)
            self._gaps = {other: kept for other, kept in self._gaps.items() if kept != gap}

    def guess(self, count: int, unseen: Mapping[Card, int]) -> "Guess":
        """The odds for a hand of so many, given how many of each card are unaccounted for."""
        rates = self.habits.rates
        # A game that began from a position need not have begun with a full hand.
        ages = Counter(([0] * count + self._arrivals)[-count:] if count else ())
        groups = []
        for arrival, cards in ages.items():
            likely: dict[Card, float] = dict(unseen)
            for card, gap in self._gaps.items():
                if gap.time > arrival and card in likely:
                    likely[card] *= rates[gap.unless]
            groups.append(Group(cards, likely, sum(likely.values())))
        asked = {card: unseen[card] for card in self._asked if card in unseen}
        return Guess(groups, sum(unseen.values()), asked, 1 - rates[Feint.ASKS_EMPTY])


class Group(NamedTuple):
    """The cards of a hand that came together, with how likely one of them is to be each unseen card."""

    size: int
    likely: Mapping[Card, float]
    total: float


class Guess(NamedTuple):
    """What a hand is likely to hold."""

    groups: list[Group]
    unseen: int
    asked: Mapping[Card, int]
    honesty: float

    def odds_of_lacking(self, cards: Collection[Card]) -> float:
        """The chance that it holds none of these."""
        odds, dealt = 1.0, 0
        for size, likely, total in self.groups:
            wanted = sum([likely[card] for card in cards if card in likely]) / total if total else 0
            for _ in range(size):
                share = wanted * self.unseen / max(1, self.unseen - dealt)
                if self.asked and not dealt:
                    met = sum(count for card, count in self.asked.items() if card in cards)
                    share += self.honesty * (met / sum(self.asked.values()) - share)
                odds *= max(0, 1 - share)
                dealt += 1
        return odds
