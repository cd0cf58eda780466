"""The quick discard: throwing a card of the top card's rank, in turn or not."""

from msgspec.structs import replace

from core.engine.cards import Card, rank_of
from core.engine.chance import Chance
from core.engine.errors import Refused
from core.engine.events import PILE, Event, Flight, slot_place
from core.engine.game import Step
from core.engine.seats import Seat, Slot
from core.games.kabu import rounds, slots
from core.games.kabu.reasons import Reason
from core.games.kabu.state import State

PENALTY_FOR_OWNER = 2
PENALTY_FOR_MISS = 1


def throw(state: State, seat: Seat, slot: Slot, chance: Chance) -> Step[State]:
    """Throw the card in a slot. It hits, misses or, after another seat's hit, only reaches."""
    race = state.race
    if not state.pile:
        raise Refused(Reason.PILE_EMPTY)
    if seat in race.barred:
        raise Refused(Reason.BARRED)
    card = slots.touch(state, slot)
    if race.winner not in (None, seat):
        return _reach(state, seat, slot)
    if slot in race.marked and not state.rules.late_cards:
        raise Refused(Reason.LATE_CARD)
    outcome = _hit if rank_of(card) == rank_of(state.pile[-1]) else _miss
    state, events = outcome(state, seat, slot, card, chance)
    # Throws can use up the last cards of the deck or of a hand, and with them the turn's last move.
    return rounds.skip_if_stuck(state, *events)


def _hit(state: State, seat: Seat, slot: Slot, card: Card, chance: Chance) -> Step[State]:
    marked = tuple(other for other in state.race.marked if other != slot)
    race = replace(state.race, winner=seat, throws=state.race.throws + 1, marked=marked)
    state = replace(slots.put(state, slot, None), pile=(*state.pile, card), race=race)
    threw = Event(
        "threw", seat, cards=(card,), slots=(slot,), flights=(Flight(slot_place(slot), PILE, card),)
    )
    if slot.seat == seat:
        return state, (threw,)
    state, events = slots.penalise(state, slot.seat, PENALTY_FOR_OWNER, chance)
    return state, (threw, *events)


def _miss(state: State, seat: Seat, slot: Slot, card: Card, chance: Chance) -> Step[State]:
    state = slots.remember(state, state.seats, slot)
    state = replace(state, race=replace(state.race, barred=(*state.race.barred, seat)))
    state, events = slots.penalise(state, seat, PENALTY_FOR_MISS, chance)
    shown = Flight(slot_place(slot), slot_place(slot), card)
    return state, (Event("missed", seat, cards=(card,), slots=(slot,), flights=(shown,)), *events)


def _reach(state: State, seat: Seat, slot: Slot) -> Step[State]:
    race = state.race
    if slot.seat != seat or seat in race.reached:
        raise Refused(Reason.RACE_LOST)
    race = replace(race, reached=(*race.reached, seat), marked=(*race.marked, slot))
    lifted = Flight(slot_place(slot), slot_place(slot))
    return replace(state, race=race), (Event("reached", seat, slots=(slot,), flights=(lifted,)),)
