"""The coach: the hard computer, with its reasons.

It goes by every card that its seat has seen, but it speaks of slots and never of faces or of their points.
Remembering those is the game.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from core.engine.cards import rank_of
from core.engine.events import Event
from core.engine.seats import Slot
from core.engine.stock import can_draw
from core.engine.teaching.coach import Advice, Verdict, weightiest
from core.games.kabu.computer.appraisal import Appraisal
from core.games.kabu.computer.hard import Hard
from core.games.kabu.computer.player import Known, offered
from core.games.kabu.computer.traits import Found
from core.games.kabu.moves import Discard, Done, Draw, Kabu, Keep, Look, Move, Peek, Ready, Swap, Take, Throw
from core.games.kabu.view import View

AS_GOOD = 0.5
"""Scores this close are about even."""
SAFE = 0.8
"""The chance of winning from which a lead is called safe."""

_THROWING = ("thrown_points", "thrown_cards", "fines", "fined_cards")
_GAINING = ("points_shed", "cards_learnt", "pair", *_THROWING)
_HELPING = ("gift", "low_gift", "rival_throws", "hidden_throws", "caught_out")
_POWERS = ("own_power", "rival_power", "swap_power", "swap_looks", "swap_looks_worst")
_SWAPPING = ("swapping", "points_shed", "cards_learnt", "harm", "blinds", "targets")
_RIVALS_HANDS = ("call_rival_points", "call_rival_cards", "call_rival_unknown", "call_targets")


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

    def _pick(self, appraisal: Appraisal, moves: Sequence[Move], random: Random) -> Move:
        return max(moves, key=lambda move: appraisal.score(appraisal.of(move)))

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
            case Take(number):
                if not can_draw(view.deck, view.pile):
                    return Event("why-deck-empty")
                reasons = self._for_placing(appraisal, move, Slot(self._seat, number))
                return _chief(reasons | {Event("why-deck-worse"): -appraisal.score(appraisal.of(Draw()))})
            case Keep(number):
                reasons = self._for_placing(appraisal, move, Slot(self._seat, number))
                helping = _part(appraisal, appraisal.of(Discard()), _HELPING)
                return _chief(reasons | {Event("why-no-gift"): -helping})
            case Discard():
                return self._why_discard(view, appraisal)
            case Kabu():
                return self._why_call(view, appraisal)
            case Look(slot):
                return self._why_look(view, appraisal, slot)
            case Swap(one, other):
                return self._why_swap(appraisal, one, other)
            case Done():
                return Event("why-no-good-swap" if offered(view, "swap") else "why-nothing-to-see")
            case Throw(slot):
                return self._why_throw(view, known, slot)
        if self._is_race_lost(view):
            return Event("why-race-lost")
        return Event("why-throw-gains-nothing" if _matching(view, known) else "why-no-known-match")

    def _for_placing(self, appraisal: Appraisal, move: Move, slot: Slot) -> dict[Event, float]:
        """The parts of what it gains by a move that puts a card in this slot."""
        found, lower = (
            appraisal.of(move),
            "why-lower" if slot in appraisal.outlook.known else "why-likely-lower",
        )
        hidden = {trait: min(0, found.get(trait, 0)) for trait in ("low_exposed", "high_exposed")}
        return {
            Event(lower): _part(appraisal, found, ("points_shed",)),
            Event("why-known-card"): _part(appraisal, found, ("cards_learnt",)),
            Event("why-sets-up-throw"): _part(appraisal, found, _THROWING),
            Event("why-pair"): _part(appraisal, found, ("pair",)),
            Event("why-hides"): appraisal.score(hidden) if isinstance(move, Keep) else 0,
        }

    def _why_discard(self, view: View, appraisal: Appraisal) -> Event:
        found = appraisal.of(Discard())
        keeping = [appraisal.of(Keep(slot.number)) for slot in appraisal.own]
        reasons = {Event("why-discard-to-throw"): _part(appraisal, found, _THROWING)}
        if view.power:
            power = Event("why-power", word="swap" if view.power.swaps else "look")
            reasons[power] = _part(appraisal, found, _POWERS + _SWAPPING)
        loss = -max((_part(appraisal, each, _GAINING) for each in keeping), default=0)
        return _chief(reasons | {Event("why-no-gain"): loss})

    def _why_call(self, view: View, appraisal: Appraisal) -> Event:
        outlook, found = appraisal.outlook, appraisal.of(Kabu())
        if not can_draw(view.deck, view.pile) and not view.top:
            return Event("why-nothing-to-choose")
        if view.round < view.rules.rounds:
            is_ahead, lap = outlook.hands[self._seat] <= min(outlook.hands), "why-call-lap-helps-rivals"
        elif found["call_winning"] >= SAFE:
            return Event("why-call-safe-lead")
        elif outlook.lead > 0:
            is_ahead, lap = True, "why-call-shrinking-lead"
        else:
            return Event("why-on-balance")
        return _chief(
            {
                Event(lap): _part(appraisal, found, _RIVALS_HANDS),
                Event("why-call-long-round"): _part(appraisal, found, ("call_laps",))
                * (is_ahead and found["call_laps"] >= 1),
            }
        )

    def _why_look(self, view: View, appraisal: Appraisal, slot: Slot) -> Event:
        outlook = appraisal.outlook
        owners = {each.seat for each in offered(view, "look") if each not in outlook.known} - {self._seat}
        closest = max(map(outlook.rivalry.__getitem__, owners), default=None)
        is_closest = slot.seat in owners and outlook.rivalry[slot.seat] == closest
        return Event("why-look-rival", other=slot.seat) if is_closest else Event("why-look-unknown")

    def _why_swap(self, appraisal: Appraisal, one: Slot, other: Slot) -> Event:
        reasons: defaultdict[Event, float] = defaultdict(float)
        for slot, source in ((one, other), (other, one)):
            harms = Event("why-swap-harms", other=slot.seat)
            sentences = {
                "points_shed": Event("why-swap-lower"),
                "cards_learnt": Event("why-known-card"),
                "harm": Event("why-swap-lower") if source.seat == self._seat else harms,
                "blinds": Event("why-swap-blinds", other=slot.seat),
                "targets": Event("why-swap-target", other=slot.seat),
            }
            for trait, value in appraisal.of_receiving(slot, source).items():
                if trait in sentences and value > 0:
                    reasons[sentences[trait]] += appraisal.score({trait: value})
        return _chief(reasons)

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
        match move, made:
            case Peek(), Peek():
                return True
            case Throw(), Throw(slot):
                # The winner of a race throws on, so the order does not matter.
                is_hit = slot in _matching(view, known) and not self._is_race_lost(view)
                return is_hit and self._pays(view, known, slot)
        if move is None or not (_is_weighed(move, known) and _is_weighed(made, known)):
            return False
        appraisal = self._appraise(view, known)
        lead = appraisal.score(appraisal.of(move)) - appraisal.score(appraisal.of(made))
        return abs(lead) <= AS_GOOD


_BARE_STEPS: dict[Move | None, str] = {
    Ready(): "do-ready",
    Draw(): "do-draw",
    Discard(): "do-discard",
    Done(): "do-done",
    Kabu(): "do-call",
    None: "do-wait",
}


def _part(appraisal: Appraisal, found: Found, traits: Sequence[str]) -> float:
    """What these of a move's traits add to its score."""
    return appraisal.score({trait: found[trait] for trait in traits if trait in found})


def _chief(reasons: Mapping[Event, float]) -> Event:
    """The reason that counts most, if any counts for the move."""
    return weightiest({Event("why-on-balance"): 0, **reasons})


def _is_weighed(move: Move, known: Known) -> bool:
    """Whether the computer has a figure for this move."""
    match move:
        case Look(slot):
            return slot not in known
        case Swap(one, other):
            return one.seat != other.seat
    return isinstance(move, Draw | Take | Keep | Discard | Done | Kabu)


def _matching(view: View, known: Known) -> list[Slot]:
    """The slots that are known to hold the top card's rank."""
    return [slot for slot, card in known.items() if view.top and rank_of(card) == rank_of(view.top)]
