"""The chances that the other players can answer a card."""

from functools import cache

from core.engine.cards import JOKER, Card
from core.engine.seats import Seat
from core.games.makao.answers import Answers
from core.games.makao.computer.memory import Memory
from core.games.makao.computer.reading import Guess
from core.games.makao.offers import joker_names
from core.games.makao.view import View


class Odds:
    """Works out each chance in one position once, and only if it is asked for."""

    def __init__(self, view: View, memory: Memory) -> None:
        self._view, self._memory = view, memory
        self.unseen = memory.unseen(view)
        self._guesses: dict[Seat, Guess] = {}
        self._lacking: dict[tuple[Seat, Answers], float] = {}
        self._missing: dict[Answers, float] = {}

    def of_lacking(self, seat: Seat, answers: Answers) -> float:
        """The chance that this seat holds none of the answers."""
        if (seat, answers) not in self._lacking:
            if seat not in self._guesses:
                reading = self._memory.reading(self._view, seat)
                self._guesses[seat] = reading.guess(self._view.counts[seat], self.unseen)
            self._lacking[seat, answers] = self._guesses[seat].odds_of_lacking(fitting(answers))
        return self._lacking[seat, answers]

    def of_missing(self, answers: Answers) -> float:
        """The chance that a drawn card is none of the answers."""
        if answers not in self._missing:
            hits = sum([self.unseen.get(card, 0) for card in fitting(answers)])
            self._missing[answers] = 1 - hits / (sum(self.unseen.values()) or 1)
        return self._missing[answers]


@cache
def fitting(answers: Answers) -> dict[Card, None]:
    """The cards that may be laid, jokers included. They are ordered, so that sums repeat exactly."""
    return dict.fromkeys((JOKER, *joker_names(answers)))
