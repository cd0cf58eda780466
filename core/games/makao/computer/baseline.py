"""The random player: it lays a playable card whenever it has one, always says MAKAO and never catches."""

from random import Random

from core.engine.cards import JOKER
from core.engine.events import Event
from core.engine.seats import Seat
from core.games.makao.moves import Draw, Move, Pass, Play
from core.games.makao.offers import joker_names, must_pass, playable
from core.games.makao.values import asks_of
from core.games.makao.view import View


class Baseline:
    """The random player that the levels are measured against."""

    def __init__(self, seat: Seat) -> None:
        self._seat = seat

    def notice(self, event: Event) -> None:
        """Ignore the event, since this player has no memory."""

    def choose(self, view: View, random: Random) -> Move | None:
        if view.turn != self._seat:
            return None
        cards = playable(view)
        if not cards:
            return Pass() if must_pass(view) else Draw()
        card = random.choice(cards)
        named = random.choice(joker_names(view.answers)) if card == JOKER else None
        return Play((card,), named, random.choice(("", *asks_of(named or card))), makao=len(view.hand) == 2)
