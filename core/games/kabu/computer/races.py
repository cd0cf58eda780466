"""What follows from putting a card on the pile: a race, and a card for the next player to take."""

from collections import defaultdict
from functools import cached_property

from core.engine.cards import Card, rank_of
from core.engine.seats import Slot
from core.games.kabu.computer.outlook import Outlook, points
from core.games.kabu.computer.traits import Found
from core.games.kabu.race import PENALTY_FOR_OWNER

LOW = 4
"""Cards under this many points are worth keeping to the end."""


class Races:
    """Works out the traits of opening a race in one position."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._future = outlook.view.caller is None
        self._by_rank: defaultdict[str, list[Slot]] = defaultdict(list)
        for slot, card in outlook.known.items():
            if not outlook.is_protected(slot.seat):
                self._by_rank[rank_of(card)].append(slot)

    def throwing(self, slot: Slot) -> float:
        """The points that it gains on its rivals by throwing this card."""
        outlook = self._outlook
        if slot.seat == outlook.seat:
            return outlook.worth[slot]
        return outlook.rivalry[slot.seat] * (PENALTY_FOR_OWNER * outlook.average - outlook.worth[slot])

    def on(self, card: Card, source: Slot | None = None) -> Found:
        """The traits of putting this card on the pile, from a slot or from the deck."""
        outlook, value = self._outlook, points(card)
        matching = [slot for slot in self._by_rank.get(rank_of(card), ()) if slot != source]
        hidden = sum([share for ceiling, share in self._hidden if ceiling >= value])
        found = {"hidden_throws": hidden * outlook.copies[rank_of(card)] * max(0, value + LOW)}
        if matching:
            return {**found, **self._of_known(matching)}
        share, worst = self._follower
        return found | {"gift": share * max(0, worst - value), "low_gift": share * max(0, LOW - value)}

    @cached_property
    def on_unknown(self) -> Found:
        """The traits of putting a card there that it has not seen."""
        outlook = self._outlook
        gains = (
            outlook.copies[rank] * max(0, self.throwing(slot))
            for rank, slots in self._by_rank.items()
            for slot in slots
        )
        return {"lucky_throws": sum(gains) / len(outlook.unseen)}

    def _of_known(self, matching: list[Slot]) -> Found:
        outlook = self._outlook
        racers = [rival for rival in outlook.rivalry if any(outlook.has_seen(rival, at) for at in matching)]
        odds = 1 / (1 + sum(map(outlook.habits.quickness, racers)))
        found: defaultdict[str, float] = defaultdict(float)
        for slot in matching:
            if slot.seat != outlook.seat:
                rivalry = outlook.rivalry[slot.seat]
                found["fines"] += odds * max(0, self.throwing(slot))
                found["fined_cards"] += odds * rivalry * self._future
                if outlook.has_seen(slot.seat, slot):
                    found["rival_throws"] += (1 - odds) * rivalry * (outlook.worth[slot] + LOW)
                continue
            if outlook.worth[slot] >= 0:
                found["thrown_points"] += odds * outlook.worth[slot]
                found["thrown_cards"] += odds * self._future
            if any(outlook.has_seen(rival, slot) for rival in racers):
                found["caught_out"] = 1 - odds
        return found

    @cached_property
    def _hidden(self) -> list[tuple[int, float]]:
        """For each card that only its owner knows: its ceiling, and the weight of each face it may have."""
        outlook = self._outlook
        return [
            (outlook.clues.about(slot).ceiling, rivalry / outlook.possible(slot))
            for rival, rivalry in outlook.rivalry.items()
            for slot in outlook.slots[rival]
            if slot not in outlook.known and outlook.has_seen(rival, slot) and not outlook.is_protected(rival)
        ]

    @cached_property
    def _follower(self) -> tuple[float, float]:
        """How much the next player matters, if they have a turn to come, and their worst card's worth."""
        outlook = self._outlook
        follower = (outlook.seat + 1) % len(outlook.slots)
        if follower == outlook.view.caller or not outlook.slots[follower]:
            return 0, 0
        return outlook.rivalry[follower], max(outlook.worth[slot] for slot in outlook.slots[follower])
