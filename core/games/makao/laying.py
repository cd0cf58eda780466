"""Laying cards: whether a play is legal, and what it sets off."""

from msgspec.structs import replace

from core.engine.cards import JOKER, Card, rank_of, without
from core.engine.chance import Chance
from core.engine.errors import Refused
from core.engine.events import PILE, Event, Flight, hand_place
from core.engine.game import Step
from core.engine.seats import Seat, replaced
from core.games.makao import calls, course, effects
from core.games.makao.answers import answers, misfit
from core.games.makao.moves import Play
from core.games.makao.reasons import Reason
from core.games.makao.state import State
from core.games.makao.values import ACE, GO_ALONE, JACK, asks_of

_BAD_ASKS = {JACK: Reason.ASK_PLAIN_RANK, ACE: Reason.ASK_SUIT}


def play(state: State, move: Play, chance: Chance) -> Step[State]:
    """Lay cards for the seat in turn. Raises `Refused`."""
    seat = state.turn
    hand = without(state.hands[seat], move.cards)
    _require_one_move(state, move)
    _require_fit(state, move.named or move.cards[0], move.ask)
    if move.makao and len(hand) != 1:
        raise Refused(Reason.CALL_AT_ONE)

    laid = replace(
        state,
        hands=replaced(state.hands, seat, hand),
        pile=state.pile + move.cards,
        named=move.named,
        idle=(),
    )
    laid, called = calls.after_laying(laid, seat, move.makao)
    events = (*called, _laid(seat, move))
    if not hand:
        laid = replace(laid, finished=(*laid.finished, seat))
        events = (*events, Event("went-out", seat, count=len(laid.finished)))
        if not laid.rules.places or len(laid.still_in) == 1:
            return course.finish(laid, *events)
    outcome = effects.set_off(state, laid, move, chance)
    return course.give_turn(outcome.state, outcome.next_seat, *events, *outcome.events)


def _require_one_move(state: State, move: Play) -> None:
    first, *others = move.cards
    if state.has_drawn and move.cards != (state.drawn,):
        raise Refused(Reason.ONLY_DRAWN)
    if others and not state.rules.several:
        raise Refused(Reason.ONE_CARD)
    if others and not GO_ALONE.isdisjoint(move.cards):
        raise Refused(Reason.GOES_ALONE)
    if any(rank_of(card) != rank_of(first) for card in others):
        raise Refused(Reason.ONE_RANK)
    if (move.named or first) == JOKER:
        raise Refused(Reason.NAME_JOKER)


def _require_fit(state: State, card: Card, ask: str) -> None:
    if not answers(state).admit(card):
        raise misfit(state, card)
    if ask and ask not in asks_of(card):
        raise Refused(_BAD_ASKS.get(rank_of(card), Reason.CANNOT_ASK))


def _laid(seat: Seat, move: Play) -> Event:
    flights = tuple(Flight(hand_place(seat), PILE, card) for card in move.cards)
    if move.named:
        return Event("laid", seat, cards=(JOKER, move.named), word="joker", flights=flights)
    return Event("laid", seat, cards=move.cards, flights=flights)
