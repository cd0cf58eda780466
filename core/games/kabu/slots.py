"""Putting cards in slots and taking them out, while keeping track of who has seen which."""

from collections.abc import Iterable

from msgspec.structs import replace

from core.engine import stock
from core.engine.cards import Card
from core.engine.chance import Chance
from core.engine.errors import Refused
from core.engine.events import DECK, Event, Flight, slot_place
from core.engine.game import Step
from core.engine.seats import Seat, Slot, replaced
from core.games.kabu.reasons import Reason
from core.games.kabu.state import Sight, State


def touch(state: State, slot: Slot) -> Card:
    """The card in a slot that a move names."""
    card = state.card_in(slot)
    if card is None:
        raise Refused(Reason.NO_CARD_THERE)
    if state.rules.protect_caller and state.call and state.call.seat == slot.seat:
        raise Refused(Reason.PROTECTED)
    return card


def put(state: State, slot: Slot, card: Card | None) -> State:
    """Fill or empty a slot. Nobody who saw its old card sees the new one."""
    hand = replaced(state.hands[slot.seat], slot.number - 1, card)
    return replace(
        state,
        hands=replaced(state.hands, slot.seat, hand),
        looking=tuple(sight for sight in state.looking if sight.slot != slot),
        remembered=tuple(sight for sight in state.remembered if sight.slot != slot),
    )


def exchange(state: State, one: Slot, other: Slot) -> State:
    """Swap the cards in two slots."""
    moved = {one: other, other: one}
    remembered = tuple(Sight(sight.seat, moved.get(sight.slot, sight.slot)) for sight in state.remembered)
    swapped = put(put(state, one, touch(state, other)), other, touch(state, one))
    return replace(swapped, remembered=remembered)


def remember(state: State, seats: Iterable[Seat], slot: Slot) -> State:
    """Note that these seats have seen the card in a slot, for those of them that have the memory aid."""
    sights = [Sight(seat, slot) for seat in seats if state.rules.memory_aid or seat in state.aided]
    return replace(state, remembered=tuple(dict.fromkeys((*state.remembered, *sights)))) if sights else state


def give_memory_aid(state: State, seats: tuple[Seat, ...]) -> State:
    """Let these seats go on seeing the cards that they have seen."""
    return replace(state, aided=seats)


def lift(state: State, seat: Seat, slot: Slot) -> State:
    """Show a card to one seat until that seat puts it down."""
    touch(state, slot)
    return remember(replace(state, looking=(*state.looking, Sight(seat, slot))), [seat], slot)


def put_down(state: State, seat: Seat) -> State:
    """Turn face down the cards that a seat has lifted."""
    return replace(state, looking=tuple(sight for sight in state.looking if sight.seat != seat))


def penalise(state: State, seat: Seat, count: int, chance: Chance) -> Step[State]:
    """Deal unseen cards into the seat's lowest holes, and then into new slots."""
    drawn = stock.draw(state.deck, state.pile, count, chance)
    state = replace(state, deck=drawn.deck, pile=drawn.pile)
    filled = []
    for card in drawn.cards:
        filled.append(Slot(seat, (*state.hands[seat], None).index(None) + 1))
        state = put(state, filled[-1], card)
    flights = tuple(Flight(DECK, slot_place(slot)) for slot in filled)
    return state, (
        *drawn.events,
        Event("penalty", seat, slots=tuple(filled), count=len(filled), flights=flights),
    )
