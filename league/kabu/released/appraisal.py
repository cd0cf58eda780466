"""What each move is worth to a seat, in points gained on its rivals."""

from collections import Counter
from functools import cached_property
from math import exp

from core.engine.cards import Card, rank_of
from core.engine.seats import Seat, Slot
from core.games.kabu.computer.clues import Clues
from core.games.kabu.computer.outlook import unseen_cards
from core.games.kabu.computer.player import Known, slots_of
from core.games.kabu.race import PENALTY_FOR_OWNER
from core.games.kabu.values import points_of, power_of
from core.games.kabu.view import View

TRUST_IN_CLUES = 0.85
CLOSE_RIVALRY = 25
"""A rival who is this many points further behind matters about a third as much."""

# What counts only while there are turns to come.
IGNORANCE = 3.0
HOLDING_A_CARD = 1.0
PAIR = 0.4
LOOK_AT_ANOTHER = 1.0

WORTH_TAKING = 4
GIFT = 0.4


class Appraisal:
    """Values a seat's moves, given what it knows of the cards."""

    def __init__(self, view: View, seat: Seat, known: Known, clues: Clues) -> None:
        self._view, self._seat, self._known, self._clues = view, seat, known, clues
        self._future = view.caller is None
        self._unseen = unseen_cards(view, known, clues.pile)
        self._points = sorted(map(points_of, self._unseen))
        self._average = sum(self._points) / len(self._points)

        hands = [slots_of(view, owner) for owner in range(len(view.hands))]
        self.own = hands[seat]
        self.worth = {slot: self._expect(slot) for hand in hands for slot in hand}
        self.hands = [sum(self.worth[slot] for slot in hand) for hand in hands]
        threats = {
            rival: exp((min(view.totals) - view.totals[rival] - hand) / CLOSE_RIVALRY)
            for rival, hand in enumerate(self.hands)
            if rival != seat
        }
        self.rivalry = {rival: threat / sum(threats.values()) for rival, threat in threats.items()}

    def burden(self, slot: Slot) -> float:
        """What this card would cost in the seat's own hand, where one that it knows is easier to shed."""
        return self.worth[slot] + self._future * IGNORANCE * (slot not in self._known)

    def best_place(self, card: Card) -> tuple[float, Slot | None]:
        """The gain of putting this card in place of one of its own, and where."""
        return max(((self.placing(card, slot), slot) for slot in self.own), default=(-float("inf"), None))

    def discarding(self, card: Card) -> float:
        gain = self.laying_open(card)
        if power := power_of(card):
            blind = power.at_own and any(slot not in self._known for slot in self.own)
            gain += self._future * power.looks * (IGNORANCE if blind else LOOK_AT_ANOTHER)
            gain += power.swaps * (self.best_swap[0] + power.looks)
        return gain

    def drawing(self) -> float:
        """The gain to expect from a card off the deck."""
        examples = {points_of(card): card for card in self._unseen}
        return sum(
            count * max(self.best_place(examples[points])[0], self.discarding(examples[points]))
            for points, count in Counter(self._points).items()
        ) / len(self._points)

    @cached_property
    def best_swap(self) -> tuple[float, tuple[Slot, Slot] | None]:
        """The best card for its worst, or a good card of a close rival for a bad one of a distant one."""
        hands = [
            sorted(slots_of(self._view, seat), key=self.burden)
            for seat in range(len(self.hands))
            if not self._protected(seat)
        ]
        pairs = [
            (one[-1], other[0]) for one in hands for other in hands if one and other and one is not other
        ]
        gain, pair = max(((self.swapping(*pair), pair) for pair in pairs), default=(0, None))
        return (gain, pair) if gain > 0 else (0, None)

    def throwing(self, slot: Slot) -> float:
        points = self.worth[slot] + self._future * HOLDING_A_CARD
        if slot.seat == self._seat:
            return points
        fine = PENALTY_FOR_OWNER * (self._average + self._future * HOLDING_A_CARD)
        return self.rivalry[slot.seat] * (fine - points)

    def _expect(self, slot: Slot) -> float:
        if slot in self._known:
            return points_of(self._known[slot])
        ceiling = self._clues.about(slot).ceiling
        likely = [points for points in self._points if points <= ceiling] or self._points
        return TRUST_IN_CLUES * sum(likely) / len(likely) + (1 - TRUST_IN_CLUES) * self._average

    def _protected(self, seat: Seat) -> bool:
        return self._view.rules.protect_caller and seat == self._view.caller

    def placing(self, card: Card, slot: Slot) -> float:
        """The gain of putting this card in one of its own slots."""
        return self._parting[slot] - points_of(card) + self.pairing(card, slot)

    def pairing(self, card: Card, slot: Slot) -> float:
        """The part of that gain which comes of holding another of the card's rank, to throw after it."""
        if self._future and any(other != slot for other in self._own_by_rank.get(rank_of(card), ())):
            return PAIR * max(0, points_of(card))
        return 0

    @cached_property
    def _own_by_rank(self) -> dict[str, list[Slot]]:
        found: dict[str, list[Slot]] = {}
        for slot in self.own:
            if slot in self._known:
                found.setdefault(rank_of(self._known[slot]), []).append(slot)
        return found

    @cached_property
    def _parting(self) -> dict[Slot, float]:
        """The gain of sending each of its own cards to the pile."""
        return {
            slot: self.burden(slot)
            + (self.laying_open(self._known[slot], slot) if slot in self._known else 0)
            for slot in self.own
        }

    def laying_open(self, card: Card, source: Slot | None = None) -> float:
        """What follows from putting this card on the pile: a race, and a card for the next player to take."""
        matching = [
            slot
            for slot, other in self._known.items()
            if rank_of(other) == rank_of(card) and slot != source and not self._protected(slot.seat)
        ]
        racers = {
            seat for slot in matching for seat in self._clues.about(slot).seen_by if seat in self.rivalry
        }
        odds = 1 / (1 + len(racers))
        gain = odds * sum(max(0, self.throwing(slot)) for slot in matching)
        gain -= (1 - odds) * sum(self.rivalry.get(slot.seat, 0) * self.worth[slot] for slot in matching)
        follower = (self._seat + 1) % len(self.hands)
        if follower != self._view.caller:
            gain -= GIFT * self.rivalry[follower] * max(0, WORTH_TAKING - points_of(card))
        return gain

    def swapping(self, one: Slot, other: Slot) -> float:
        return self.receiving(one, other) + self.receiving(other, one)

    def receiving(self, slot: Slot, source: Slot) -> float:
        """The gain when the owner of this slot gets the card from that one."""
        if slot.seat == self._seat:
            return self.burden(slot) - self.burden(source)
        knew, knows = (slot.seat in self._clues.about(at).seen_by for at in (slot, source))
        harm = self.worth[source] - self.worth[slot] + self._future * IGNORANCE * (knew - knows)
        return self.rivalry[slot.seat] * harm
