"""A round's course: the deal, the peek, whose turn comes next, the count and the score sheet."""

from collections.abc import Hashable

from msgspec.structs import replace

from core.engine import stock
from core.engine.chance import Chance
from core.engine.errors import CommonReason, Refused
from core.engine.events import Event, Flight, Secret, slot_place
from core.engine.game import Finish, Length, Step, Timer, ranked
from core.engine.seats import Seat, Slot
from core.games.kabu import slots
from core.games.kabu.reasons import Reason
from core.games.kabu.state import IN_A_TURN, Call, Count, Phase, Rules, State
from core.games.kabu.values import full_deck, points_of

HAND = 4
PEEKS = 2
MOST_LAPS = 30
LAST_THROWS_SECONDS = 3


def deal(seats: int, first: Seat, rules: Rules, chance: Chance, counts: tuple[Count, ...] = ()) -> State:
    """Deal a round. A caller who failed in the last one gets a fifth card."""
    failed_caller = counts[-1].caller if counts and counts[-1].failed else None
    deck, hands = chance.shuffle(full_deck(seats)), []
    for seat in range(seats):
        size = HAND + 1 if seat == failed_caller else HAND
        hands.append(deck[:size])
        deck = deck[size:]
    return State(rules, tuple(hands), deck, pile=(), phase=Phase.PEEK, first=first, turn=first, counts=counts)


def peek(state: State, seat: Seat, numbers: tuple[int, ...]) -> Step[State]:
    """Show a seat the cards in these slots of its own."""
    if state.phase is not Phase.PEEK or seat in state.peeked or seat in state.ready:
        raise Refused(Reason.PEEK_OVER)
    if not len(numbers) == len(set(numbers)) == min(PEEKS, state.cards_held(seat)):
        raise Refused(Reason.PEEK_TWO)
    chosen = tuple(Slot(seat, number) for number in numbers)
    faces = tuple(slots.touch(state, slot) for slot in chosen)
    for slot in chosen:
        state = slots.lift(state, seat, slot)
    lifts = tuple(Flight(slot_place(slot), slot_place(slot)) for slot in chosen)
    peeked = Event("peeked", seat, slots=chosen, count=len(chosen), flights=lifts, secret=Secret(seat, faces))
    return replace(state, peeked=(*state.peeked, seat)), (peeked,)


def ready(state: State, seat: Seat, chance: Chance) -> Step[State]:
    """Note that a seat is ready, and go on once all are."""
    if state.phase not in (Phase.PEEK, Phase.SCORES):
        raise Refused(Reason.NOT_WAITING)
    if seat in state.ready:
        raise Refused(Reason.ALREADY_READY)
    state = slots.put_down(replace(state, ready=(*state.ready, seat)), seat)
    said = Event("ready", seat)
    if waiting_on(state):
        return state, (said,)
    if state.phase is Phase.PEEK:
        return begin_turn(replace(state, ready=()), said)
    seats = len(state.seats)
    dealt = deal(seats, (state.first + 1) % seats, state.rules, chance, state.counts)
    state = slots.give_memory_aid(dealt, state.aided)
    return state, (said, Event("dealt", count=len(state.counts) + 1))


def call(state: State) -> Step[State]:
    """Have the seat in turn call Kabu."""
    at_risk = state.cards_held(state.turn) > 0
    called = Event("called" if at_risk else "called-empty", state.turn)
    return end_turn(replace(state, call=Call(state.turn, at_risk)), called)


def end_turn(state: State, *events: Event) -> Step[State]:
    """Pass the turn on, after these events."""
    state = replace(
        slots.put_down(state, state.turn),
        turn=(state.turn + 1) % len(state.seats),
        turns_taken=state.turns_taken + 1,
        drawn=None,
        power=None,
        looks_taken=0,
    )
    return begin_turn(state, *events)


def begin_turn(state: State, *events: Event) -> Step[State]:
    """Wait for the seat whose turn it is, unless the turns are over or the rules move for it."""
    if state.call and state.call.seat == state.turn:
        return replace(state, phase=Phase.LAST_THROWS), events
    if not state.call and state.turns_taken >= MOST_LAPS * len(state.seats):
        return replace(state, phase=Phase.LAST_THROWS), (*events, Event("out-of-laps", count=MOST_LAPS))
    state = replace(state, phase=Phase.TURN)
    if state.cards_held(state.turn):
        return skip_if_stuck(state, *events)
    if state.call:
        return end_turn(state, *events, Event("skipped", state.turn))
    state, called = call(state)
    return state, (*events, *called)


def skip_if_stuck(state: State, *events: Event) -> Step[State]:
    """Pass the turn on if its seat has no legal way to begin it."""
    can_take = state.pile and state.cards_held(state.turn)
    can_move = not state.call or can_take or stock.can_draw(len(state.deck), len(state.pile))
    if state.phase is Phase.TURN and not can_move:
        return end_turn(state, *events, Event("skipped", state.turn))
    return state, events


def timer(state: State) -> Timer | None:
    """The wait for the last throws, which each hit renews."""
    return Timer(LAST_THROWS_SECONDS, state.race.throws) if state.phase is Phase.LAST_THROWS else None


def count_round(state: State, chance: Chance) -> Step[State]:
    """Add up the hands once the last throws are over."""
    if state.phase is not Phase.LAST_THROWS:
        raise Refused(CommonReason.NO_TIMER)
    points = tuple(sum(points_of(card) for card in hand if card) for hand in state.hands)
    caller = state.call.seat if state.call else None
    failed = state.call is not None and state.call.at_risk and points[state.call.seat] > min(points)
    counts = (*state.counts, Count(state.hands, points, caller, failed))
    events = [Event("scored", seat, count=points[seat]) for seat in state.seats]
    if caller is not None:
        events.append(Event("call-held" if points[caller] == min(points) else "call-failed", caller))
    phase = Phase.OVER if len(counts) == state.rules.rounds else Phase.SCORES
    return replace(state, phase=phase, counts=counts), (Event("counted", count=len(counts)), *events)


def waiting_on(state: State) -> tuple[Seat, ...]:
    if state.phase in (Phase.PEEK, Phase.SCORES):
        return tuple(seat for seat in state.seats if seat not in state.ready)
    return (state.turn,) if state.phase in IN_A_TURN else ()


def turn(state: State) -> Hashable:
    return len(state.counts), state.turns_taken, state.phase in IN_A_TURN


def length(seats: int, rules: Rules) -> Length:
    """How long a game usually is."""
    return Length(rules.rounds * (7 + 3 * seats), seconds_a_turn=10)


def result(state: State) -> tuple[Finish, ...] | None:
    return ranked(state.totals) if state.phase is Phase.OVER else None
