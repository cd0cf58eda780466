"""The traits of each move that a seat could make on its turn."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import permutations

from core.engine.cards import RANKS, Card, rank_of
from core.engine.seats import Seat, Slot
from core.games.kabu.computer.outlook import Outlook, odds_of, points
from core.games.kabu.computer.races import LOW, Races
from core.games.kabu.computer.traits import Found, Traits, blend, joined
from core.games.kabu.moves import Discard, Draw, Kabu, Keep, Look, Move, Swap, Take
from core.games.kabu.values import power_of

LONG_ROUND = 10
"""In laps."""


class Appraisal:
    """Works out the traits of a seat's moves in one position.

    A move that leads to another choice has the traits of the best one, which is why it takes the weights.
    """

    def __init__(self, outlook: Outlook, weights: Sequence[float], laps: int) -> None:
        self.outlook, self._laps = outlook, laps
        self.weights = dict(zip(Traits._fields, weights, strict=True))
        self._seat, self._known, self._worth = outlook.seat, outlook.known, outlook.worth
        self._future = outlook.view.caller is None
        self._races = Races(outlook)
        self.own = outlook.slots[outlook.seat]
        self._worst = max((self._worth[slot] for slot in self.own), default=0)

    def score(self, found: Found) -> float:
        return sum([self.weights[trait] * value for trait, value in found.items()])

    def of(self, move: Move) -> Found:
        """The traits of a legal move of a turn. Ending a power has none."""
        view = self.outlook.view
        match move:
            case Draw():
                return self._of_drawing()
            case Take(number) if view.top:
                return joined(
                    self._of_placing(view.top, Slot(self._seat, number)), self._exposure(view.top, 1)
                )
            case Keep(number) if view.drawn:
                return self._of_placing(view.drawn, Slot(self._seat, number))
            case Discard() if view.drawn:
                return self._of_discarding(view.drawn)
            case Look(slot):
                return self._of_looking(slot)
            case Swap(one, other):
                return joined({"swapping": 1}, self.of_receiving(one, other), self.of_receiving(other, one))
            case Kabu():
                return self._of_calling()
        return {}

    def swaps(self) -> Iterator[Swap]:
        """The swaps that are worth weighing: of its own cards, and between its two closest rivals."""
        outlook = self.outlook
        if self._seat in self._touchable:
            for rival in self._touchable_rivals:
                theirs = self.unlike(outlook.slots[rival])
                yield from (Swap(mine, slot) for mine in self.unlike(self.own) for slot in theirs[:2])
        for one, other in permutations(self._touchable_rivals[:2], 2):
            yield Swap(self.unlike(outlook.slots[one])[0], self.unlike(outlook.slots[other])[-1])

    def unlike(self, slots: Sequence[Slot]) -> list[Slot]:
        """These slots from the lowest card up, but only the first of those that it cannot tell apart."""
        found: dict[object, Slot] = {}
        for slot in slots:
            seen_by = frozenset(self.outlook.clues.about(slot).seen_by)
            found.setdefault((slot.seat, self._known.get(slot), self._worth[slot], seen_by), slot)
        return sorted(found.values(), key=self._worth.__getitem__)

    def of_receiving(self, slot: Slot, source: Slot) -> Found:
        """The traits of a swap for the owner of this slot, who gets the card from that one."""
        outlook, known = self.outlook, self._known
        rise, learnt = self._worth[source] - self._worth[slot], (source in known) - (slot in known)
        if slot.seat == self._seat:
            pair = self._pairing(known[source], slot) if source in known else 0
            own = {"points_shed": -rise, "cards_learnt": self._future * learnt, "pair": pair}
            return joined(own, self._exposure_of(source, 1), self._exposure_of(slot, -1))
        rivalry = outlook.rivalry[slot.seat]
        lost = outlook.has_seen(slot.seat, slot) - outlook.has_seen(slot.seat, source)
        return {"harm": rivalry * rise, "blinds": rivalry * self._future * lost, "targets": rivalry * learnt}

    def _of_drawing(self) -> Found:
        unseen = self.outlook.unseen
        examples = {points(card): card for card in unseen}
        partings = {slot: self.score(found) for slot, found in self._partings.items()}
        parts: list[tuple[float, Found]] = [(1, {"drawing": 1})]
        for value, count in Counter(map(points, unseen)).items():
            card, share = examples[value], count / len(unseen)
            discarding = self._of_discarding(card)
            scores = {
                slot: score + self.weights["pair"] * self._pairing(card, slot)
                for slot, score in partings.items()
            }
            slot = max(scores, key=scores.__getitem__, default=None)
            keeps = slot and scores[slot] - self.weights["points_shed"] * value > self.score(discarding)
            parts.append((share, self._of_placing(card, slot) if slot and keeps else discarding))
        return blend(parts)

    def _of_placing(self, card: Card, slot: Slot) -> Found:
        shed = self._worth[slot] - points(card)
        return {**self._partings[slot], "points_shed": shed, "pair": self._pairing(card, slot)}

    @cached_property
    def _partings(self) -> dict[Slot, Found]:
        """The traits of sending each of its own cards to the pile."""
        return {
            slot: {
                "points_shed": self._worth[slot],
                "cards_learnt": self._future and slot not in self._known,
                **self._exposure_of(slot, -1),
                **(
                    self._races.on(self._known[slot], slot) if slot in self._known else self._races.on_unknown
                ),
            }
            for slot in self.own
        }

    def _pairing(self, card: Card, slot: Slot) -> float:
        alike = self._own_by_rank.get(rank_of(card))
        return max(0, points(card)) if self._future and alike and alike != [slot] else 0

    @cached_property
    def _own_by_rank(self) -> dict[str, list[Slot]]:
        found: dict[str, list[Slot]] = {}
        for slot in self.own:
            if slot in self._known:
                found.setdefault(rank_of(self._known[slot]), []).append(slot)
        return found

    def _exposure_of(self, slot: Slot, sign: int) -> Found:
        if self.outlook.clues.about(slot).seen_by <= {self._seat}:
            return {}
        if slot in self._known:
            return self._exposure(self._known[slot], sign)
        return {"low_exposed" if self._worth[slot] < LOW else "high_exposed": sign}

    def _exposure(self, card: Card, sign: int) -> Found:
        often = len(RANKS) * self.outlook.copies[rank_of(card)] / len(self.outlook.unseen)
        return {"low_exposed" if points(card) < LOW else "high_exposed": sign * often}

    def _of_discarding(self, card: Card) -> Found:
        found, power = {"discarding": 1, **self._races.on(card)}, power_of(card)
        if power is None:
            return found
        is_blind = any(slot not in self._known for slot in self.own)
        found["own_power"] = self._future and power.at_own and is_blind
        if not power.swaps:
            return found | {"rival_power": power.at_others}
        found |= {"swap_power": 1, "swap_looks": power.looks, "swap_looks_worst": power.looks * self._worst}
        return joined(found, self._best_swap)

    @cached_property
    def _best_swap(self) -> Found:
        """The traits of giving its worst card for a rival's best, if that gains."""
        if not self.own or self._seat not in self._touchable:
            return {}
        worth = self._worth.__getitem__
        mine = max(self.own, key=worth)
        swaps = (Swap(mine, min(self.outlook.slots[rival], key=worth)) for rival in self._touchable_rivals)
        return max(({}, *map(self.of, swaps)), key=self.score)

    @cached_property
    def _touchable(self) -> list[Seat]:
        outlook = self.outlook
        return [seat for seat, hand in enumerate(outlook.slots) if hand and not outlook.is_protected(seat)]

    @cached_property
    def _touchable_rivals(self) -> list[Seat]:
        """The closest first."""
        rivals = (seat for seat in self._touchable if seat != self._seat)
        return sorted(rivals, key=self.outlook.scores.__getitem__)

    def _of_looking(self, slot: Slot) -> Found:
        outlook, power = self.outlook, self.outlook.view.power
        if slot.seat == self._seat:
            return {"look_own": 1}
        rivalry, may_swap = outlook.rivalry[slot.seat], power is not None and power.swaps
        return {
            "look_rival": rivalry,
            "look_secret": rivalry * (not outlook.has_seen(slot.seat, slot)),
            "look_high": rivalry * self._worth[slot],
            "look_to_swap": may_swap * max(0, self._worst - self._worth[slot]),
        }

    def _of_calling(self) -> Found:
        outlook, known = self.outlook, self._known
        view, spread = outlook.view, outlook.habits.usual["call-spread"]
        found: dict[str, float] = {
            "calling": 1,
            "call_points": outlook.hands[self._seat],
            "call_cards": len(self.own),
            "call_unknown": sum(slot not in known for slot in self.own),
            "call_laps": self._laps / LONG_ROUND,
        }
        if view.round < view.rules.rounds:
            excess = outlook.hands[self._seat] - min(outlook.hands[rival] for rival in outlook.rivalry)
            found["call_failing"] = odds_of(excess + spread, 2 * spread)
            found["call_standing"] = 2 * odds_of(outlook.lead, outlook.spread) - 1
        else:
            found["call_winning"] = odds_of(outlook.lead - spread, 2 * spread)
            found["call_losing"] = outlook.lead <= 0
        return joined(
            found, blend((share, self._of_called_on(rival)) for rival, share in outlook.rivalry.items())
        )

    def _of_called_on(self, rival: Seat) -> Found:
        outlook, hand = self.outlook, self.outlook.slots[rival]
        return {
            "call_rival_points": outlook.hands[rival],
            "call_rival_cards": len(hand),
            "call_rival_unknown": sum(not outlook.has_seen(rival, slot) for slot in hand),
            "call_targets": sum(slot in self._known for slot in hand),
        }
