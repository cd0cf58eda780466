"""What a seat can work out from the events that it has seen."""

from collections import defaultdict
from dataclasses import dataclass

from core.engine.cards import STANDARD_DECK, Card
from core.engine.events import Event
from core.engine.seats import Seat
from core.games.oszust.rules import odds_of_crooked
from core.games.oszust.state import matches
from core.games.oszust.view import View

FADING = 0.93
"""People change their ways, so what they did lately counts most."""


@dataclass
class Habit:
    """How often somebody has done a thing that they could have done, starting from even odds."""

    times: float = 1
    chances: float = 2

    @property
    def rate(self) -> float:
        return self.times / self.chances

    def note(self, did: bool) -> None:
        self.times = self.times * FADING + did
        self.chances = self.chances * FADING + 1


class Memory:
    """Keeps track of the cards and of the other players' habits, for one seat."""

    def __init__(self) -> None:
        self.in_pile: set[Card] = set()
        self.last_taken_by: dict[Card, Seat | None] = {}
        """The seat may have laid the card again since, but nobody else can hold it before the next check."""
        self.laid_unseen: list[Seat | None] = []
        """Whose lays are in the pile, besides its own."""
        self.cheating: defaultdict[Seat | None, Habit] = defaultdict(Habit)
        self.stacking: defaultdict[Seat | None, Habit] = defaultdict(Habit)
        """How many of a seat's cheats were podkłads."""
        self.checking: defaultdict[Seat | None, Habit] = defaultdict(Habit)
        self._checking_on: defaultdict[tuple[Seat | None, bool], Habit] = defaultdict(Habit)
        self._lays = 0
        self._may_check = False

    def notice(self, event: Event) -> None:
        match event.kind:
            case "laid":
                if self._may_check:
                    self._note_check(event.seat, False)
                self._lays += 1
                self.in_pile.update(event.cards)
                if not event.cards:
                    self.laid_unseen.append(event.seat)
            case "checked":
                self._note_check(event.seat, True)
                self.in_pile.update(event.cards)
            case "shown":
                self.in_pile.update(event.cards)
            case "honest":
                self._lays = 0
                self.cheating[event.seat].note(False)
            case "cheated":
                self._lays = 0
                self.cheating[event.seat].note(True)
                self.stacking[event.seat].note(event.count > 1)
            case "new-top":
                self.in_pile.discard(event.cards[0])
                if not self.in_pile and len(self.laid_unseen) == 1:
                    self.laid_unseen.clear()
            case "took":
                self._follow_pile(event)
        self._may_check = event.kind == "laid"

    def odds_of_a_check(self, seat: Seat, first_lay: bool) -> float:
        """The chance that a seat checks a lay.

        A check of the pile's only card risks little, so the habit for a first lay is kept apart.
        """
        habit = self._checking_on[seat, first_lay]
        return (habit.times + self.checking[seat].rate) / (habit.chances + 1)

    def _note_check(self, seat: Seat | None, did: bool) -> None:
        self.checking[seat].note(did)
        self._checking_on[seat, self._lays == 1].note(did)

    def suspicion(self, view: View, suspect: Seat) -> float:
        """The chance that the last lay was a cheat."""
        honest = self._could_match(view, suspect) * (1 - self.cheating[suspect].rate)
        cheat = 1 - honest
        if view.rules.sloppy:
            stacked = self.stacking[suspect].rate
            single = odds_of_crooked(1)
            cheating = stacked * odds_of_crooked(view.rules.podklad) + (1 - stacked) * single
            honest *= single if view.crooked else 1 - single
            cheat *= cheating if view.crooked else 1 - cheating
        return cheat / (cheat + honest)

    def _could_match(self, view: View, suspect: Seat) -> float:
        """The chance that the suspect had a matching card to lay."""
        placed = {view.top, *view.retired, *view.hand, *self.in_pile}
        holders = [
            self.last_taken_by.get(card)
            for card in STANDARD_DECK
            if card not in placed and matches(card, view.top)
        ]
        if suspect in holders:
            return 1
        elsewhere = sum(count for seat, count in enumerate(view.counts) if seat != view.seat) + view.pile
        return 1 - (1 - (view.counts[suspect] + 1) / elsewhere) ** holders.count(None)

    def _follow_pile(self, took: Event) -> None:
        # Unless the pile's cards were seen, any card of somebody who laid into it may have gone with it.
        unsure = set() if took.cards else {*self.laid_unseen} - {took.seat}
        self.last_taken_by = {card: seat for card, seat in self.last_taken_by.items() if seat not in unsure}
        self.last_taken_by.update(dict.fromkeys((*self.in_pile, *took.cards), took.seat))
        self.in_pile.clear()
        self.laid_unseen.clear()
