"""What a player does on their own turn, powers included."""

from msgspec.structs import replace

from core.engine import stock
from core.engine.cards import Card
from core.engine.chance import Chance
from core.engine.errors import Refused
from core.engine.events import DECK, PILE, Event, Flight, Secret, hand_place, slot_place
from core.engine.game import Step
from core.engine.seats import Slot
from core.games.kabu import rounds, slots
from core.games.kabu.reasons import Reason
from core.games.kabu.state import Phase, Race, Sight, State
from core.games.kabu.values import Power, power_of


def draw(state: State, chance: Chance) -> Step[State]:
    _require_fresh_turn(state)
    cards, deck, pile, events = stock.draw(state.deck, state.pile, 1, chance)
    if not cards:
        raise Refused(Reason.NO_CARD_TO_DRAW)
    seat = state.turn
    drew = Event("drew", seat, flights=(Flight(DECK, hand_place(seat)),), secret=Secret(seat, cards))
    return replace(state, deck=deck, pile=pile, drawn=cards[0], phase=Phase.DRAWN), (*events, drew)


def keep(state: State, number: int) -> Step[State]:
    drawn, slot = _drawn(state), Slot(state.turn, number)
    old = slots.touch(state, slot)
    state = slots.remember(slots.put(state, slot, drawn), [slot.seat], slot)
    flights = (Flight(hand_place(slot.seat), slot_place(slot)), Flight(slot_place(slot), PILE, old))
    kept = Event("kept", slot.seat, cards=(old,), slots=(slot,), flights=flights)
    return rounds.end_turn(_onto_pile(state, old), kept)


def discard(state: State) -> Step[State]:
    card = _drawn(state)
    state = _onto_pile(state, card)
    discarded = Event(
        "discarded", state.turn, cards=(card,), flights=(Flight(hand_place(state.turn), PILE, card),)
    )
    if power_of(card):
        return replace(state, phase=Phase.POWER, drawn=None, power=card), (discarded,)
    return rounds.end_turn(state, discarded)


def take(state: State, number: int) -> Step[State]:
    _require_fresh_turn(state)
    if not state.pile:
        raise Refused(Reason.PILE_EMPTY)
    top, slot = state.pile[-1], Slot(state.turn, number)
    old = slots.touch(state, slot)
    state = slots.remember(slots.put(replace(state, pile=state.pile[:-1]), slot, top), state.seats, slot)
    flights = (Flight(PILE, slot_place(slot), top), Flight(slot_place(slot), PILE, old))
    took = Event("took", slot.seat, cards=(old, top), slots=(slot,), flights=flights)
    return rounds.end_turn(_onto_pile(state, old), took)


def call_kabu(state: State) -> Step[State]:
    _require_fresh_turn(state)
    if state.call:
        raise Refused(Reason.ALREADY_CALLED)
    return rounds.call(state)


def look(state: State, slot: Slot) -> Step[State]:
    power, seat = _power(state), state.turn
    if state.looks_taken >= power.looks:
        raise Refused(Reason.NO_LOOK_LEFT)
    if slot.seat == seat and not power.at_own:
        raise Refused(Reason.LOOK_OTHER)
    if slot.seat != seat and not power.at_others:
        raise Refused(Reason.LOOK_OWN)
    if Sight(seat, slot) in state.looking:
        raise Refused(Reason.DIFFERENT_CARDS)
    secret, lifted = Secret(seat, (slots.touch(state, slot),)), Flight(slot_place(slot), slot_place(slot))
    state = replace(slots.lift(state, seat, slot), looks_taken=state.looks_taken + 1)
    return state, (Event("looked", seat, slots=(slot,), flights=(lifted,), secret=secret),)


def swap(state: State, one: Slot, other: Slot) -> Step[State]:
    if not _power(state).swaps:
        raise Refused(Reason.NO_SWAP)
    if one == other:
        raise Refused(Reason.DIFFERENT_CARDS)
    flights = (Flight(slot_place(one), slot_place(other)), Flight(slot_place(other), slot_place(one)))
    swapped = Event("swapped", state.turn, slots=(one, other), flights=flights)
    return rounds.end_turn(slots.exchange(state, one, other), swapped)


def finish_power(state: State) -> Step[State]:
    _power(state)
    return rounds.end_turn(state, Event("done", state.turn))


def _onto_pile(state: State, card: Card) -> State:
    return replace(state, pile=(*state.pile, card), race=Race())


def _require_fresh_turn(state: State) -> None:
    if state.phase is not Phase.TURN:
        raise Refused(Reason.PLACE_DRAWN if state.drawn else Reason.FINISH_POWER)


def _drawn(state: State) -> Card:
    if state.drawn is None:
        raise Refused(Reason.FINISH_POWER if state.power else Reason.DRAW_FIRST)
    return state.drawn


def _power(state: State) -> Power:
    power = power_of(state.power)
    if power is None:
        raise Refused(Reason.NO_POWER)
    return power
