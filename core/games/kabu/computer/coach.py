"""The coach: the hard computer, with its reasons.

It goes by every card that its seat has seen, but it speaks of slots and never of faces or of their points.
Remembering those is the game.
"""

from collections import defaultdict
from random import Random

from msgspec.structs import replace

from core.engine.cards import Card, rank_of
from core.engine.events import Event
from core.engine.seats import Slot
from core.engine.stock import can_draw
from core.engine.teaching.coach import Advice, Verdict, weightiest
from core.games.kabu.computer.appraisal import Appraisal
from core.games.kabu.computer.hard import Hard
from core.games.kabu.computer.player import Known, offered
from core.games.kabu.moves import Discard, Done, Draw, Kabu, Keep, Look, Move, Peek, Ready, Swap, Take, Throw
from core.games.kabu.values import points_of
from core.games.kabu.view import View

AS_GOOD = 0.5
"""Moves whose gains are within this many points are about even."""


class Coach(Hard):
    """Says what the hard computer does, and why."""

    def advise(self, view: View, made: Move | None = None) -> Advice:
        move, known = self.choose(view, Random(0)), self._memory.recall(view)
        advice = Advice(move, (self._step(view, move),), self._reason(view, known, move))
        if made is None:
            return advice
        if mistake := self._mistake(view, known, move, made):
            return replace(advice, verdict=Verdict.MISTAKE, mistake=mistake)
        return replace(advice, verdict=self._verdict(view, known, move, made))

    def _step(self, view: View, move: Move | None) -> Event:
        seat = self._seat
        match move:
            case Peek(numbers):
                slots = tuple(Slot(seat, number) for number in numbers)
                return Event("do-peek", seat, slots=slots, count=len(slots))
            case Keep(number) | Take(number):
                return Event("do-keep" if isinstance(move, Keep) else "do-take", slots=(Slot(seat, number),))
            case Look(slot):
                return Event("do-look", seat, slots=(slot,))
            case Throw(slot):
                return Event("do-reach" if self._is_race_lost(view) else "do-throw", seat, slots=(slot,))
            case Swap(one, other):
                slots = (other, one) if other.seat == seat else (one, other)
                return Event("do-swap", seat, slots=slots)
        return Event(_BARE_STEPS[move])

    def _reason(self, view: View, known: Known, move: Move | None) -> Event:
        if isinstance(move, Peek | Ready):
            return Event("why-any-cards" if isinstance(move, Peek) else "why-nothing-to-choose")
        appraisal = self._appraise(view, known)
        match move:
            case Draw():
                return Event("why-deck-better" if view.top else "why-pile-empty")
            case Take(number) if view.top:
                reasons = self._for_placing(appraisal, known, view.top, Slot(self._seat, number))
                if not can_draw(view.deck, view.pile):
                    return Event("why-deck-empty")
                return weightiest(reasons | {Event("why-deck-worse"): -appraisal.drawing()})
            case Keep(number) if view.drawn:
                reasons = self._for_placing(appraisal, known, view.drawn, Slot(self._seat, number))
                return weightiest(reasons | {Event("why-no-gift"): -appraisal.discarding(view.drawn)})
            case Discard() if view.drawn:
                return self._why_discard(view, appraisal, view.drawn)
            case Kabu():
                cause = self._cause_to_call(view, appraisal, self._best_start(view, appraisal)[0])
                return Event(f"why-call-{cause}" if cause else "why-nothing-to-choose")
            case Look(slot):
                own = slot.seat == self._seat
                return Event("why-look-own") if own else Event("why-look-rival", other=slot.seat)
            case Swap(one, other):
                return self._why_swap(appraisal, one, other)
            case Done():
                return Event("why-no-good-swap" if offered(view, "swap") else "why-nothing-to-see")
            case Throw(slot):
                return self._why_throw(view, known, slot)
        if self._is_race_lost(view):
            return Event("why-race-lost")
        return Event("why-throw-gains-nothing" if _matching(view, known) else "why-no-known-match")

    def _for_placing(self, appraisal: Appraisal, known: Known, card: Card, slot: Slot) -> dict[Event, float]:
        """The parts of what it gains by putting this card in a slot."""
        lower = "why-lower" if slot in known else "why-likely-lower"
        return {
            Event(lower): appraisal.worth[slot] - points_of(card),
            Event("why-known-card"): appraisal.burden(slot) - appraisal.worth[slot],
            Event("why-sets-up-throw"): appraisal.laying_open(known[slot], slot) if slot in known else 0,
            Event("why-pair"): appraisal.pairing(card, slot),
        }

    def _why_discard(self, view: View, appraisal: Appraisal, drawn: Card) -> Event:
        race = appraisal.laying_open(drawn)
        reasons = {
            Event("why-no-gain"): -appraisal.best_place(drawn)[0],
            Event("why-discard-to-throw"): race,
        }
        if view.power:
            power = Event("why-power", word="swap" if view.power.swaps else "look")
            reasons[power] = appraisal.discarding(drawn) - race
        return weightiest(reasons)

    def _why_swap(self, appraisal: Appraisal, one: Slot, other: Slot) -> Event:
        reasons: defaultdict[Event, float] = defaultdict(float)
        for slot, source in ((one, other), (other, one)):
            rise = appraisal.worth[source] - appraisal.worth[slot]
            if slot.seat == self._seat:
                reason = Event("why-swap-lower" if rise < 0 else "why-known-card")
            elif rise > 0 and source.seat == self._seat:
                reason = Event("why-swap-lower")
            else:
                reason = Event("why-swap-harms" if rise > 0 else "why-swap-blinds", other=slot.seat)
            reasons[reason] += appraisal.receiving(slot, source)
        return weightiest(reasons)

    def _why_throw(self, view: View, known: Known, slot: Slot) -> Event:
        if self._is_race_lost(view):
            return Event("why-shield", other=view.race.winner)
        if slot.seat == self._seat:
            return Event("why-throw-own")
        return Event("why-throw-theirs" if slot in known else "why-throw-reached", other=slot.seat)

    def _is_race_lost(self, view: View) -> bool:
        return view.race.winner not in (None, self._seat)

    def _mistake(self, view: View, known: Known, move: Move | None, made: Move) -> Event | None:
        if isinstance(move, Peek) and isinstance(made, Ready):
            return Event("mistake-no-peek")
        # A reach after the race is lost costs nothing, and may be a bluff.
        if isinstance(made, Throw) and made.slot in known and not self._is_race_lost(view):
            return None if made.slot in _matching(view, known) else Event("mistake-known-miss")
        return None

    def _verdict(self, view: View, known: Known, move: Move | None, made: Move) -> Verdict:
        if made == move or (isinstance(made, Swap) and Swap(made.other, made.one) == move):
            return Verdict.SAME
        return Verdict.AS_GOOD if self._are_even(view, known, move, made) else Verdict.OTHER

    def _are_even(self, view: View, known: Known, move: Move | None, made: Move) -> bool:
        appraisal = self._appraise(view, known)
        match move, made:
            case Peek(), Peek():
                return True
            case Look(best), Look(slot):
                is_alike = abs(appraisal.worth[slot] - appraisal.worth[best]) <= AS_GOOD
                return is_alike and slot.seat == best.seat and slot not in known
            case Throw(), Throw(slot):
                # The winner of a race throws on, so the order does not matter.
                is_hit = slot in _matching(view, known) and not self._is_race_lost(view)
                return is_hit and appraisal.throwing(slot) > 0
        best_gain, gain = (self._gain(view, appraisal, each) for each in (move, made))
        return best_gain is not None and gain is not None and abs(best_gain - gain) <= AS_GOOD

    def _gain(self, view: View, appraisal: Appraisal, move: Move | None) -> float | None:
        """What a move of a turn is worth, if the computer has a figure for it."""
        match move:
            case Draw():
                return appraisal.drawing()
            case Take(number) if view.top:
                return appraisal.placing(view.top, Slot(self._seat, number))
            case Keep(number) if view.drawn:
                return appraisal.placing(view.drawn, Slot(self._seat, number))
            case Discard() if view.drawn:
                return appraisal.discarding(view.drawn)
            case Swap(one, other) if one.seat != other.seat:
                return appraisal.swapping(one, other)
            case Done():
                return 0
        return None


_BARE_STEPS: dict[Move | None, str] = {
    Ready(): "do-ready",
    Draw(): "do-draw",
    Discard(): "do-discard",
    Done(): "do-done",
    Kabu(): "do-call",
    None: "do-wait",
}


def _matching(view: View, known: Known) -> list[Slot]:
    """The slots that are known to hold the top card's rank."""
    return [slot for slot, card in known.items() if view.top and rank_of(card) == rank_of(view.top)]
