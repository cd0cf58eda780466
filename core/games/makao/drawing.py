"""Taking cards, and the turns in which none is laid."""

from msgspec.structs import replace

from core.engine import stock
from core.engine.chance import Chance
from core.engine.errors import Refused
from core.engine.events import DECK, Event, Flight, Secret, hand_place
from core.engine.game import Step
from core.engine.seats import Seat, replaced
from core.games.makao import course
from core.games.makao.reasons import Reason
from core.games.makao.state import Effect, State


def receive(state: State, seat: Seat, count: int, chance: Chance, kind: str = "penalty") -> Step[State]:
    """Give the seat this many cards, or as many as there are."""
    cards, deck, pile, events = stock.draw(state.deck, state.pile, count, chance)
    if not cards:
        return state, (Event(kind, seat),)
    state = replace(
        state,
        hands=replaced(state.hands, seat, state.hands[seat] + cards),
        deck=deck,
        pile=pile,
        silent=tuple(other for other in state.silent if other != seat),
        idle=(),
    )
    flights = (Flight(DECK, hand_place(seat)),) * len(cards)
    return state, (*events, Event(kind, seat, count=len(cards), flights=flights, secret=Secret(seat, cards)))


def draw(state: State, chance: Chance) -> Step[State]:
    """Have the seat in turn draw a card, or the penalty that it owes."""
    if state.has_drawn:
        raise Refused(Reason.ALREADY_DREW)
    if state.faces(Effect.LOST_TURNS):
        raise Refused(Reason.ANSWER_FOUR)
    if state.owed and not state.rules.first_card_saves:
        return _take_penalty(state, chance)
    held = len(state.hands[state.turn])
    state, events = receive(state, state.turn, 1, chance, "drew")
    hand = state.hands[state.turn]
    return replace(state, has_drawn=True, drawn=hand[-1] if len(hand) > held else None), events


def pass_turn(state: State, chance: Chance) -> Step[State]:
    """End the turn with no card laid, taking whatever the pending effect demands."""
    seat, live = state.turn, state.live
    if live and live.effect is Effect.LOST_TURNS:
        sitting_out = replaced(state.sitting_out, seat, state.sitting_out[seat] + live.count - 1)
        lost = Event("lost-turns", seat, count=live.count)
        return course.end_turn_unanswered(replace(state, sitting_out=sitting_out), lost)
    if not state.has_drawn:
        raise Refused(Reason.DRAW_FIRST)
    if state.owed:
        return _take_penalty(state, chance)
    return course.end_turn_unanswered(state, Event("passed", seat), received=state.drawn is not None)


def _take_penalty(state: State, chance: Chance) -> Step[State]:
    received = state.drawn is not None or stock.can_draw(len(state.deck), len(state.pile))
    state, events = receive(state, state.turn, state.owed, chance)
    return course.end_turn_unanswered(state, *events, received=received)
