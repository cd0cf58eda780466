"""The cards that have been laid, and what each seat has shown of its hand."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache

from msgspec.structs import replace

from core.engine.cards import JOKER, STANDARD_DECK, Card, rank_of, suit_of
from core.engine.events import Event
from core.engine.seats import Seat
from core.games.makao.answers import Answers, answers_to
from core.games.makao.computer.habits import Feint, keeping
from core.games.makao.computer.reading import Reading
from core.games.makao.course import full_deck
from core.games.makao.offers import joker_names
from core.games.makao.state import ATTACKS, Effect, Live, Rules
from core.games.makao.values import GO_ALONE, JACK
from core.games.makao.view import View


class Memory:
    """Keeps track of what one seat can know about the cards that it cannot see.

    What a move gives away depends on the house rules, which only a view tells. So events wait for a question.
    """

    def __init__(self, usual: Mapping[str, float]) -> None:
        self._waiting: list[Event] = []
        self._pile: list[Card] = []
        self._readings: defaultdict[Seat | None, Reading] = defaultdict(lambda: Reading(usual))
        self._top: Card | None = None
        self._live: Live | None = None
        self._has_drawn = False

    def notice(self, event: Event) -> None:
        self._waiting.append(event)

    def unseen(self, view: View) -> dict[Card, int]:
        """How many of each card may be in the deck or in another hand."""
        self._catch_up(view.rules)
        cards = dict(_deck(len(view.counts), view.rules))
        for card in (*view.hand, *(self._pile or [view.top])):
            if (count := cards.pop(card, 0)) > 1:
                cards[card] = count - 1
        return cards

    def reading(self, view: View, seat: Seat) -> Reading:
        """What this seat has shown of its hand and its habits."""
        self._catch_up(view.rules)
        return self._readings[seat]

    def _catch_up(self, rules: Rules) -> None:
        for event in self._waiting:
            self._take_in(event, rules)
        self._waiting.clear()

    def _take_in(self, event: Event, rules: Rules) -> None:
        reading = self._readings[event.seat]
        match event.kind:
            case "laid":
                self._note_laid(reading, event, rules)
            case "raised-rank" | "raised-suit" | "raised-penalty" | "raised-lost-turns" | "raised-king":
                self._live = Live(Effect(event.kind.removeprefix("raised-")), 0, event.count, event.word)
                if event.word:
                    reading.ask(_cards_of(event.word))
            case "drew":
                reading.receive(event.count)
                self._note_gaps(reading, rules)
                self._has_drawn = True
            case "penalty" | "lost-turns":
                if self._live and not self._has_drawn:
                    self._note_gaps(reading, rules)
                reading.receive(event.count if event.kind == "penalty" else 0)
                self._end_turn(rules)
            case "fined":
                reading.receive(event.count)
            case "passed" | "skipped":
                self._end_turn(rules)
            case "reshuffled":
                del self._pile[:-1]

    def _note_laid(self, reading: Reading, laid: Event, rules: Rules) -> None:
        cards, self._top = laid.cards[:1] if laid.word == "joker" else laid.cards, laid.cards[-1]
        self._pile.extend(cards)
        if self._has_drawn:
            reading.lay_drawn(keeping(cards[0], self._is_attack))
        else:
            for card in cards:
                reading.lay(card)
            if rules.several and cards[0] not in GO_ALONE:
                if len(cards) > 1:
                    reading.habits.note(Feint.SPLITS_RANK, False)
                others = (card for card in _cards_of(rank_of(cards[0])) if card not in GO_ALONE)
                reading.lack(dict.fromkeys(others, Feint.SPLITS_RANK))
        meets_demand = self._live and self._live.effect is Effect.RANK and rank_of(self._top) != JACK
        self._live = left_of(self._live, rules) if meets_demand else None
        self._has_drawn = False

    @property
    def _is_attack(self) -> bool:
        return self._live is not None and self._live.effect in ATTACKS

    def _note_gaps(self, reading: Reading, rules: Rules) -> None:
        if self._top:
            reading.lack(_kept_back(answers_to(self._top, self._live, rules), self._is_attack))

    def _end_turn(self, rules: Rules) -> None:
        self._live, self._has_drawn = left_of(self._live, rules), False


def left_of(live: Live | None, rules: Rules) -> Live | None:
    """What is left of an effect after a turn that did not answer it."""
    if live and live.effect is Effect.RANK and live.count > 1:
        return replace(live, count=live.count - 1)
    return live if live and live.effect is Effect.SUIT and rules.ace_until_met else None


@cache
def _deck(seats: int, rules: Rules) -> Mapping[Card, int]:
    return dict(Counter(full_deck(seats, rules)))


@cache
def _cards_of(rank_or_suit: str) -> tuple[Card, ...]:
    return tuple(card for card in STANDARD_DECK if rank_or_suit in (rank_of(card), suit_of(card)))


@cache
def _kept_back(answers: Answers, is_attack: bool) -> Mapping[Card, Feint]:
    return {card: keeping(card, is_attack) for card in (JOKER, *joker_names(answers))}
