"""The legal moves of a seat, worked out from its view alone."""

from core.engine.offers import Offer
from core.games.oszust.view import View


def offers(view: View) -> tuple[Offer, ...]:
    if view.seat is None or view.seat != view.turn:
        return ()
    play = Offer("play", view.hand, 1, most_cards(view))
    return (play,) if view.last_laid_by is None else (play, Offer("check"))


def most_cards(view: View) -> int:
    """How many cards the seat may lay in one move."""
    return max(1, min(view.rules.podklad, len(view.hand) - 1))
