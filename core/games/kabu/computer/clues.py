"""What everybody's moves give away about the cards that a seat has not seen."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from math import ceil

from core.engine.cards import Card, rank_of
from core.engine.events import Event
from core.engine.seats import Seat, Slot
from core.games.kabu.values import DECK, SEATS, points_of

HIGHEST = 13
EVERYBODY = range(max(SEATS))
AVERAGE = sum(map(points_of, DECK)) / len(DECK)


@dataclass
class Clue:
    """What can be told about one face-down card without seeing it."""

    seen_by: set[Seat | None] = field(default_factory=set)
    ceiling: int = HIGHEST
    """A sensible owner would have played otherwise if the card were worth more."""


_NO_CLUE = Clue()


class Clues:
    """Follows the events, and keeps a clue for each slot."""

    def __init__(self) -> None:
        self._clues: defaultdict[Slot, Clue] = defaultdict(Clue)
        self._claims: dict[Slot, str] = {}
        self.pile: list[Card] = []
        self.bluffs: Counter[Seat] = Counter()
        """How often each seat has reached for a card that proved to be of another rank."""
        self.ceilings: dict[int, dict[Slot, int]] = {}
        """The ceilings as they stood at each round's count, to be held against the cards that it showed."""

    def about(self, slot: Slot) -> Clue:
        return self._clues.get(slot, _NO_CLUE)

    def notice(self, event: Event) -> None:
        match event.kind:
            case "dealt":
                self._clues.clear()
                self._claims.clear()
                self.pile.clear()
            case "counted":
                self.ceilings[event.count] = {slot: clue.ceiling for slot, clue in self._clues.items()}
            case "reshuffled":
                del self.pile[:-1]
            case "peeked" | "looked":
                for slot in event.slots:
                    self._clues[slot].seen_by.add(event.seat)
            case "discarded":
                self.pile.append(event.cards[0])
                self._cap_known_cards(event.seat, max(points_of(event.cards[0]), 1))
            case "kept" | "took":
                self._replace(event)
            case "swapped":
                one, other = event.slots
                self._clues[one], self._clues[other] = self._clues[other], self._clues[one]
                self._claims.clear()
            case "reached" if self.pile:
                self._claims[event.slots[0]] = rank_of(self.pile[-1])
            case "threw":
                self._turn_up(event)
                self._clues.pop(event.slots[0], None)
                self.pile.append(event.cards[0])
            case "missed":
                self._turn_up(event)
                self._clues[event.slots[0]].seen_by.update(EVERYBODY)

    def _replace(self, event: Event) -> None:
        slot, old = event.slots[0], event.cards[0]
        self._turn_up(event)
        # An unknown card goes for one that is below average, and not while a known one is worse.
        ceiling = max(points_of(old), 1) if slot.seat in self._clues[slot].seen_by else ceil(AVERAGE)
        self._cap_known_cards(slot.seat, ceiling)
        if event.kind == "took":
            del self.pile[-1:]
        self._clues[slot] = Clue({*EVERYBODY} if event.kind == "took" else {slot.seat}, ceiling - 1)
        self.pile.append(old)

    def _cap_known_cards(self, seat: Seat | None, ceiling: int) -> None:
        for slot, clue in self._clues.items():
            if slot.seat == seat and seat in clue.seen_by:
                clue.ceiling = min(clue.ceiling, ceiling)

    def _turn_up(self, event: Event) -> None:
        claimed = self._claims.pop(event.slots[0], None)
        if claimed and claimed != rank_of(event.cards[0]):
            self.bluffs[event.slots[0].seat] += 1
