"""Saying MAKAO, and catching those who did not."""

from msgspec.structs import replace

from core.engine.chance import Chance
from core.engine.errors import Refused
from core.engine.events import Event
from core.engine.game import Step
from core.engine.seats import Seat
from core.games.makao import drawing
from core.games.makao.reasons import Reason
from core.games.makao.state import State

PENALTY_FOR_SILENCE = 5
PENALTY_FOR_FALSE_CATCH = 1


def make_safe(state: State, seat: Seat) -> State:
    """Let a seat no longer be caught for its silence."""
    if seat not in state.silent:
        return state
    return replace(state, silent=tuple(other for other in state.silent if other != seat))


def after_laying(state: State, seat: Seat, called: bool) -> Step[State]:
    """Note the call, or the silence, of a seat that has laid its last card but one."""
    if len(state.hands[seat]) != 1:
        return state, ()
    state = replace(state, catches=tuple(pair for pair in state.catches if pair[1] != seat))
    if called or state.rules.auto_makao:
        return state, (Event("called", seat),)
    return replace(state, silent=(*state.silent, seat)), ()


def call_late(state: State, seat: Seat) -> Step[State]:
    """Say MAKAO after the move that left one card."""
    if not state.rules.late_makao:
        raise Refused(Reason.CALL_WITH_CARD)
    if seat not in state.silent:
        raise Refused(Reason.NO_CALL_DUE)
    return make_safe(state, seat), (Event("called-late", seat),)


def catchable(state: State, catcher: Seat) -> tuple[Seat, ...]:
    """Whom the seat may try to catch. It must not depend on who called: noticing that is the game."""
    if state.over or catcher in state.finished or 1 not in map(len, state.hands):
        return ()
    return tuple(
        seat
        for seat, hand in enumerate(state.hands)
        if len(hand) == 1 and seat != catcher and (catcher, seat) not in state.catches
    )


def catch(state: State, catcher: Seat, seat: Seat, chance: Chance) -> Step[State]:
    """Accuse a seat of not calling, and fine whoever has earned it."""
    if seat == catcher:
        raise Refused(Reason.CATCH_SELF)
    if seat >= len(state.hands) or len(state.hands[seat]) != 1:
        raise Refused(Reason.CATCH_AT_ONE)
    if (catcher, seat) in state.catches:
        raise Refused(Reason.ALREADY_TRIED)
    state = replace(state, catches=(*state.catches, (catcher, seat)))
    if seat in state.silent:
        state, events = drawing.receive(make_safe(state, seat), seat, PENALTY_FOR_SILENCE, chance, "fined")
        return state, (Event("caught", catcher, seat), *events)
    missed = Event("missed", catcher, seat)
    if not state.rules.false_catch:
        return state, (missed,)
    state, events = drawing.receive(state, catcher, PENALTY_FOR_FALSE_CATCH, chance, "fined")
    return state, (missed, *events)
