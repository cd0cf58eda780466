"""Hard: it counts the cards, remembers who lacked what, and weighs each move by its odds."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from core.engine.events import Event
from core.engine.seats import Seat
from core.engine.stock import can_draw
from core.games.makao.computer.player import Player
from core.games.makao.computer.plays import no_play, plays, rivals, top_after
from core.games.makao.moves import Move, Play
from core.games.makao.values import asks_of
from core.games.makao.view import View
from league.makao.released.appraisal import Appraisal
from league.makao.released.memory import Memory
from league.makao.released.traits import CROWD, DUEL, Traits


class Hard(Player):
    """The computer player of the hard level."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._memory = Memory()

    def notice(self, event: Event) -> None:
        super().notice(event)
        self._memory.notice(event)

    def _take_turn(self, view: View, random: Random) -> Move:
        choices = list(with_every_ask(view))
        if not choices:
            return no_play(view)
        if last := next((play for play in choices if len(play.cards) == len(view.hand)), None):
            return last
        traits, weights = self._traits(view, choices), self._weights(view)
        return max(traits, key=lambda move: weights.weigh(traits[move]))

    def _traits(self, view: View, choices: list[Play]) -> dict[Move, Traits]:
        appraisal = Appraisal(view, self._seat, self._memory)
        traits: dict[Move, Traits] = {play: appraisal.of_play(play) for play in choices}
        # With nothing to draw, waiting could stall the game and so hand it to a shorter hand.
        if can_draw(view.deck, view.pile):
            traits[no_play(view)] = appraisal.of_waiting()
        return traits

    def _weights(self, view: View) -> Traits:
        return DUEL if len(rivals(view, self._seat)) == 1 else CROWD


def with_every_ask(view: View) -> Iterator[Play]:
    for play in plays(view):
        yield from (replace(play, ask=ask) for ask in (*asks_of(top_after(play)), ""))
