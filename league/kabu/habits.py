"""Kabu's simple strategies: thresholds for calling, taking and keeping, and rules for powers and races."""

from dataclasses import dataclass
from functools import partial
from random import Random

from core.engine.cards import Card, rank_of
from core.engine.events import Event
from core.engine.seats import Seat, Slot
from core.engine.stock import can_draw
from core.games.kabu.computer.normal import worth
from core.games.kabu.computer.player import Known, Player, offered, slots_of
from core.games.kabu.moves import Discard, Done, Draw, Kabu, Keep, Look, Move, Swap, Take
from core.games.kabu.values import points_of, power_of
from core.games.kabu.view import View
from league.family import Family


@dataclass(frozen=True)
class Habit:
    """A way to play with a perfect memory. All but the chances are in points."""

    calls_at: int = 8
    calls_ahead_by: int = 0
    """How far below every other hand its own must seem."""
    calls_on_lead: int = 99
    """The lead over every other hand with which it calls, whatever it holds."""
    impatience: float = 0
    """What each lap adds to `calls_at`."""
    minds_score: bool = False
    """Whether in the last round it calls only if it leads the game."""
    rival_card: float = 6
    """What it takes a rival's unknown card to be worth."""
    takes_for: int = 3
    """The gain for which it takes the pile's card."""
    learning: float = 0
    """What it gives to replace an unknown card."""
    pairing: float = 0
    """The share of a card's points that it forgives if it holds another of the rank."""
    setting_up: float = 1
    """How much it counts the throws that a card on the pile would open."""
    power: float = 0
    """What it gives to use a power."""
    pries: bool = False
    """Whether it looks at the others' cards before its own."""
    swaps_for: int = 0
    """The gain for which it swaps. Below zero it swaps to confuse."""
    throws_theirs: bool = True
    shields: bool = False
    feints: float = 0
    """The chance of keeping a drawn card that gains nothing."""

    def __call__(self, seat: Seat) -> "_Player":
        return _Player(seat, self)


class _Player(Player):
    def __init__(self, seat: Seat, habit: Habit) -> None:
        super().__init__(seat)
        self._habit = habit
        self._laps = 0

    def notice(self, event: Event) -> None:
        super().notice(event)
        if event.kind == "dealt":
            self._laps = 0
        self._laps += event.seat == self._seat and event.kind in ("drew", "took")

    def _throw(self, view: View, known: Known, matching: list[Slot]) -> Slot | None:
        if view.race.winner not in (None, self._seat) and not self._habit.shields:
            return None
        wanted = [slot for slot in matching if self._throwing(known, slot) > 0]
        return next((slot for slot in offered(view, "throw") if slot in wanted), None) if wanted else None

    def _throwing(self, known: Known, slot: Slot) -> float:
        if slot.seat == self._seat:
            return worth(known, slot) + 1
        return self._habit.throws_theirs * (14 - worth(known, slot))

    def _begin(self, view: View, known: Known, random: Random) -> Move:
        if view.caller is None and self._calls(view, known):
            return Kabu()
        may_draw = can_draw(view.deck, view.pile)
        gain, slot = self._best_place(view, known, view.top) if view.top else (0, None)
        if slot and (gain >= self._habit.takes_for or not may_draw):
            return Take(slot.number)
        return Draw() if may_draw else Kabu()

    def _calls(self, view: View, known: Known) -> bool:
        habit, seats = self._habit, range(len(view.hands))
        hands = [sum(map(partial(self._guess, known), slots_of(view, seat))) for seat in seats]
        own, rivals = hands[self._seat], [seat for seat in seats if seat != self._seat]
        if habit.minds_score and view.round == view.rules.rounds:
            lead = min(view.totals[seat] + hands[seat] for seat in rivals) - view.totals[self._seat] - own
            if not 0 < lead < 20:
                return lead > 0
        ahead = min(hands[seat] for seat in rivals) - own
        is_low = own <= habit.calls_at + habit.impatience * self._laps
        return (is_low and ahead >= habit.calls_ahead_by) or ahead >= habit.calls_on_lead

    def _guess(self, known: Known, slot: Slot) -> float:
        return worth(known, slot) if slot in known or slot.seat == self._seat else self._habit.rival_card

    def _place(self, view: View, known: Known, drawn: Card, random: Random) -> Move:
        habit = self._habit
        gain, slot = self._best_place(view, known, drawn)
        discarding = self._opening(known, drawn) + habit.power * bool(power_of(drawn))
        return (
            Keep(slot.number) if slot and (gain > discarding or random.random() < habit.feints) else Discard()
        )

    def _best_place(self, view: View, known: Known, card: Card) -> tuple[float, Slot | None]:
        habit, own = self._habit, slots_of(view, self._seat)
        alike = {slot for slot in own if slot in known and rank_of(known[slot]) == rank_of(card)}

        def gain(slot: Slot) -> float:
            cost = points_of(card) * (1 - habit.pairing * bool(alike - {slot}))
            extra = self._opening(known, known[slot], slot) if slot in known else habit.learning
            return worth(known, slot) + extra - cost

        return max(((gain(slot), slot) for slot in own), default=(0, None))

    def _opening(self, known: Known, card: Card, source: Slot | None = None) -> float:
        matching = (
            slot for slot, other in known.items() if rank_of(other) == rank_of(card) and slot != source
        )
        return self._habit.setting_up * sum(max(0, self._throwing(known, slot)) for slot in matching)

    def _use_power(self, view: View, known: Known, random: Random) -> Move:
        unknown = [slot for slot in offered(view, "look") if slot not in known]
        if wanted := [slot for slot in unknown if (slot.seat == self._seat) != self._habit.pries] or unknown:
            return Look(random.choice(wanted))
        guess, slots = partial(self._guess, known), offered(view, "swap")
        mine = max((slot for slot in slots if slot.seat == self._seat), key=guess, default=None)
        theirs = min((slot for slot in slots if slot.seat != self._seat), key=guess, default=None)
        pays = mine and theirs and guess(mine) - guess(theirs) > self._habit.swaps_for
        return Swap(mine, theirs) if mine and theirs and pays else Done()


FAMILY = Family(
    Habit,
    values={
        "calls_at": (0, 3, 5, 8, 12, 18),
        "calls_ahead_by": (-99, -3, 0, 4),
        "calls_on_lead": (6, 12, 20, 99),
        "impatience": (0, 0.5, 1.5),
        "minds_score": (False, True),
        "rival_card": (2, 3, 4, 6),
        "takes_for": (1, 3, 5, 7, 99),
        "learning": (0, 2, 4, 7),
        "pairing": (0, 0.5, 1),
        "setting_up": (0, 0.5, 1, 1),
        "power": (0, 1, 3),
        "pries": (False, True),
        "swaps_for": (-4, -1, 0, 3),
        "throws_theirs": (True, True, True, False),
        "shields": (False, True),
        "feints": (0, 0, 0, 0.15),
    },
    known={
        "steady": Habit(),
        "sprinter": Habit(calls_at=18, calls_ahead_by=-99, takes_for=1),
        "perfectionist": Habit(calls_at=0, learning=4, pairing=0.5, rival_card=3, shields=True),
        "spy": Habit(pries=True, power=3, takes_for=99, swaps_for=-1, rival_card=3, shields=True),
        "veteran": Habit(
            calls_at=5,
            minds_score=True,
            rival_card=3,
            takes_for=7,
            learning=4,
            pairing=0.5,
            power=1,
            shields=True,
        ),
    },
)
