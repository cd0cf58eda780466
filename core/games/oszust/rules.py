"""A game's course: the deal, laying cards, and the end."""

from msgspec.structs import replace

from core.engine.cards import Cards, without
from core.engine.chance import Chance
from core.engine.errors import CommonReason, Refused
from core.engine.events import PILE, Event, Flight, Secret, hand_place
from core.engine.game import Finish, Length, Step, ranked
from core.engine.seats import Seat, replaced
from core.games.oszust import checks
from core.games.oszust.moves import Check, Move, Play
from core.games.oszust.reasons import Reason
from core.games.oszust.state import Lay, Rules, State, checks_are_raced, full_deck

CROOKED = "crooked"
_AFTER_A_CHECK = frozenset({"honest", "cheated", "took"})


def odds_of_crooked(cards: int) -> float:
    """The chance that a lay of so many cards looks crooked."""
    return {1: 1 / 10, 2: 1 / 3}.get(cards, 1 / 2)


def deal(seats: int, first: Seat, rules: Rules, chance: Chance) -> State:
    top, *rest = chance.shuffle(full_deck(seats))
    hands = tuple(tuple(rest[(seat - first) % seats :: seats]) for seat in range(seats))
    return State(rules, hands, top, first)


def apply(state: State, seat: Seat, move: Move, chance: Chance) -> Step[State]:
    """Make a seat's move. Raises `Refused`."""
    if state.over:
        raise Refused(CommonReason.GAME_OVER)
    if seat != state.turn and not (isinstance(move, Check) and state.rules.anybody_checks):
        raise Refused(CommonReason.NOT_YOUR_TURN)
    return _play(state, move.cards, chance) if isinstance(move, Play) else checks.check(state, seat)


def _play(state: State, cards: Cards, chance: Chance) -> Step[State]:
    seat = state.turn
    hand = without(state.hands[seat], cards)
    if len(cards) > state.rules.podklad:
        raise Refused(Reason.TOO_MANY, count=state.rules.podklad)
    if len(cards) > 1 and not hand:
        raise Refused(Reason.KEEP_ONE)

    crooked = state.rules.sloppy and chance.happens(CROOKED, odds_of_crooked(len(cards)))
    state = replace(
        state,
        hands=replaced(state.hands, seat, hand),
        pile=(*state.pile, Lay(seat, cards, crooked)),
        turn=(seat + 1) % len(state.hands),
        moves_made=state.moves_made + 1,
    )
    # One flight and no count, however many cards there are.
    flights = (Flight(hand_place(seat), PILE),)
    laid = Event("laid", seat, word=CROOKED if crooked else "", flights=flights, secret=Secret(seat, cards))
    if hand and state.moves_left:
        return state, (laid,)
    state, events = checks.check_at_once(state)
    return _end_if_due(state, seat, laid, *events)


def _end_if_due(state: State, seat: Seat, *events: Event) -> Step[State]:
    if not state.hands[seat]:
        return replace(state, over=True), (*events, Event("went-out", seat))
    if not state.moves_left:
        return replace(state, over=True), (*events, Event("out-of-moves", count=state.rules.moves))
    return state, events


def waiting_on(state: State) -> tuple[Seat, ...]:
    return () if state.over else (state.turn,)


def length(seats: int, rules: Rules) -> Length:
    """How long a game usually is."""
    return Length(min(rules.moves, 30 + 4 * seats), seconds_a_turn=7)


def result(state: State) -> tuple[Finish, ...] | None:
    return ranked([len(hand) for hand in state.hands]) if state.over else None


def is_race(move: Move) -> bool:
    return isinstance(move, Check)


def opens_race(move: Move) -> bool:
    return isinstance(move, Play)


def has_races(state: State) -> bool:
    return checks_are_raced(state.rules, len(state.hands))


def outdates(event: Event, seat: Seat, move: Move) -> bool:
    """Whether the event spoils a move chosen before it.

    Any event spoils a check. A lay outlasts somebody else's check, unless that changes the face-up card.
    """
    if isinstance(move, Check):
        return True
    return event.seat == seat if event.kind == "checked" else event.kind not in _AFTER_A_CHECK
