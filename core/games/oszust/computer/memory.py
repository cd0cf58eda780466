"""What a seat can work out from the events that it has seen."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from core.engine.cards import Card, Cards
from core.engine.events import Event
from core.engine.seats import Seat
from core.games.oszust.rules import odds_of_crooked
from core.games.oszust.state import decks_for, matching_faces
from core.games.oszust.view import View

FADING = 0.93
"""People change their ways, so what they did lately counts most."""
ANYBODY = None
"""Stands for the whole table in the habits of checking."""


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
        self.in_pile: list[Card] = []
        self.last_taken_by: dict[Card, Seat | None] = {}
        """The seat may have laid the card again since, but nobody else can hold it before the next check."""
        self._twin_taken_by: dict[Card, Seat | None] = {}
        """The same for the other card of that face, which counts only where there are two decks."""
        self.laid_unseen: list[Seat | None] = []
        """Whose lays are in the pile, besides its own."""
        self.cheating: defaultdict[Seat | None, Habit] = defaultdict(Habit)
        self.stacking: defaultdict[Seat | None, Habit] = defaultdict(Habit)
        """How many of a seat's cheats were podkłads."""
        self.checking: defaultdict[Seat | None, Habit] = defaultdict(Habit)
        self._may_check = False
        self._saw_last_lay = False

    def notice(self, event: Event) -> None:
        match event.kind:
            case "laid":
                if self._may_check:
                    self._note_check(event.seat, False)
                self._saw_last_lay = bool(event.cards)
                self._follow_lay(event.seat, event.cards)
                if not event.cards:
                    self.laid_unseen.append(event.seat)
            case "checked":
                self._note_check(event.seat, True)
                self._turn_over(event.other, event.cards)
            case "shown":
                self._turn_over(event.seat, event.cards)
            case "honest":
                self.cheating[event.seat].note(False)
            case "cheated":
                self.cheating[event.seat].note(True)
                self.stacking[event.seat].note(event.count > 1)
            case "new-top":
                self.in_pile = list((Counter(self.in_pile) - Counter(event.cards[:1])).elements())
                if not self.in_pile and not self._saw_last_lay and len(self.laid_unseen) == 1:
                    self.laid_unseen.clear()
            case "took":
                self._follow_pile(event)
        self._may_check = event.kind == "laid"

    def _note_check(self, seat: Seat | None, did: bool) -> None:
        for checker in (seat, ANYBODY):
            self.checking[checker].note(did)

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

    def holders(self, view: View, *faces: Card) -> list[Seat | None]:
        """Who took each card of these faces that the seat cannot see, in any order. `None` is unknown."""
        in_sight = (view.top, *view.retired, *view.hand, *self.in_pile)
        if decks_for(len(view.counts)) == 1:
            takers = list(map(self.last_taken_by.get, set(faces).difference(in_sight)))
            return [None if seat == view.seat else seat for seat in takers]
        holders: list[Seat | None] = []
        for card in faces:
            takers = [self.last_taken_by.get(card), self._twin_taken_by.get(card)]
            known = [seat for seat in takers if seat is not None and seat != view.seat]
            holders += [*known, None, None][: max(0, 2 - in_sight.count(card))]
        return holders

    def _could_match(self, view: View, suspect: Seat) -> float:
        """The chance that the suspect had a matching card to lay."""
        holders = self.holders(view, *matching_faces(view.top))
        if suspect in holders:
            return 1
        elsewhere = sum(count for seat, count in enumerate(view.counts) if seat != view.seat) + view.pile
        return 1 - (1 - (view.counts[suspect] + 1) / elsewhere) ** holders.count(None)

    def _turn_over(self, seat: Seat | None, cards: Cards) -> None:
        if not self._saw_last_lay:
            self._follow_lay(seat, cards)

    def _follow_lay(self, seat: Seat | None, cards: Cards) -> None:
        self.in_pile += cards
        for card in cards:
            if self._twin_taken_by.get(card) == seat:
                del self._twin_taken_by[card]
            elif self.last_taken_by.get(card) == seat:
                del self.last_taken_by[card]

    def _follow_pile(self, took: Event) -> None:
        # Unless the pile's cards were seen, any card of somebody who laid into it may have gone with it.
        if unsure := not took.cards and {*self.laid_unseen} - {took.seat}:
            self.last_taken_by = {card: by for card, by in self.last_taken_by.items() if by not in unsure}
            self._twin_taken_by = {card: by for card, by in self._twin_taken_by.items() if by not in unsure}
        taken = took.cards or self.in_pile
        for card in dict.fromkeys(taken):
            # The twin stays where it was, unless its holder may have laid the very card that is taken.
            kept_by = self.last_taken_by.get(card)
            if kept_by is None or kept_by in self.laid_unseen:
                kept_by = self._twin_taken_by.get(card)
            kept_by = None if kept_by in self.laid_unseen else kept_by
            self._twin_taken_by[card] = took.seat if taken.count(card) > 1 else kept_by
            self.last_taken_by[card] = took.seat
        self.in_pile.clear()
        self.laid_unseen.clear()
