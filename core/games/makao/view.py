"""What one seat, or a spectator, may know."""

from msgspec import Struct

from core.engine.cards import JOKER, Card, Cards, in_order
from core.engine.events import Event
from core.engine.seats import Seat
from core.games.makao import calls
from core.games.makao.answers import Answers, answers
from core.games.makao.state import Live, Rules, State


class View(Struct, frozen=True):
    """The game as one seat, or a spectator, sees it."""

    seat: Seat | None
    rules: Rules
    turn: Seat | None
    """Whose turn it is. `None` once the game is over."""
    hand: Cards
    """The viewer's cards, sorted, with the drawn one among them."""
    counts: tuple[int, ...]
    top: Card
    named: Card | None
    """What the joker on top stands for."""
    deck: int
    pile: int
    live: Live | None
    owed: int
    """The penalty cards that the seat in turn has yet to take, unless it answers."""
    answers: Answers
    """What may be laid now."""
    has_drawn: bool
    drawn: Card | None
    """The card drawn this turn, only for the seat that drew it."""
    sitting_out: tuple[int, ...]
    """The turns that each seat has yet to lose."""
    finished: tuple[Seat, ...]
    """The seats that have gone out, in that order."""
    catchable: tuple[Seat, ...]
    may_call_late: bool

    @property
    def cards_left(self) -> int:
        return len(self.hand)

    @property
    def holds_joker(self) -> bool:
        return JOKER in self.hand

    @property
    def own_lost_turns(self) -> int:
        return 0 if self.seat is None else self.sitting_out[self.seat]


class Holding(Struct, frozen=True):
    """All that is shown of somebody else's seat."""

    count: int
    catchable: bool
    sitting_out: int
    place: int | None


def holdings(view: View) -> list[Holding]:
    return [
        Holding(
            count,
            seat in view.catchable,
            view.sitting_out[seat],
            view.finished.index(seat) + 1 if seat in view.finished else None,
        )
        for seat, count in enumerate(view.counts)
    ]


def view(state: State, seat: Seat | None) -> View:
    return View(
        seat=seat,
        rules=state.rules,
        turn=None if state.over else state.turn,
        hand=() if seat is None else in_order(state.hands[seat]),
        counts=tuple(map(len, state.hands)),
        top=state.pile[-1],
        named=state.named,
        deck=len(state.deck),
        pile=len(state.pile),
        live=state.live,
        owed=state.owed,
        answers=answers(state),
        has_drawn=state.has_drawn,
        drawn=state.drawn if seat == state.turn else None,
        sitting_out=state.sitting_out,
        finished=state.finished,
        catchable=() if seat is None else calls.catchable(state, seat),
        may_call_late=state.rules.late_makao and seat in state.silent,
    )


def why_over(view: View) -> Event | None:
    if view.turn is not None:
        return None
    to_go_out = len(view.counts) - 1 if view.rules.places else 1
    return (
        Event("won-going-out", view.finished[0]) if len(view.finished) == to_go_out else Event("ran-aground")
    )
