"""Normal: it remembers every card that it has seen, and takes the others to be average."""

from functools import partial
from random import Random

from core.engine.cards import Card, rank_of
from core.engine.game import Manner
from core.engine.seats import Slot
from core.engine.stock import can_draw
from core.games.kabu.computer.clues import AVERAGE
from core.games.kabu.computer.player import Known, Player, offered, slots_of
from core.games.kabu.moves import Discard, Done, Draw, Kabu, Keep, Look, Move, Swap, Take
from core.games.kabu.values import points_of
from core.games.kabu.view import View

CALL_AT = 8
TAKE_FOR_A_GAIN_OF = 3
DARING: dict[Manner | None, int] = {Manner.BOLD: 4, Manner.WARY: -3}
"""How many points more than usual a manner calls with."""


def worth(known: Known, slot: Slot) -> float:
    return points_of(known[slot]) if slot in known else AVERAGE


class Normal(Player):
    """The computer player of the normal level."""

    def _throw(self, view: View, known: Known, matching: list[Slot]) -> Slot | None:
        wanted = [slot for slot in matching if slot.seat != self._seat or worth(known, slot) > 0]
        if not wanted or view.race.winner not in (None, self._seat):
            return None
        return next((slot for slot in offered(view, "throw") if slot in wanted), None)

    def _begin(self, view: View, known: Known, random: Random) -> Move:
        totals = [sum(worth(known, slot) for slot in slots_of(view, seat)) for seat in range(len(view.hands))]
        if view.caller is None and self._calls(totals, random):
            return Kabu()
        may_draw = can_draw(view.deck, view.pile)
        if view.top:
            slot, gain = self._best_place(view, known, view.top)
            if slot and (gain >= TAKE_FOR_A_GAIN_OF or not may_draw):
                return Take(slot.number)
        return Draw() if may_draw else Kabu()

    def _calls(self, totals: list[float], random: Random) -> bool:
        return totals[self._seat] <= min(CALL_AT + DARING.get(self._manner, 0), *totals)

    def _place(self, view: View, known: Known, drawn: Card, random: Random) -> Move:
        slot, gain = self._best_place(view, known, drawn)
        return Keep(slot.number) if slot and gain > self._gain_by_throwing(known, drawn) else Discard()

    def _gain_by_throwing(self, known: Known, drawn: Card) -> int:
        """The points that it could throw after this card, if it discarded it."""
        own = (card for slot, card in known.items() if slot.seat == self._seat)
        return sum(max(0, points_of(card)) for card in own if rank_of(card) == rank_of(drawn))

    def _best_place(self, view: View, known: Known, card: Card) -> tuple[Slot | None, float]:
        worst = max(slots_of(view, self._seat), key=partial(worth, known), default=None)
        return worst, worth(known, worst) - points_of(card) if worst else 0

    def _use_power(self, view: View, known: Known, random: Random) -> Move:
        unknown = [slot for slot in offered(view, "look") if slot not in known]
        is_prying = self._manner is Manner.SUSPICIOUS
        if wanted := [slot for slot in unknown if (slot.seat == self._seat) != is_prying] or unknown:
            return Look(random.choice(wanted))
        slots = sorted(offered(view, "swap"), key=partial(worth, known))
        mine = [slot for slot in slots if slot.seat == self._seat]
        theirs = [slot for slot in slots if slot.seat != self._seat]
        if mine and theirs and worth(known, theirs[0]) < worth(known, mine[-1]):
            return Swap(mine[-1], theirs[0])
        return Done()
