"""What a game says of itself once it is over and nothing need be hidden: for the reveal and the replay."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from msgspec.structs import replace

from core.engine.events import Event
from core.engine.seats import Seat

State = TypeVar("State")
View = TypeVar("View")


def with_secret_shown(event: Event, kind: str) -> Event:
    """The event under another sentence, with the cards that one seat alone saw."""
    return replace(event, kind=kind, cards=event.secret.cards if event.secret else event.cards, secret=None)


def so_many_in(kind: str, seat: Seat, count: int, total: int) -> Event:
    """A truth with two figures, like 11 in 15. Its sentence has the second as `$word`."""
    return Event(kind, seat, count=count, word=str(total))


def _as_in_public(dealt: object, events: Sequence[Event]) -> Iterable[Event]:
    return (event.seen_by(None) for event in events)


def _nothing(events: Sequence[Event], seat: Seat) -> Event | None:
    return None


@dataclass(frozen=True, kw_only=True)
class Hindsight(Generic[State, View]):
    """A game's part in the reveal and the replay. With the defaults, only the hands are opened."""

    face_up: Callable[[State, Sequence[Event]], Iterable[Event]] = _as_in_public
    """From the deal and all the game's events, each event as it is told with nothing hidden."""
    lies: frozenset[str] = frozenset()
    """The kinds of face-up event that the log marks as lies."""
    truth: Callable[[Sequence[Event], Seat], Event | None] = _nothing
    """From all the face-up events, what is most worth telling about a seat."""
    weight: Callable[[Event], float] | None = None
    """How much a face-up event changed the game. Without it, the notable ones weigh 1 and the others 0."""
    open_view: Callable[[State, Seat], View] | None = None
    """A seat's view with whatever lies face down on the table turned up."""
    has_held_cards: bool = True
    """Whether hands are held, so that the page has to lay them out. Otherwise the open view shows them."""
