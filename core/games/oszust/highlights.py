"""What is worth retelling about a finished game."""

from collections.abc import Sequence
from itertools import pairwise

from core.engine.events import Event
from core.engine.highlights import biggest, most_often

_BIG_PILE = 6


def highlights(events: Sequence[Event]) -> tuple[Event, ...]:
    # A lay has got through when the next thing to happen is another lay.
    podklads = [
        event
        for event, following in pairwise(events)
        if event.kind == following.kind == "laid" and event.secret and len(event.secret.cards) > 1
    ]
    right_checks = [
        event for event, verdict in pairwise(events) if event.kind == "checked" and verdict.kind == "cheated"
    ]
    found = [
        *most_often(podklads, "laid", "most-podklads", least=1),
        *most_often(right_checks, "checked", "most-catches"),
        *biggest(events, "took", "biggest-pile", least=_BIG_PILE),
    ]
    return tuple(found[:2])
