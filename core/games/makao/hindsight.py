"""What was drawn, and who kept quiet on one card, now that it can be told."""

from collections.abc import Iterator, Sequence

from core.engine.events import Event
from core.engine.seats import Seat
from core.engine.teaching.hindsight import Hindsight, so_many_in, with_secret_shown
from core.games.makao.state import State
from core.games.makao.view import View

_RECEIVED = {"drew": "drew-face-up", "penalty": "penalty-face-up", "fined": "penalty-face-up"}
_WEIGHTS = {"called": 3, "laid-silently": 4, "caught": 3, "countered": 3, "went-out": 10}


def face_up(dealt: State, events: Sequence[Event]) -> Iterator[Event]:
    """Each draw with its cards, and each lay that left one card with no call as a silent one."""
    held, previous = [len(hand) for hand in dealt.hands], Event("dealt")
    for event in events:
        told = event.seen_by(None)
        if event.secret and event.kind in _RECEIVED:
            held[event.secret.seat] += len(event.secret.cards)
            told = with_secret_shown(event, _RECEIVED[event.kind])
        elif event.kind == "laid" and event.seat is not None:
            held[event.seat] -= _cards_laid(event)
            if held[event.seat] == 1 and previous.kind != "called":
                told = with_secret_shown(event, "laid-silently")
        previous = event
        yield told


def _cards_laid(event: Event) -> int:
    # A joker's event also names the card that it stands for.
    return 1 if event.word == "joker" else len(event.cards)


def truth(events: Sequence[Event], seat: Seat) -> Event | None:
    """How often the seat got away with a missing call, or else how many cards went through its hand."""
    own = [event for event in events if event.seat == seat]
    kinds = [event.kind for event in own]
    caught = sum(event.kind == "caught" and event.other == seat for event in events)
    if unnoticed := kinds.count("laid-silently") - kinds.count("called-late") - caught:
        return Event("kept-quiet", seat, count=unnoticed)
    drawn = sum(len(event.cards) for event in own if event.kind in _RECEIVED.values())
    laid = sum(_cards_laid(event) for event in own if event.kind in ("laid", "laid-silently"))
    return so_many_in("laid-and-drew", seat, laid, drawn) if laid else None


def weight(event: Event) -> float:
    return len(event.cards) if event.kind == "penalty-face-up" else _WEIGHTS.get(event.kind, 0)


HINDSIGHT: Hindsight[State, View] = Hindsight(face_up=face_up, truth=truth, weight=weight)
