"""Who lied, now that it can be told."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from core.engine.events import Event
from core.engine.seats import Seat
from core.engine.teaching.hindsight import Hindsight, so_many_in, with_secret_shown
from core.games.oszust.state import State, matches
from core.games.oszust.view import View, view

LIES = frozenset({"laid-misfit", "laid-podklad"})
_SMALL_PILE = 2
_TURNED_OVER_AT_THE_END = 8


def face_up(dealt: State, events: Sequence[Event]) -> Iterator[Event]:
    """Each lay with its cards, and a single one also with the face-up card that it had to match."""
    top = dealt.top
    for event in events:
        if event.kind == "new-top":
            top = event.cards[0]
        if event.kind != "laid" or event.secret is None:
            yield event.seen_by(None)
        elif len(cards := event.secret.cards) > 1:
            yield with_secret_shown(event, "laid-podklad")
        else:
            kind = "laid-match" if matches(cards[0], top) else "laid-misfit"
            yield replace(event, kind=kind, cards=(cards[0], top), secret=None)


def truth(events: Sequence[Event], seat: Seat) -> Event | None:
    """How often the seat lied, and whether it always got away with that."""
    kinds = [event.kind for event in events if event.seat == seat]
    lies = sum(kind in LIES for kind in kinds)
    if not (lays := lies + kinds.count("laid-match")):
        return None
    if not lies:
        return Event("never-lied", seat, count=lays)
    return so_many_in("lied" if "cheated" in kinds else "lied-uncaught", seat, lies, lays)


def weight(event: Event) -> float:
    match event.kind:
        case "took" if event.count > _SMALL_PILE:
            return event.count
        case "laid-podklad":
            return len(event.cards) + 1
        case "shown":
            return _TURNED_OVER_AT_THE_END
    return 0


def open_view(state: State, seat: Seat) -> View:
    """The view with the true counts, and the last lay turned over."""
    return replace(
        view(state, seat),
        counts=tuple(map(len, state.hands)),
        pile=len(state.pile_cards),
        last_lay=state.pile[-1].cards if state.pile else (),
    )


HINDSIGHT = Hindsight(face_up=face_up, lies=LIES, truth=truth, weight=weight, open_view=open_view)
