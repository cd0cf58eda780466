"""What each player saw, now that it can be told."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from core.engine.cards import Cards
from core.engine.events import Event
from core.engine.seats import Seat
from core.engine.teaching.hindsight import Hindsight, so_many_in, with_secret_shown
from core.games.kabu.state import State
from core.games.kabu.values import points_of, power_of
from core.games.kabu.view import View, view

_SHOWN = {
    "peeked": "peeked-face-up",
    "drew": "drew-face-up",
    "looked": "looked-face-up",
    "missed": "missed-face-up",
}
_WEIGHTS = {"called": 6, "called-empty": 6, "call-failed": 5, "counted": 3, "swapped": 2}
_GAVE_AWAY = 4


def face_up(dealt: State, events: Sequence[Event]) -> Iterator[Event]:
    """Each peek, draw, look and miss with its cards, and each keep with the card that was kept."""
    drawn: Cards = ()
    for event in events:
        if event.kind == "drew" and event.secret:
            drawn = event.secret.cards
        if event.kind in _SHOWN:
            yield with_secret_shown(event, _SHOWN[event.kind])
        elif event.kind == "kept" and drawn:
            yield replace(event, kind="kept-face-up", cards=(*event.cards, *drawn))
        else:
            yield event.seen_by(None)


def _gives_away(event: Event) -> bool:
    """Whether a red king or a joker left a hand for a worse card."""
    if event.kind not in ("kept-face-up", "took"):
        return False
    old, new = map(points_of, event.cards)
    return old <= 0 and old < new


def truth(events: Sequence[Event], seat: Seat) -> Event | None:
    """The best cards that the seat gave away, or else how its throws or its calls went."""
    own = [event for event in events if event.seat == seat]
    if given := sum(map(_gives_away, own)):
        return Event("gave-away", seat, count=given)
    kinds = [event.kind for event in own]
    hits, held = kinds.count("threw"), kinds.count("call-held")
    throws, calls = hits + kinds.count("missed-face-up"), held + kinds.count("call-failed")
    if throws > calls:
        return so_many_in("threw-right", seat, hits, throws)
    return so_many_in("called-right", seat, held, calls) if calls else None


def weight(event: Event) -> float:
    if event.kind == "penalty":
        return 1.5 * event.count
    return _GAVE_AWAY if _gives_away(event) else _WEIGHTS.get(event.kind, 0)


def open_view(state: State, seat: Seat) -> View:
    """The view with every slot and the drawn card face up."""
    seen = view(state, seat)
    hands = tuple(tuple(replace(held, face=state.card_in(held.slot)) for held in hand) for hand in seen.hands)
    return replace(seen, hands=hands, drawn=state.drawn, power=power_of(state.power or state.drawn))


HINDSIGHT = Hindsight(face_up=face_up, truth=truth, weight=weight, open_view=open_view, has_held_cards=False)
