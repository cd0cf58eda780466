"""Who may move when, and which rule each move goes to."""

from core.engine.chance import Chance
from core.engine.errors import CommonReason, Refused
from core.engine.events import Event
from core.engine.game import Step
from core.engine.seats import Seat
from core.games.makao import calls, drawing, laying
from core.games.makao.moves import Catch, Draw, LateCall, Move, Pass, Play
from core.games.makao.reasons import Reason
from core.games.makao.state import State

_RECEIVED = frozenset({"drew", "penalty", "fined"})
_OUT_OF_TURN = frozenset({"called-late", "caught", "missed", "fined", "reshuffled"})
LAST_CARD_SETTLED = _RECEIVED | {"passed", "lost-turns", "called-late"}
"""After one of these events, its seat can no longer be caught for an earlier silence."""


def apply(state: State, seat: Seat, move: Move, chance: Chance) -> Step[State]:
    """Make a seat's move. Raises `Refused`."""
    if state.over:
        raise Refused(CommonReason.GAME_OVER)
    if seat in state.finished:
        raise Refused(Reason.FINISHED)
    match move:
        case Catch(other):
            return calls.catch(state, seat, other, chance)
        case LateCall():
            return calls.call_late(state, seat)
    if seat != state.turn:
        raise Refused(CommonReason.NOT_YOUR_TURN)
    state = calls.make_safe(state, seat)
    match move:
        case Play():
            return laying.play(state, move, chance)
        case Draw():
            return drawing.draw(state, chance)
        case Pass():
            return drawing.pass_turn(state, chance)


def is_race(move: Move) -> bool:
    return isinstance(move, Catch | LateCall)


def outdates(event: Event, seat: Seat, move: Move) -> bool:
    """Whether the event spoils a move that the seat chose before seeing it."""
    match move:
        case Catch(other):
            # A catch that was right when it was tapped must not turn into a false one on its way.
            return event.seat == other and (event.kind == "laid" or event.kind in LAST_CARD_SETTLED)
        case LateCall():
            return event.seat == seat and event.kind in _RECEIVED
    return event.kind not in _OUT_OF_TURN
