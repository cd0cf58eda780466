"""What the suite for all games needs to know about Kabu."""

from msgspec.structs import replace

from core.engine.seats import Slot
from core.games.kabu.reasons import Reason
from core.games.kabu.state import Phase

REASONS = Reason
UNTOLD = {"ready", "done"}


def cards_in(state):
    return filter(None, (*sum(state.hands, ()), *state.deck, *state.pile, state.drawn))


def redeal(state, seat, random):
    turned_up = state.phase in (Phase.SCORES, Phase.OVER)
    sights = (*state.looking, *(state.remembered if state.rules.memory_aid or seat in state.aided else ()))
    seen = {sight.slot for sight in sights if sight.seat == seat}
    hidden = [slot for slot in _slots(state) if state.card_in(slot) and slot not in seen and not turned_up]
    hides_drawn = state.drawn and seat != state.turn

    cards = [*map(state.card_in, hidden), *state.deck, *([state.drawn] if hides_drawn else [])]
    random.shuffle(cards)
    hands = [list(hand) for hand in state.hands]
    for slot in hidden:
        hands[slot.seat][slot.number - 1] = cards.pop()
    drawn = cards.pop() if hides_drawn else state.drawn
    return replace(state, hands=tuple(map(tuple, hands)), drawn=drawn, deck=tuple(cards))


def near_misses(state, seat, random):
    slots, size = _slots(state), len(state.hands[seat])
    nowhere = [Slot(seat, 0), Slot(seat, size + 1), Slot(len(state.hands), 1)]
    special = [*state.race.marked, *(sight.slot for sight in state.looking[:2])]
    own = Slot(seat, random.randint(1, size))
    yield from ("ready", "draw", "discard", "done", "kabu")
    for number in (0, own.number, size, size + 1):
        yield from (f"keep {number}", f"take {number}", f"peek {number}", f"peek 1 {number}")
    yield from ("peek 1 1", "peek 1 2 3")
    for slot in (own, *random.sample(slots, 3), *special, random.choice(nowhere)):
        yield from (f"look {slot}", f"throw {slot}", f"swap {own} {slot}")


def weights(random):
    """Rounds that end at once, rounds that nobody ends, and tables that throw the whole deck away."""
    return {"kabu": random.choice((0.002, 0.1, 0.1, 1)), "throw": random.choice((0.01, 0.2, 1)), "draw": 2}


def _slots(state):
    return [Slot(seat, at + 1) for seat, hand in enumerate(state.hands) for at in range(len(hand))]
