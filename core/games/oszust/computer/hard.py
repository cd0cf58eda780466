"""Hard: it reads the others' habits, scores each choice by fitted weights, and mixes those that are close."""

from collections.abc import Mapping
from random import Random

from core.engine.cards import Card
from core.engine.events import Event
from core.engine.game import Manner
from core.engine.seats import Seat
from core.engine.weighing import Weights, mix, weigh
from core.games.oszust.computer import weights as fitted
from core.games.oszust.computer.appraisal import Appraisal
from core.games.oszust.computer.player import Player
from core.games.oszust.computer.reading import Reading
from core.games.oszust.computer.traits import Situation, Traits, situation_of
from core.games.oszust.offers import most_cards
from core.games.oszust.state import matching_faces
from core.games.oszust.view import View

MIXED = 3.0
"""Between choices whose scores are this close it goes by chance, at about the odds that it was fitted at."""

RESTRAINT = 3.0
"""What it takes off the score of a check out of turn, and of any check in a crowd.

It is fitted beside copies of itself, who share the risk of checking. Other players leave all of it to hard.
"""

_IN_A_CROWD = [
    weight - RESTRAINT * (situation == "crowd")
    for situation, weight in zip(Situation._fields, fitted.WEIGHTS["pile_any"], strict=True)
]
WEIGHTS = Weights(Traits._fields, {**fitted.WEIGHTS, "pile_any": _IN_A_CROWD}).leaning(
    {"early_any": -RESTRAINT}
)
MANNERS = {
    Manner.BOLD: WEIGHTS.leaning({"shed_any": 0.8}),
    Manner.WARY: WEIGHTS.leaning({"shed_any": -0.6, "pile_any": -0.4}),
    Manner.SUSPICIOUS: WEIGHTS.leaning({"pile_any": 0.8}),
}

Options = Mapping[int, Traits]
"""The traits of checking (1) or not (0), or of cheating with so many cards or not (0)."""
PLAIN = Traits()


class Hard(Player):
    """The computer player of the hard level."""

    def __init__(self, seat: Seat, manner: Manner | None = None) -> None:
        super().__init__(seat)
        self._weights = MANNERS[manner] if manner else WEIGHTS
        self._reading = Reading(self._memory)
        self._appraisal: Appraisal | None = None

    def notice(self, event: Event) -> None:
        self._reading.notice(event)
        self._appraisal = None

    def _checks(self, view: View, suspect: Seat, random: Random) -> bool:
        return self._pick(self._ways_to_check(view), situation_of(view), random) > 0

    def _checks_out_of_turn(self, view: View, suspect: Seat, random: Random) -> bool:
        return self._checks(view, suspect, random)

    def _cards_to_cheat_with(self, view: View, random: Random) -> int:
        return self._pick(self._ways_to_lay(view), situation_of(view), random)

    def _honest_card(self, view: View, random: Random) -> Card:
        if not view.rules.moving_target:
            return super()._honest_card(view, random)
        # It may become the face-up card, which most of the hand should then match.
        return max(view.matching, key=lambda card: len(matching_faces(card).intersection(view.hand)))

    def _pick(self, options: Options, situation: Situation, random: Random) -> int:
        return mix(self._scores(options, situation), MIXED, random)

    def _scores(self, options: Options, situation: Situation) -> dict[int, float]:
        weights = self._weights.at(situation)
        return {choice: weigh(weights, traits) for choice, traits in options.items()}

    def _ways_to_check(self, view: View) -> Options:
        """A pass and a check, or only the check of a certain cheat who has a pile to take."""
        appraisal = self._appraise(view)
        if appraisal.guess.is_sure and view.pile > 1:
            return {1: appraisal.of_check()}
        return {0: PLAIN, 1: appraisal.of_check()}

    def _ways_to_lay(self, view: View) -> Options:
        """An honest card, a podkład of misfits, the fullest one, and a bluff where that looks straighter."""
        misfits, most = len(view.hand) - len(view.matching), most_cards(view)
        sizes = sorted({1 if view.rules.sloppy else most, min(misfits, most), most}) if misfits else []
        # With no pile to lose, the match to go out with is not spent while one podkład would do the rest.
        is_saved = (
            len(view.matching) == 1 and 0 < misfits <= most and not view.pile and not view.counting_down
        )
        honest: Options = {0: PLAIN} if view.matching and not is_saved else {}
        return {**honest, **{cards: self._appraise(view).of_cheat(cards) for cards in sizes}}

    def _appraise(self, view: View) -> Appraisal:
        if self._appraisal is None or self._appraisal.view is not view:
            self._appraisal = Appraisal(view, self._seat, self._reading)
        return self._appraisal
