"""A game's course: the deal, whose turn comes next, and the end."""

from msgspec.structs import replace

from core.engine import stock
from core.engine.cards import JOKER, STANDARD_DECK, Cards, rank_of
from core.engine.chance import Chance
from core.engine.events import Event
from core.engine.game import Finish, Length, Step, ranked
from core.engine.seats import Seat, replaced
from core.games.makao.state import ATTACKS, Effect, Live, Rules, State
from core.games.makao.values import KING_OF_SPADES, PLAIN_RANKS

HAND = 5
TWO_DECKS_FROM = 5
FORWARDS, BACKWARDS = 1, -1


def full_deck(seats: int, rules: Rules) -> Cards:
    deck = (*STANDARD_DECK, JOKER, JOKER) if rules.jokers else STANDARD_DECK
    return deck * 2 if seats >= TWO_DECKS_FROM else deck


def deal(seats: int, first: Seat, rules: Rules, chance: Chance) -> State:
    """Deal the hands, and turn cards up until a plain one is on top."""
    cards = chance.shuffle(full_deck(seats, rules))
    hands = tuple(cards[seat * HAND : (seat + 1) * HAND] for seat in range(seats))
    rest = cards[seats * HAND :]
    # There are more plain cards than even a full table's hands can hold.
    turned = next(count for count, card in enumerate(rest, start=1) if rank_of(card) in PLAIN_RANKS)
    return State(rules, hands, rest[turned:], rest[:turned], first, sitting_out=(0,) * seats)


def neighbour(state: State, seat: Seat, step: int = FORWARDS) -> Seat:
    """The nearest seat in this direction that is still in the game."""
    seat = (seat + step) % len(state.hands)
    return seat if state.hands[seat] else neighbour(state, seat, step)


def next_after_answer(state: State) -> Seat:
    """Who follows the seat in turn. The king of spades is answered out of turn, and play does not go back."""
    if state.live and state.live.effect is Effect.KING and state.top == KING_OF_SPADES:
        return neighbour(state, state.live.by)
    return neighbour(state, state.turn)


def served(state: State) -> Live | None:
    """The effect that remains once the seat in turn has done its part."""
    live = state.live
    if live and live.effect is Effect.RANK and live.count > 1:
        return replace(live, count=live.count - 1)
    return live if state.faces(Effect.SUIT) and state.rules.ace_until_met else None


def end_turn_unanswered(state: State, *events: Event, received: bool = False) -> Step[State]:
    """End a turn in which no card was laid."""
    # With cards left to draw, a lap of lost turns is not a game that has run aground.
    if not received and not stock.can_draw(len(state.deck), len(state.pile)):
        state = replace(state, idle=(*state.idle, state.turn))
        if set(state.idle) >= set(state.still_in):
            return finish(state, *events, Event("stalled"))
    return give_turn(replace(state, live=served(state)), next_after_answer(state), *events)


def give_turn(state: State, seat: Seat, *events: Event) -> Step[State]:
    """Wait for this seat, after these events, unless it sits the turn out."""
    state = replace(state, turn=seat, turns_taken=state.turns_taken + 1, has_drawn=False, drawn=None)
    if not state.sitting_out[seat] or state.faces(*ATTACKS):
        return state, events
    left = state.sitting_out[seat] - 1
    state = replace(state, sitting_out=replaced(state.sitting_out, seat, left))
    return end_turn_unanswered(state, *events, Event("skipped", seat, count=left))


def finish(state: State, *events: Event) -> Step[State]:
    """End the game, after these events."""
    ended = replace(state, over=True, live=None, has_drawn=False, drawn=None, silent=())
    return replace(ended, turns_taken=state.turns_taken + 1), events


def waiting_on(state: State) -> tuple[Seat, ...]:
    return () if state.over else (state.turn,)


def length(seats: int, rules: Rules) -> Length:
    """How long a game usually is. With `places`, each player but the last has to go out."""
    return Length((14 + 5 * seats) * (seats - 1 if rules.places else 1), seconds_a_turn=6)


def result(state: State) -> tuple[Finish, ...] | None:
    if not state.over:
        return None
    gone_out = tuple(Finish(seat, place, 0) for place, seat in enumerate(state.finished, start=1))
    return (*gone_out, *(finish for finish in ranked([len(hand) for hand in state.hands]) if finish.tally))
