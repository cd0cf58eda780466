"""Hard: it counts the cards, reads the others' hands and habits, and weighs each move by its odds."""

from collections.abc import Mapping
from random import Random

from core.engine.events import Event
from core.engine.game import Manner
from core.engine.seats import Seat
from core.engine.stock import can_draw
from core.engine.weighing import Weights, mix, weigh
from core.games.makao.computer import weights as fitted
from core.games.makao.computer.appraisal import Appraisal
from core.games.makao.computer.choices import choices
from core.games.makao.computer.memory import Memory
from core.games.makao.computer.player import Player
from core.games.makao.computer.plays import no_play
from core.games.makao.computer.traits import Situation, Traits, situation_of
from core.games.makao.moves import Move, Play
from core.games.makao.view import View

CLOSE = 0.3
"""Between moves whose scores are this close it chooses by chance, so that they give less away."""
PATIENCE = 30
"""After so many waits it lays whenever it can. No rule ends a game in which everybody holds back."""

WEIGHTS = Weights(Traits._fields, fitted.WEIGHTS)
_IN_MANNER = {
    Manner.BOLD: WEIGHTS.leaning({"penalties": -0.7, "kings": -0.7, "fours": -0.7, "waiting": -0.7}),
    Manner.WARY: WEIGHTS.leaning({"penalties": 0.7, "kings": 0.7, "fours": 0.7, "cards_risked": -0.2}),
    Manner.SUSPICIOUS: WEIGHTS.leaning({"blocked": 1, "blocked_near": 2, "hit_near": 3}),
}


class Hard(Player):
    """The computer player of the hard level."""

    def __init__(
        self,
        seat: Seat,
        manner: Manner | None = None,
        *,
        weights: Weights = WEIGHTS,
        usual: Mapping[str, float] = fitted.USUAL,
    ) -> None:
        super().__init__(seat, manner)
        self._weights = _IN_MANNER[manner] if manner else weights
        self._memory = Memory(usual)

    def notice(self, event: Event) -> None:
        super().notice(event)
        self._memory.notice(event)

    def _take_turn(self, view: View, random: Random) -> Move:
        plays = choices(view)
        if not plays:
            return no_play(view)
        if last := next((play for play in plays if len(play.cards) == len(view.hand)), None):
            return last
        return self._pick(self._options(view, plays), situation_of(view, self._seat), random)

    def _options(self, view: View, plays: list[Play]) -> dict[Move, Traits]:
        appraisal = Appraisal(view, self._seat, self._memory)
        # With nothing to draw, waiting could stall the game and so hand it to a shorter hand.
        waiting = [no_play(view)] if can_draw(view.deck, view.pile) and self._waits < PATIENCE else []
        return {move: appraisal.of(move) for move in (*plays, *waiting)}

    def _scores(self, options: Mapping[Move, Traits], situation: Situation) -> dict[Move, float]:
        weights = self._weights.at(situation)
        return {move: weigh(weights, traits) for move, traits in options.items()}

    def _pick(self, options: Mapping[Move, Traits], situation: Situation, random: Random) -> Move:
        return mix(self._scores(options, situation), CLOSE, random)
