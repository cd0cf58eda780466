"""The cards that have been laid, and what each seat has shown that it lacks."""

from collections import Counter, defaultdict

from core.engine.cards import Card, Cards, rank_of, suit_of
from core.engine.events import Event
from core.engine.seats import Seat
from core.games.makao.course import full_deck
from core.games.makao.view import View

TRUST_IN_A_GAP = 0.9
"""A player may draw although they hold a card that fits."""


class Memory:
    """Keeps track of what one seat can know about the cards that it cannot see."""

    def __init__(self) -> None:
        self._pile: list[Card] = []
        self._gaps: defaultdict[Seat | None, dict[str, int]] = defaultdict(dict)
        """For each rank or suit that a seat has lacked, the cards that it has received since."""
        self._on_top: tuple[str, ...] = ()
        self._wanted: tuple[str, ...] = ()
        """The ranks and suits that the seat in turn would lay if it could."""
        self._bound = 0
        """The turns for which that is something other than a match for the top card."""
        self._has_drawn = False

    def notice(self, event: Event) -> None:
        match event.kind:
            case "laid":
                self._note_laid(event)
                self._end_turn()
            case "raised-rank" | "raised-suit":
                self._wanted, self._bound = (event.word,), event.count
            case "raised-penalty" | "raised-lost-turns":
                self._wanted, self._bound = self._on_top[:1], 1
            case "raised-king":
                self._wanted, self._bound = (), 1
            case "drew":
                self._note_received(event)
                self._note_gaps(event.seat)
                self._has_drawn = True
            case "penalty" | "lost-turns":
                if self._bound:
                    self._note_gaps(event.seat)
                if event.kind == "penalty":
                    self._note_received(event)
                self._end_turn()
            case "fined":
                self._note_received(event)
            case "passed" | "skipped":
                self._end_turn()
            case "reshuffled":
                del self._pile[:-1]

    def unseen(self, view: View) -> Cards:
        """The cards that may be in the deck or in another hand."""
        cards = Counter(full_deck(len(view.counts), view.rules))
        cards.subtract((*view.hand, *(self._pile or [view.top])))
        return tuple(cards.elements())

    def odds_of_holding(self, seat: Seat, count: int, unseen: Cards) -> list[tuple[Card, float]]:
        """For each unseen card, the chance that it is in this seat's hand of so many."""
        gaps = self._gaps.get(seat, {})
        places = [
            count
            - TRUST_IN_A_GAP
            * (count - min(count, gaps.get(rank_of(card), count), gaps.get(suit_of(card), count)))
            for card in unseen
        ]
        scale = count / (sum(places) or 1)
        return [(card, min(1, scale * place)) for card, place in zip(unseen, places, strict=True)]

    def _note_laid(self, laid: Event) -> None:
        cards, top = laid.cards[:1] if laid.word == "joker" else laid.cards, laid.cards[-1]
        self._pile.extend(cards)
        self._on_top = (rank_of(top), suit_of(top))
        if rank_of(top) not in self._wanted:
            self._bound = 0
        gaps = self._gaps[laid.seat]
        for gap in list(gaps):
            if self._has_drawn:
                gaps[gap] = max(0, gaps[gap] - 1)
                continue
            gaps[gap] -= sum(gap in (rank_of(card), suit_of(card)) for card in cards)
            if gaps[gap] < 0:
                del gaps[gap]

    def _note_received(self, event: Event) -> None:
        gaps = self._gaps[event.seat]
        for gap in gaps:
            gaps[gap] += event.count

    def _note_gaps(self, seat: Seat | None) -> None:
        self._gaps[seat].update(dict.fromkeys(self._wanted, 0))

    def _end_turn(self) -> None:
        self._has_drawn = False
        self._bound = max(0, self._bound - 1)
        if not self._bound:
            self._wanted = self._on_top
