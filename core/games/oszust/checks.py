"""Turning the last lay over, and who takes the pile for it."""

from msgspec.structs import replace

from core.engine.cards import Card, Cards
from core.engine.errors import Refused
from core.engine.events import PILE, Event, Flight, Secret, hand_place
from core.engine.game import Step
from core.engine.seats import Seat, replaced
from core.games.oszust.reasons import Reason
from core.games.oszust.state import Lay, State, matches

TOP = "top"
"""The place of the face-up card."""


def check(state: State, seat: Seat | None = None) -> Step[State]:
    """Have a seat, by default the one in turn, check the last lay. Whoever was wrong takes the pile."""
    if not state.pile:
        raise Refused(Reason.NOTHING_TO_CHECK)
    checker, lay = state.turn if seat is None else seat, state.pile[-1]
    if checker == lay.seat:
        raise Refused(Reason.OWN_LAY)
    shown = Event("checked", checker, lay.seat, lay.cards, flights=_turned_over(lay.cards))
    verdict = _verdict(lay, state.top, checker)
    if verdict.kind == "cheated":
        return _take_pile(state, lay.seat, shown, verdict)
    if not state.rules.moving_target:
        return _take_pile(state, checker, shown, verdict)
    card = lay.cards[0]
    moved = Event("new-top", cards=(card, state.top), flights=(Flight(PILE, TOP, card),))
    state = replace(state, top=card, retired=(*state.retired, state.top), pile=state.pile[:-1])
    return _take_pile(state, checker, shown, verdict, moved)


def check_at_once(state: State) -> Step[State]:
    """The check of a last card or of the game's last move, at which nobody is the checker."""
    lay = state.pile[-1]
    occasion = "last-move" if state.hands[lay.seat] else "last-card"
    shown = Event("shown", lay.seat, cards=lay.cards, word=occasion, flights=_turned_over(lay.cards))
    verdict = _verdict(lay, state.top, None)
    if verdict.kind == "cheated":
        return _take_pile(state, lay.seat, shown, verdict)
    return state, (shown, verdict)


def _turned_over(cards: Cards) -> tuple[Flight, ...]:
    return tuple(Flight(PILE, PILE, card) for card in cards)


def _verdict(lay: Lay, top: Card, checker: Seat | None) -> Event:
    if len(lay.cards) > 1:
        return Event("cheated", lay.seat, checker, count=len(lay.cards), word="podklad")
    return Event("honest" if matches(lay.cards[0], top) else "cheated", lay.seat, checker, count=1)


def _take_pile(state: State, seat: Seat, *events: Event) -> Step[State]:
    cards = state.pile_cards
    if not cards:
        return state, events
    flights = (Flight(PILE, hand_place(seat)),) * len(cards)
    took = Event("took", seat, count=len(cards), flights=flights, secret=Secret(seat, cards))
    hands = replaced(state.hands, seat, state.hands[seat] + cards)
    return replace(state, hands=hands, pile=()), (*events, took)
