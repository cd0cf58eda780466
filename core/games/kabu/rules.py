"""Who may move when, and which rule each move goes to."""

from core.engine.cards import rank_of
from core.engine.chance import Chance
from core.engine.errors import CommonReason, Refused
from core.engine.events import Event
from core.engine.game import Step
from core.engine.seats import Seat, Slot
from core.games.kabu import race, rounds, turns
from core.games.kabu.moves import Discard, Done, Draw, Kabu, Keep, Look, Move, Peek, Ready, Swap, Take, Throw
from core.games.kabu.reasons import Reason
from core.games.kabu.state import IN_A_TURN, RACING, Phase, State

_NEW_RACE = frozenset({"kept", "took", "discarded", "dealt"})
_SLOT_CHANGED = frozenset({"kept", "took", "swapped", "threw", "penalty"})
_OUT_OF_TURN = frozenset({"threw", "missed", "reached", "penalty", "reshuffled"})


def apply(state: State, seat: Seat, move: Move, chance: Chance) -> Step[State]:
    """Make a seat's move. Raises `Refused`."""
    if state.phase is Phase.OVER:
        raise Refused(CommonReason.GAME_OVER)
    match move:
        case Peek(numbers):
            return rounds.peek(state, seat, numbers)
        case Ready():
            return rounds.ready(state, seat, chance)
        case Throw(slot):
            _require_phase(state, RACING)
            return race.throw(state, seat, slot, chance)
    _require_phase(state, IN_A_TURN)
    if seat != state.turn:
        raise Refused(CommonReason.NOT_YOUR_TURN)
    return _take_turn(state, move, chance)


def _require_phase(state: State, phases: tuple[Phase, ...]) -> None:
    if state.phase not in phases:
        raise Refused(Reason.STILL_PEEKING if state.phase is Phase.PEEK else Reason.ROUND_OVER)


def _take_turn(
    state: State, move: Draw | Keep | Discard | Take | Kabu | Look | Swap | Done, chance: Chance
) -> Step[State]:
    match move:
        case Draw():
            return turns.draw(state, chance)
        case Keep(number):
            return turns.keep(state, number)
        case Discard():
            return turns.discard(state)
        case Take(number):
            return turns.take(state, number)
        case Kabu():
            return turns.call_kabu(state)
        case Look(slot):
            return turns.look(state, slot)
        case Swap(one, other):
            return turns.swap(state, one, other)
        case Done():
            return turns.finish_power(state)


def is_race(move: Move) -> bool:
    return isinstance(move, Throw)


def opens_race(move: Move) -> bool:
    return isinstance(move, Keep | Discard | Take)


def outdates(event: Event, seat: Seat, move: Move) -> bool:
    """Whether the event spoils a move that the seat chose before seeing it."""
    if event.kind in _SLOT_CHANGED and any(slot in event.slots for slot in _slots_named(seat, move)):
        return True
    match move:
        case Throw():
            return event.kind in _NEW_RACE
        case Peek() | Ready():
            return event.kind in ("dealt", "counted")
        case Take() if event.kind == "threw":
            # A throw keeps the rank on top, and only kings of one rank differ in worth.
            return rank_of(event.cards[0]) == "K"
    return event.kind not in _OUT_OF_TURN


def _slots_named(seat: Seat, move: Move) -> tuple[Slot, ...]:
    match move:
        case Keep(number) | Take(number):
            return (Slot(seat, number),)
        case Look(slot) | Throw(slot):
            return (slot,)
        case Swap(one, other):
            return one, other
    return ()
