"""What one seat, or a spectator, may know."""

from msgspec import Struct

from core.engine.cards import Card, Cards, in_order
from core.engine.events import Event
from core.engine.seats import Seat
from core.games.oszust.state import Rules, State, matching_faces

COUNTDOWN = 15


class View(Struct, frozen=True):
    """The game as one seat, or a spectator, sees it."""

    seat: Seat | None
    rules: Rules
    turn: Seat | None
    """Whose turn it is. `None` once the game is over."""
    hand: Cards
    """The viewer's cards, sorted."""
    matching: Cards
    """The cards of the hand that match the face-up card."""
    counts: tuple[int, ...]
    """Each hand's size as the table sees it, the viewer's too: a podkład is one card until a check."""
    top: Card
    retired: Cards
    """Face-up cards that have left the game."""
    pile: int
    """The face-down cards, as the table sees them."""
    last_laid_by: Seat | None
    """Whose lay can be checked now."""
    crooked: bool
    moves_left: int
    counting_down: bool
    last_lay: Cards = ()
    """The cards on top of the pile. Only a replay with all hands open has them."""


def view(state: State, seat: Seat | None) -> View:
    hand = () if seat is None else in_order(state.hands[seat])
    last = state.pile[-1] if state.pile and not state.over else None
    return View(
        seat=seat,
        rules=state.rules,
        turn=None if state.over else state.turn,
        hand=hand,
        matching=tuple(filter(matching_faces(state.top).__contains__, hand)),
        counts=state.shown,
        top=state.top,
        retired=state.retired,
        pile=len(state.pile_cards if state.over else state.pile),
        last_laid_by=last.seat if last else None,
        crooked=last is not None and last.crooked,
        moves_left=state.moves_left,
        counting_down=not state.over and state.moves_left <= COUNTDOWN,
    )


def why_over(view: View) -> Event | None:
    if view.turn is not None:
        return None
    if 0 in view.counts:
        return Event("won-going-out", view.counts.index(0))
    return Event("out-of-moves", count=view.rules.moves)
