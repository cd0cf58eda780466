"""The cards that a seat was shown in private, for somebody whose stand-in saw them."""

from collections.abc import Sequence

from core.engine.cards import Card
from core.engine.events import Event
from core.engine.seats import Slot


def glimpses(events: Sequence[Event]) -> dict[Slot, Card]:
    """The cards that were peeked at, looked at or kept, and have not left their slots since."""
    seen: dict[Slot, Card] = {}
    drawn: tuple[Card, ...] = ()
    for event in events:
        match event.kind:
            case "peeked" | "looked":
                seen.update(zip(event.slots, event.cards, strict=False))
            case "drew":
                drawn = event.cards
            case "kept" if drawn:
                seen[event.slots[0]] = drawn[0]
            case "kept" | "took" | "swapped" | "threw" | "penalty":
                seen = {slot: card for slot, card in seen.items() if slot not in event.slots}
            case "counted" | "dealt":
                seen = {}
    return seen
