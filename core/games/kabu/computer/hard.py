"""Hard: it counts the cards, reads the others' moves and habits, sets up throws and plays to the score."""

from collections.abc import Mapping, Sequence
from random import Random

from core.engine.cards import Card
from core.engine.events import Event
from core.engine.game import Manner
from core.engine.seats import Seat, Slot
from core.engine.stock import can_draw
from core.engine.weighing import Weights, mix
from core.games.kabu.computer import weights as fitted
from core.games.kabu.computer.appraisal import Appraisal
from core.games.kabu.computer.clues import Clues
from core.games.kabu.computer.habits import Habits
from core.games.kabu.computer.outlook import Outlook
from core.games.kabu.computer.player import Known, Player, offered
from core.games.kabu.computer.races import Races
from core.games.kabu.computer.traits import Traits, situation_of
from core.games.kabu.moves import Discard, Done, Draw, Kabu, Keep, Look, Move, Take
from core.games.kabu.values import points_of
from core.games.kabu.view import View

CLOSE = 0.2
"""Between moves whose scores are this close it chooses by chance, so that they give less away."""

WEIGHTS = Weights(Traits._fields, fitted.WEIGHTS, least={"points_shed": 0.2})
"""Early in a round at a big table points hardly count, and the fit may even prefer the higher card."""
_IN_MANNER = {
    Manner.BOLD: WEIGHTS.leaning({"calling": 3}),
    Manner.WARY: WEIGHTS.leaning({"calling": -3}),
    Manner.SUSPICIOUS: WEIGHTS.leaning({"rival_power": 3, "look_own": -2, "swapping": 2}),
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
        self._clues = Clues()
        self._habits = Habits(usual, self._memory, self._clues)
        self._laps = 0

    def notice(self, event: Event) -> None:
        super().notice(event)
        self._clues.notice(event)
        self._habits.notice(event, self._seat)
        if event.kind == "dealt":
            self._laps = 0
        elif event.kind in ("drew", "took"):
            self._laps += event.seat == self._seat

    def _outlook(self, view: View, known: Known) -> Outlook:
        return Outlook(view, self._seat, known, self._clues, self._habits)

    def _appraise(self, view: View, known: Known) -> Appraisal:
        outlook = self._outlook(view, known)
        return Appraisal(outlook, self._weights.at(situation_of(outlook)), self._laps)

    def _pick(self, appraisal: Appraisal, moves: Sequence[Move], random: Random) -> Move:
        scores = {move: appraisal.score(appraisal.of(move)) for move in moves}
        return mix(scores, CLOSE, random)

    def _throw(self, view: View, known: Known, matching: list[Slot]) -> Slot | None:
        winner = view.race.winner
        if winner is not None and winner != self._seat:
            return self._shield(view, matching, winner)
        if winner is not None and view.rules.late_cards:
            claimed = (slot for slot in view.race.marked if slot not in known and slot.seat != self._seat)
            matching = [*matching, *(slot for slot in claimed if self._believes(slot))]
        if not matching:
            return None
        wanted = [
            slot for slot in offered(view, "throw") if slot in matching and self._pays(view, known, slot)
        ]
        # A rival's card goes first, before its owner can reach for it.
        return min(wanted, key=lambda slot: slot.seat == self._seat, default=None)

    def _pays(self, view: View, known: Known, slot: Slot) -> bool:
        """Whether a throw gains. Until a call, two unknown cards are worse to hold than any known one."""
        if slot.seat == self._seat:
            return points_of(known[slot]) >= 0
        return view.caller is None or Races(self._outlook(view, known)).throwing(slot) > 0

    def _believes(self, reached: Slot) -> bool:
        return reached.seat in self._clues.about(reached).seen_by and not self._clues.bluffs[reached.seat]

    def _shield(self, view: View, matching: list[Slot], winner: Seat) -> Slot | None:
        """The card to reach for, so that the race's winner cannot throw it, where late cards are safe."""
        exposed = [slot for slot in matching if winner in self._clues.about(slot).seen_by]
        if view.rules.late_cards or not exposed:
            return None
        return next((slot for slot in offered(view, "throw") if slot in exposed), None)

    def _begin(self, view: View, known: Known, random: Random) -> Move:
        appraisal = self._appraise(view, known)
        moves: list[Move] = [Draw()] if can_draw(view.deck, view.pile) else []
        if view.top:
            moves += [Take(slot.number) for slot in appraisal.unlike(appraisal.own)]
        if view.caller is None:
            moves.append(Kabu())
        return self._pick(appraisal, moves, random)

    def _place(self, view: View, known: Known, drawn: Card, random: Random) -> Move:
        appraisal = self._appraise(view, known)
        keeps = (Keep(slot.number) for slot in appraisal.unlike(appraisal.own))
        return self._pick(appraisal, [Discard(), *keeps], random)

    def _use_power(self, view: View, known: Known, random: Random) -> Move:
        unknown = [slot for slot in offered(view, "look") if slot not in known]
        if not unknown and not (view.power and view.power.swaps):
            return Done()
        appraisal = self._appraise(view, known)
        looks: list[Move] = [Look(slot) for slot in appraisal.unlike(unknown)]
        return self._pick(appraisal, looks or [Done(), *appraisal.swaps()], random)
