"""A computer player that remembers what it has seen and plays by rules of thumb."""

from random import Random

from core.engine.cards import Card, rank_of
from core.engine.events import Event
from core.engine.game import Level
from core.engine.offers import Offer
from core.engine.seats import Seat, Slot, read_slot
from core.games.kabu.moves import Discard, Done, Draw, Kabu, Keep, Look, Move, Peek, Ready, Swap, Take, Throw
from core.games.kabu.offers import offers
from core.games.kabu.values import DECK, points_of
from core.games.kabu.view import View

AVERAGE = sum(map(points_of, DECK)) / len(DECK)
CALL_AT = 8
TAKE_FOR_A_GAIN_OF = 3


class KabuComputer:
    def __init__(self, seat: Seat, level: Level = Level.NORMAL) -> None:
        self._level = level
        self._seat = seat
        self._known: dict[Slot, Card] = {}
        self._drawn: Card | None = None

    def notice(self, event: Event) -> None:
        match event.kind:
            case "dealt":
                self._known.clear()
            case "peeked" | "looked" | "missed":
                self._known.update(zip(event.slots, event.cards, strict=False))
            case "drew":
                self._drawn = event.cards[0] if event.cards else None
            case "kept":
                self._learn(event.slots[0], self._drawn)
            case "took":
                self._learn(event.slots[0], event.cards[1])
            case "threw":
                self._learn(event.slots[0], None)
            case "swapped":
                cards = [self._known.get(slot) for slot in event.slots]
                for slot, card in zip(event.slots, reversed(cards), strict=True):
                    self._learn(slot, card)

    def choose(self, view: View, random: Random) -> Move | None:
        offered = {offer.verb: offer for offer in offers(view)}
        if "throw" in offered and (slot := self._sure_throw(view, offered["throw"])):
            return Throw(slot)
        if peek := offered.get("peek"):
            return Peek(tuple(map(int, peek.choices[: peek.most])))
        if "ready" in offered:
            return Ready()
        if "done" in offered:
            return self._use_power(offered, random)
        if view.drawn:
            slot, gain = self._best_place(view, view.drawn)
            return Keep(slot.number) if slot and gain > 0 else Discard()
        if offered.keys() & {"draw", "take", "kabu"}:
            return self._begin_turn(view, offered)
        return None

    def _learn(self, slot: Slot, card: Card | None) -> None:
        if card:
            self._known[slot] = card
        else:
            self._known.pop(slot, None)

    def _worth(self, slot: Slot) -> float:
        return points_of(self._known[slot]) if slot in self._known else AVERAGE

    def _hand(self, view: View, seat: Seat) -> list[Slot]:
        return [card.slot for card in view.hands[seat] if card.filled]

    def _best_place(self, view: View, card: Card) -> tuple[Slot | None, float]:
        worst = max(self._hand(view, self._seat), key=self._worth, default=None)
        return worst, self._worth(worst) - points_of(card) if worst else 0

    def _sure_throw(self, view: View, offer: Offer) -> Slot | None:
        if view.top is None or view.race.winner not in (None, self._seat):
            return None
        for slot in map(read_slot, offer.choices):
            card = self._known.get(slot)
            if (
                card
                and rank_of(card) == rank_of(view.top)
                and (slot.seat != self._seat or points_of(card) > 0)
            ):
                return slot
        return None

    def _begin_turn(self, view: View, offered: dict[str, Offer]) -> Move:
        totals = [sum(map(self._worth, self._hand(view, seat))) for seat in range(len(view.hands))]
        if "kabu" in offered and totals[self._seat] <= min(CALL_AT, *totals):
            return Kabu()
        if view.top:
            slot, gain = self._best_place(view, view.top)
            if slot and (gain >= TAKE_FOR_A_GAIN_OF or "draw" not in offered):
                return Take(slot.number)
        return Draw() if "draw" in offered else Kabu()

    def _use_power(self, offered: dict[str, Offer], random: Random) -> Move:
        if look := offered.get("look"):
            unknown = [slot for slot in map(read_slot, look.choices) if slot not in self._known]
            if wanted := [slot for slot in unknown if slot.seat == self._seat] or unknown:
                return Look(random.choice(wanted))
        if swap := offered.get("swap"):
            slots = [read_slot(choice) for choice in swap.choices]
            mine = max((slot for slot in slots if slot.seat == self._seat), key=self._worth, default=None)
            theirs = min((slot for slot in slots if slot.seat != self._seat), key=self._worth, default=None)
            if mine and theirs and self._worth(theirs) < self._worth(mine):
                return Swap(mine, theirs)
        return Done()
