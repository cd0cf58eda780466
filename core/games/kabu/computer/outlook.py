"""What a seat takes every card and hand to be worth, and who its rivals are."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import exp, prod, sqrt, tanh

from core.engine.cards import Card, rank_of
from core.engine.seats import Seat, Slot
from core.games.kabu.computer.clues import Clues
from core.games.kabu.computer.habits import Habits
from core.games.kabu.computer.player import Known, slots_of
from core.games.kabu.values import full_deck, points_of
from core.games.kabu.view import View

points = cache(points_of)


def unseen_cards(view: View, known: Known, pile: Sequence[Card]) -> list[Card]:
    """The cards that a seat cannot place, each as often as it may still turn up."""
    deck = full_deck(len(view.hands))
    left = Counter(deck)
    # The pile is followed from events, which do not tell of a card that a position began with.
    for card in filter(None, (*known.values(), *pile, None if pile else view.top, view.drawn)):
        left[card] -= 1
    return list(left.elements()) or list(deck)


def odds_of(lead: float, spread: float) -> float:
    """The chance that a lead holds, when it may be off by about so much."""
    return (1 + tanh(lead / spread)) / 2


class Outlook:
    """One seat's estimates in one position."""

    def __init__(self, view: View, seat: Seat, known: Known, clues: Clues, habits: Habits) -> None:
        self.view, self.seat, self.known, self.clues, self.habits = view, seat, known, clues, habits
        self.unseen = unseen_cards(view, known, clues.pile)
        self.copies = Counter(map(rank_of, self.unseen))
        self._points = sorted(map(points, self.unseen))
        self.average = sum(self._points) / len(self._points)

        self.slots = [slots_of(view, owner) for owner in range(len(view.hands))]
        self.worth = {slot: self._expect(slot) for hand in self.slots for slot in hand}
        if view.caller is not None and view.caller != seat:
            self._believe_call(view.caller)
        self.hands = [sum([self.worth[slot] for slot in hand]) for hand in self.slots]

        self.spread = habits.usual["round-spread"] * sqrt(1 + view.rules.rounds - view.round)
        """How far the scores may yet move apart."""
        self.scores = [total + hand for total, hand in zip(view.totals, self.hands, strict=True)]
        others = {rival: score for rival, score in enumerate(self.scores) if rival != seat}
        best = min(others.values())
        self.lead = best - self.scores[seat]
        threats = {rival: exp((best - score) / self.spread) for rival, score in others.items()}
        total = sum(threats.values())
        self.rivalry = {rival: threat / total for rival, threat in threats.items()}
        """How much each rival's points matter, as shares of 1."""

    def odds_of_a_call(self) -> float:
        """The chance that this is its last turn but one at most, by how low each rival is used to call."""
        if self.view.caller is not None:
            return 1
        counts, spread = self.view.counts, self.habits.usual["call-spread"]
        margins = (self.hands[rival] - self.habits.of(rival, counts).calls_with for rival in self.rivalry)
        return 1 - prod(odds_of(margin, spread) for margin in margins)

    def has_seen(self, seat: Seat, slot: Slot) -> bool:
        return seat in self.clues.about(slot).seen_by

    def possible(self, slot: Slot) -> int:
        """How many of the unseen cards are under this slot's ceiling."""
        return bisect_right(self._points, self.clues.about(slot).ceiling) or len(self._points)

    def is_protected(self, seat: Seat) -> bool:
        return self.view.rules.protect_caller and seat == self.view.caller

    def _expect(self, slot: Slot) -> float:
        if slot in self.known:
            return points(self.known[slot])
        possible = self.possible(slot)
        if possible == len(self._points):
            return self.average
        thrift = self.habits.of(slot.seat, self.view.counts).thrift
        return self.average + thrift * (sum(self._points[:possible]) / possible - self.average)

    def _believe_call(self, caller: Seat) -> None:
        """Move the caller's unknown cards towards the hand that they are used to call with."""
        unknown = [slot for slot in self.slots[caller] if slot not in self.known]
        usual = self.habits.of(caller, self.view.counts).calls_with
        surplus = sum(self.worth[slot] for slot in self.slots[caller]) - usual
        for slot in unknown:
            self.worth[slot] -= surplus / (len(unknown) + 1)
