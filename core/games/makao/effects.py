"""What a card does once it lies on the pile."""

from typing import NamedTuple

from msgspec.structs import replace

from core.engine.cards import rank_of
from core.engine.chance import Chance
from core.engine.events import Event
from core.engine.seats import Seat
from core.games.makao import course, drawing
from core.games.makao.moves import Play
from core.games.makao.state import Effect, Live, State
from core.games.makao.values import (
    COUNTER_PENALTY,
    COUNTERS,
    FOUR,
    JACK,
    KING_OF_SPADES,
    KING_PENALTY,
    PENALTIES,
)


class Outcome(NamedTuple):
    """The state after a card's effect, whose turn comes next, and what happened."""

    state: State
    next_seat: Seat
    events: tuple[Event, ...] = ()


def set_off(before: State, laid: State, move: Play, chance: Chance) -> Outcome:
    """The effect of a legal move, given the states before and after its cards reached the pile."""
    if before.live and before.live.effect is Effect.KING:
        return _answer_king(laid, before.live.by, course.next_after_answer(before), chance)
    seat, live = laid.turn, _raised(laid, move)
    step = course.BACKWARDS if laid.top == KING_OF_SPADES else course.FORWARDS
    target = course.neighbour(laid, seat, step)
    if live is None:
        meets_demand = laid.faces(Effect.RANK) and rank_of(laid.top) != JACK
        return Outcome(replace(laid, live=course.served(laid) if meets_demand else None), target)
    raised = Event(f"raised-{live.effect}", seat, target, count=live.count, word=live.asked)
    return Outcome(replace(laid, live=live), target, (raised,))


def _raised(state: State, move: Play) -> Live | None:
    """The penalty or demand that the cards just laid begin or pass on."""
    seat, rank, cards = state.turn, rank_of(state.top), len(move.cards)
    passed_on = state.live.count if state.live and state.faces(Effect.PENALTY, Effect.LOST_TURNS) else 0
    if rank in PENALTIES:
        return Live(Effect.PENALTY, seat, passed_on + cards * PENALTIES[rank])
    if rank == FOUR:
        return Live(Effect.LOST_TURNS, seat, passed_on + cards if state.rules.fours_add else 1)
    if state.top in COUNTERS:
        return Live(Effect.KING, seat, KING_PENALTY)
    if not move.ask:
        return None
    if rank == JACK:
        return Live(Effect.RANK, seat, len(state.still_in), move.ask)
    return Live(Effect.SUIT, seat, 1, move.ask)


def _answer_king(state: State, attacker: Seat, next_seat: Seat, chance: Chance) -> Outcome:
    state = replace(state, live=None)
    if state.top not in COUNTERS:
        return Outcome(state, next_seat, (Event("cancelled", state.turn, attacker),))
    countered = Event("countered", state.turn, attacker)
    if attacker in state.finished:
        return Outcome(state, next_seat, (countered,))
    state, events = drawing.receive(state, attacker, COUNTER_PENALTY, chance)
    return Outcome(state, next_seat, (countered, *events))
