"""What is worth retelling about a finished game."""

from collections.abc import Sequence

from msgspec.structs import replace

from core.engine.events import Event
from core.engine.highlights import biggest, most_often

_BIG_PENALTY = 5


def highlights(events: Sequence[Event]) -> tuple[Event, ...]:
    found = [
        *biggest(_whole_penalties(events), "penalty", "biggest-penalty", least=_BIG_PENALTY),
        *most_often(events, "caught", "most-catches", least=1),
        *most_often(events, "raised-penalty", "most-attacks"),
    ]
    return tuple(found[:2])


def _whole_penalties(events: Sequence[Event]) -> list[Event]:
    """The penalties, each with the first card that `first_card_saves` lets a player draw apart."""
    penalties, first_card = [], 0
    for event in events:
        if event.kind == "penalty":
            penalties.append(replace(event, count=first_card + event.count))
        if event.kind in ("drew", "laid", "passed", "penalty"):
            first_card = event.count if event.kind == "drew" else 0
    return penalties
