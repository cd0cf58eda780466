"""The legal moves of a seat, worked out from its view alone."""

from core.engine.offers import Offer
from core.games.oszust.view import View


def offers(view: View) -> tuple[Offer, ...]:
    if view.seat is None:
        return ()
    plays = (Offer("play", view.hand, 1, most_cards(view)),) if view.seat == view.turn else ()
    return (*plays, Offer("check")) if may_check(view) else plays


def may_check(view: View) -> bool:
    """Whether the seat may check the last lay."""
    if view.seat is None or view.last_laid_by in (None, view.seat):
        return False
    return view.seat == view.turn or view.rules.anybody_checks


def most_cards(view: View) -> int:
    """How many cards the seat may lay in one move."""
    return max(1, min(view.rules.podklad, len(view.hand) - 1))
