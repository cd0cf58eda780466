"""Advice: what the hard computer would do in a seat, knowing only what that seat knew, and why."""

from collections.abc import Iterable
from typing import Any

from core.engine.events import Event
from core.engine.game import AnyGame
from core.engine.offers import Offer
from core.engine.seats import Seat
from core.engine.teaching.coach import Advice

__all__ = ["Advice", "advise"]


def advise(game: AnyGame, state: Any, seat: Seat, events: Iterable[Event], made: Any = None) -> Advice | None:
    """The advice for a seat, after all of these events. The same question always gets the same answer.

    With `made`, the move that the seat really made from this state, the advice has a verdict on it.
    There is no advice if the seat has no legal move, if `made` was its only one, or if the game has no coach.
    """
    view = game.view(state, seat)
    offers = game.offers(view)
    if game.coach is None or not offers or (made is not None and _is_one_move(offers)):
        return None
    coach = game.coach(seat)
    for event in events:
        coach.notice(event.seen_by(seat))
    return coach.advise(view, made)


def _is_one_move(offers: tuple[Offer, ...]) -> bool:
    first = offers[0]
    return len(offers) == len(first.endings) == 1 and len(first.choices) == first.least
