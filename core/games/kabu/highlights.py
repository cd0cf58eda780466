"""What is worth retelling about a finished game."""

from collections import Counter
from collections.abc import Sequence

from core.engine.events import Event

_WORTH_TELLING = 2


def highlights(events: Sequence[Event]) -> tuple[Event, ...]:
    found = [*_most(events, "threw", "most-throws"), *_most(events, "call-held", "most-calls")]
    if scores := [event for event in events if event.kind == "scored"]:
        best = min(scores, key=lambda event: event.count)
        found.append(Event("best-round", best.seat, count=best.count))
    return tuple(found[:2])


def _most(events: Sequence[Event], kind: str, highlight: str) -> list[Event]:
    leaders = Counter(event.seat for event in events if event.kind == kind).most_common(1)
    return [Event(highlight, seat, count=count) for seat, count in leaders if count >= _WORTH_TELLING]
