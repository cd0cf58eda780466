"""Picking highlights out of a finished game's events. Each is a new event, with no secret."""

from collections import Counter
from collections.abc import Iterable

from core.engine.events import Event


def most_often(events: Iterable[Event], kind: str, highlight: str, least: int = 2) -> list[Event]:
    """The one seat with the most events of this kind, if it has enough of them to be worth telling."""
    counts = Counter(event.seat for event in events if event.kind == kind)
    most = max(counts.values(), default=0)
    leaders = [Event(highlight, seat, count=most) for seat in counts if counts[seat] == most]
    return leaders if len(leaders) == 1 and most >= least else []


def biggest(events: Iterable[Event], kind: str, highlight: str, least: int) -> list[Event]:
    """The event of this kind with the highest count, if that is high enough to be worth telling."""
    worthy = (event for event in events if event.kind == kind and event.count >= least)
    best = max(worthy, key=lambda event: event.count, default=None)
    return [Event(highlight, best.seat, count=best.count)] if best else []
