"""What a seat can work out from the events that it has seen."""

from collections import defaultdict
from dataclasses import dataclass

from core.engine.cards import Card
from core.engine.events import Event
from core.engine.seats import Seat


@dataclass
class Habit:
    """How often somebody has done a thing that they could have done, starting from even odds."""

    times: int = 1
    chances: int = 2

    @property
    def rate(self) -> float:
        return self.times / self.chances

    def note(self, did: bool) -> None:
        self.times += did
        self.chances += 1


class Memory:
    def __init__(self) -> None:
        self.in_pile: set[Card] = set()
        self.last_taken_by: dict[Card, Seat | None] = {}
        """The seat may have laid the card again since, but nobody else can hold it before the next check."""
        self.cheating: defaultdict[Seat | None, Habit] = defaultdict(Habit)
        self.checking: defaultdict[Seat | None, Habit] = defaultdict(Habit)
        self._laid_unseen: set[Seat | None] = set()
        self._may_check = False

    def notice(self, event: Event) -> None:
        match event.kind:
            case "laid":
                if self._may_check:
                    self.checking[event.seat].note(False)
                self.in_pile.update(event.cards)
                if not event.cards:
                    self._laid_unseen.add(event.seat)
            case "checked":
                self.checking[event.seat].note(True)
                self.in_pile.update(event.cards)
            case "shown":
                self.in_pile.update(event.cards)
            case "honest" | "cheated":
                self.cheating[event.seat].note(event.kind == "cheated")
            case "new-top":
                self.in_pile.discard(event.cards[0])
            case "took":
                self._follow_pile(event)
        self._may_check = event.kind == "laid"

    def _follow_pile(self, took: Event) -> None:
        # Unless the pile's cards were seen, any card of somebody who laid into it may have gone with it.
        unsure = set() if took.cards else self._laid_unseen - {took.seat}
        self.last_taken_by = {card: seat for card, seat in self.last_taken_by.items() if seat not in unsure}
        self.last_taken_by.update(dict.fromkeys((*self.in_pile, *took.cards), took.seat))
        self.in_pile.clear()
        self._laid_unseen.clear()
