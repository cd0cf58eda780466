"""Hard: it counts the cards, reads the others' moves, sets up its own throws and plays to the score."""

from enum import StrEnum
from math import exp
from random import Random

from core.engine.cards import Card
from core.engine.events import Event
from core.engine.seats import Seat, Slot
from core.engine.stock import can_draw
from core.games.kabu.computer.clues import Clues
from core.games.kabu.computer.player import Known, Player, offered
from core.games.kabu.moves import Discard, Done, Draw, Kabu, Keep, Look, Move, Swap, Take
from core.games.kabu.view import View
from league.kabu.released.appraisal import Appraisal

# A call pays once another lap would help the rivals more than the caller.
RIVALS_SHED = 0.3
CALL_MARGIN = 1.0
FIFTH_CARD = 4.0
HAND_UNCERTAINTY = 3.0
SAFE_LEAD = 20
LAPS_OF_HOPE = 10


class Cause(StrEnum):
    """Why it calls."""

    LAP_HELPS_RIVALS = "lap-helps-rivals"
    LONG_ROUND = "long-round"
    SAFE_LEAD = "safe-lead"
    SHRINKING_LEAD = "shrinking-lead"


class Hard(Player):
    """The computer player of the hard level."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._clues = Clues()
        self._laps = 0

    def notice(self, event: Event) -> None:
        super().notice(event)
        self._clues.notice(event)
        if event.kind == "dealt":
            self._laps = 0
        elif event.kind in ("drew", "took"):
            self._laps += event.seat == self._seat

    def _appraise(self, view: View, known: Known) -> Appraisal:
        return Appraisal(view, self._seat, known, self._clues)

    def _throw(self, view: View, known: Known, matching: list[Slot]) -> Slot | None:
        winner = view.race.winner
        if winner is not None and winner != self._seat:
            return self._shield(view, matching, winner)
        if winner is not None and view.rules.late_cards:
            claimed = (slot for slot in view.race.marked if slot not in known and slot.seat != self._seat)
            matching = [*matching, *(slot for slot in claimed if self._believes(slot))]
        if not matching:
            return None
        gain = self._appraise(view, known).throwing
        wanted = [slot for slot in offered(view, "throw") if slot in matching and gain(slot) > 0]
        return max(wanted, key=gain, default=None)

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
        gain, move = self._best_start(view, appraisal)
        return Kabu() if view.caller is None and self._cause_to_call(view, appraisal, gain) else move

    def _best_start(self, view: View, appraisal: Appraisal) -> tuple[float, Move]:
        """The better of drawing and taking, with its gain."""
        options: list[tuple[float, Move]] = []
        if can_draw(view.deck, view.pile):
            options.append((appraisal.drawing(), Draw()))
        gain, slot = appraisal.best_place(view.top) if view.top else (0, None)
        if slot:
            options.append((gain, Take(slot.number)))
        return max(options, key=lambda option: option[0], default=(0, Kabu()))

    def _cause_to_call(self, view: View, appraisal: Appraisal, gain: float) -> Cause | None:
        """Why to end the round, if at all, rather than make a move that gains this much."""
        own = appraisal.hands[self._seat]
        rivals = {rival: (1 - RIVALS_SHED) * appraisal.hands[rival] for rival in appraisal.rivalry}
        their_gain = sum(RIVALS_SHED * appraisal.rivalry[rival] * hand for rival, hand in rivals.items())
        if view.round < view.rules.rounds:
            failing = 1 / (1 + exp((min(rivals.values()) - own) / HAND_UNCERTAINTY))
            if their_gain - gain > FIFTH_CARD * failing + CALL_MARGIN:
                return Cause.LAP_HELPS_RIVALS
            return Cause.LONG_ROUND if self._laps >= LAPS_OF_HOPE and own <= min(rivals.values()) else None
        lead = (
            min(view.totals[rival] + hand for rival, hand in rivals.items()) - view.totals[self._seat] - own
        )
        if lead <= 0:
            return None
        if lead >= SAFE_LEAD:
            return Cause.SAFE_LEAD
        if their_gain - gain > CALL_MARGIN:
            return Cause.SHRINKING_LEAD
        return Cause.LONG_ROUND if self._laps >= LAPS_OF_HOPE else None

    def _place(self, view: View, known: Known, drawn: Card, random: Random) -> Move:
        appraisal = self._appraise(view, known)
        gain, slot = appraisal.best_place(drawn)
        return Keep(slot.number) if slot and gain > appraisal.discarding(drawn) else Discard()

    def _use_power(self, view: View, known: Known, random: Random) -> Move:
        appraisal = self._appraise(view, known)
        may_swap = view.power is not None and view.power.swaps
        if unknown := [slot for slot in offered(view, "look") if slot not in known]:
            own = [slot for slot in unknown if slot.seat == self._seat]
            theirs = [slot for slot in unknown if slot.seat != self._seat]
            if own and not (theirs and view.looks_taken):
                return Look(max(own, key=appraisal.worth.__getitem__))
            # The closest rival's best card is the one to swap for, and the one that will stay to be thrown.
            return Look(min(theirs, key=lambda slot: (-appraisal.rivalry[slot.seat], appraisal.worth[slot])))
        _, pair = appraisal.best_swap
        return Swap(*pair) if pair and may_swap else Done()
