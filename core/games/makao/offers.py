"""The legal moves of a seat, worked out from its view alone."""

from collections.abc import Sequence
from functools import cache

from core.engine.cards import JOKER, STANDARD_DECK, Card, Cards, rank_of, without
from core.engine.offers import Offer
from core.engine.seats import letter
from core.games.makao.answers import Answers
from core.games.makao.moves import write_ending
from core.games.makao.state import Effect
from core.games.makao.values import GO_ALONE, asks_of
from core.games.makao.view import View


def offers(view: View) -> tuple[Offer, ...]:
    found: list[Offer] = []
    if view.seat is not None and view.seat == view.turn:
        for card in playable(view):
            found.extend(_plays(view, card))
        found.append(Offer("pass" if must_pass(view) else "draw"))
    if view.may_call_late:
        found.append(Offer("makao"))
    if view.catchable:
        found.append(Offer("catch", tuple(map(letter, view.catchable)), 1, 1))
    return tuple(found)


def must_pass(view: View) -> bool:
    """Whether a turn with no card laid goes on with `pass`, rather than with `draw`."""
    return view.has_drawn or (view.live is not None and view.live.effect is Effect.LOST_TURNS)


def playable(view: View) -> Cards:
    """The different cards that the seat in turn may lay first."""
    held = (view.drawn,) if view.has_drawn else dict.fromkeys(view.hand)
    fitting = _fitting(view.answers)
    return tuple([card for card in held if card and card in fitting])


def companions(view: View, first: Card) -> Cards:
    """The cards that may follow this one in the same move."""
    if not view.rules.several or view.has_drawn or first in GO_ALONE:
        return ()
    rank = rank_of(first)
    return without(
        tuple(card for card in view.hand if rank_of(card) == rank and card not in GO_ALONE), [first]
    )


@cache
def joker_names(answers: Answers) -> Cards:
    return tuple(filter(answers.admit, STANDARD_DECK))


@cache
def _fitting(answers: Answers) -> frozenset[Card]:
    return frozenset((JOKER, *joker_names(answers)))


def _plays(view: View, first: Card) -> Sequence[Offer]:
    others, leaving_one = companions(view, first), len(view.hand) - 2
    if not others:
        return _alone(first, view.answers if first == JOKER else None, leaving_one == 0)
    head = f"play {first}"
    if leaving_one > len(others):
        return [Offer(head, others, 0, len(others), _endings(first, False))]
    return [
        Offer(head, others if count else (), count, count, _endings(first, count == leaving_one))
        for count in range(len(others) + 1)
    ]


@cache
def _alone(card: Card, named_from: Answers | None, may_call: bool) -> tuple[Offer]:
    """The offer of laying one card by itself. A joker may stand for any card that `named_from` admits."""
    if named_from is None:
        return (Offer(f"play {card}", endings=_endings(card, may_call)),)
    endings = (
        ending for name in joker_names(named_from) for ending in _endings(name, may_call, by_joker=True)
    )
    return (Offer(f"play {card}", endings=tuple(endings)),)


@cache
def _endings(card: Card, may_call: bool, by_joker: bool = False) -> tuple[str, ...]:
    calls = (False, True) if may_call else (False,)
    named = card if by_joker else None
    return tuple(write_ending(named, ask, call) for ask in ("", *asks_of(card)) for call in calls)
