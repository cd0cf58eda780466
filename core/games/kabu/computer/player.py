"""What every level shares: which question the table is asking, and what the rules let it touch."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random

from core.engine.cards import Card, rank_of
from core.engine.events import Event
from core.engine.game import Manner
from core.engine.seats import Seat, Slot, read_slot
from core.games.kabu.computer.memory import Memory
from core.games.kabu.moves import Move, Peek, Ready, Throw
from core.games.kabu.offers import offers
from core.games.kabu.rounds import PEEKS
from core.games.kabu.state import RACING, Phase
from core.games.kabu.view import View

Known = Mapping[Slot, Card]


class Player(ABC):
    """The base of every level. It passes each decision to the method for that kind."""

    def __init__(self, seat: Seat, manner: Manner | None = None) -> None:
        self._seat, self._manner = seat, manner
        self._memory = Memory()

    def notice(self, event: Event) -> None:
        self._memory.notice(event)

    def choose(self, view: View, random: Random) -> Move | None:
        if view.phase not in RACING:
            return self._get_ready(view)
        known = self._memory.recall(view)
        if view.top and self._seat not in view.race.barred:
            matching = [slot for slot, card in known.items() if rank_of(card) == rank_of(view.top)]
            if slot := self._throw(view, known, matching):
                return Throw(slot)
        if view.turn != self._seat or view.phase is Phase.LAST_THROWS:
            return None
        if view.phase is Phase.POWER:
            return self._use_power(view, known, random)
        return (
            self._place(view, known, view.drawn, random) if view.drawn else self._begin(view, known, random)
        )

    def _get_ready(self, view: View) -> Move | None:
        if view.phase is Phase.OVER or self._seat in view.ready:
            return None
        own = slots_of(view, self._seat)
        if view.phase is Phase.PEEK and self._seat not in view.peeked and own:
            return Peek(tuple(slot.number for slot in own[:PEEKS]))
        return Ready()

    @abstractmethod
    def _throw(self, view: View, known: Known, matching: list[Slot]) -> Slot | None:
        """The card to throw or reach for, given those that it takes to have the top card's rank."""

    @abstractmethod
    def _begin(self, view: View, known: Known, random: Random) -> Move:
        """Choose how to begin a turn: draw, take or call."""

    @abstractmethod
    def _place(self, view: View, known: Known, drawn: Card, random: Random) -> Move:
        """Choose whether to keep or discard the drawn card."""

    @abstractmethod
    def _use_power(self, view: View, known: Known, random: Random) -> Move:
        """Choose whether to look, swap or be done."""


def slots_of(view: View, seat: Seat) -> list[Slot]:
    return [card.slot for card in view.hands[seat] if card.filled]


def offered(view: View, verb: str) -> list[Slot]:
    """The slots that the rules let this seat look at, swap or throw."""
    return [read_slot(choice) for offer in offers(view) if offer.verb == verb for choice in offer.choices]
