"""The random player: it picks a kind of move evenly, calls one turn in ten and never throws."""

from random import Random

from core.engine.events import Event
from core.engine.seats import Seat
from core.games.kabu.moves import Kabu, Move, read_move
from core.games.kabu.offers import offers
from core.games.kabu.state import IN_A_TURN
from core.games.kabu.view import View

CALLING = 1 / 10


class Baseline:
    """The random player that the levels are measured against."""

    def __init__(self, seat: Seat) -> None:
        self._seat = seat

    def notice(self, event: Event) -> None:
        """Ignore the event, since this player has no memory."""

    def choose(self, view: View, random: Random) -> Move | None:
        if view.phase in IN_A_TURN and view.turn != self._seat:
            return None
        offered = {offer.verb: offer for offer in offers(view) if offer.verb != "throw"}
        if offered.pop("kabu", None) and (not offered or random.random() < CALLING):
            return Kabu()
        if not offered:
            return None
        return read_move(random.choice(list(offered.values())).any_move(random).split())
