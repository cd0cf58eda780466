"""What is worth retelling about a finished game."""

from collections.abc import Sequence

from core.engine.events import Event
from core.engine.highlights import most_often


def highlights(events: Sequence[Event]) -> tuple[Event, ...]:
    found = [*most_often(events, "threw", "most-throws"), *most_often(events, "call-held", "most-calls")]
    if scores := [event for event in events if event.kind == "scored"]:
        best = min(scores, key=lambda event: event.count)
        found.append(Event("best-round", best.seat, count=best.count))
    return tuple(found[:2])
