"""The cards that a seat has seen, followed from slot to slot."""

from core.engine.cards import Card, rank_of
from core.engine.events import Event
from core.engine.seats import Slot
from core.games.kabu.state import Phase
from core.games.kabu.view import View


class Memory:
    """Keeps track of the cards that one seat has seen."""

    def __init__(self) -> None:
        self._cards: dict[Slot, Card] = {}
        self._drawn: Card | None = None

    def notice(self, event: Event) -> None:
        match event.kind:
            case "dealt":
                self._cards.clear()
            case "peeked" | "looked" | "missed":
                for slot, card in zip(event.slots, event.cards, strict=False):
                    self._learn(slot, card)
            case "drew":
                self._drawn = event.cards[0] if event.cards else None
            case "kept":
                self._learn(event.slots[0], self._drawn)
            case "took":
                self._learn(event.slots[0], event.cards[1])
            case "threw":
                self._learn(event.slots[0], None)
            case "swapped":
                self._follow_swap(event)

    def holding(self, rank: str) -> list[Slot]:
        """The slots in which it has seen a card of this rank."""
        return [slot for slot, card in self._cards.items() if rank_of(card) == rank]

    def recall(self, view: View) -> dict[Slot, Card]:
        """What it takes the slots to hold. A face that shows needs no remembering."""
        if view.phase is Phase.POWER or view.rules.memory_aid or view.seat in view.aided:
            return self._cards | {card.slot: card.face for hand in view.hands for card in hand if card.face}
        return self._cards

    def _follow_swap(self, swapped: Event) -> None:
        cards = [self._cards.get(slot) for slot in swapped.slots]
        for slot, card in zip(swapped.slots, reversed(cards), strict=True):
            self._learn(slot, card)

    def _learn(self, slot: Slot, card: Card | None) -> None:
        if card:
            self._cards[slot] = card
        else:
            self._cards.pop(slot, None)
