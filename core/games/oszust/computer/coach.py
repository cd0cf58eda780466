"""The coach: the hard computer, with its reasons and without its whims."""

from collections import defaultdict
from random import Random

from msgspec.structs import replace

from core.engine.events import Event
from core.engine.seats import Seat
from core.engine.teaching.coach import Advice, Verdict, percent, weightiest
from core.games.oszust.computer.hard import Hard, Options
from core.games.oszust.computer.traits import Situation, Traits, situation_of
from core.games.oszust.moves import Check, Move, Play
from core.games.oszust.offers import may_check
from core.games.oszust.view import View

CLOSE = 1.5
"""A choice whose score is within this of the best is one that hard often makes."""
LIKELY = 0.25
"""A smaller chance is not given as a reason."""
SHORT_HAND = 6
BIG_PILE = 4


class Coach(Hard):
    """Says what the hard computer is likeliest to do, and why.

    The reason is the topic that adds most to the choice's score, among those whose sentences hold here.
    """

    def advise(self, view: View, made: Move | None = None) -> Advice:
        advice = self._explain(view, self.choose(view, Random(0)))
        if made is None:
            return advice
        if mistake := self._mistake(view, made):
            return replace(advice, verdict=Verdict.MISTAKE, mistake=mistake)
        return replace(advice, verdict=self._verdict(view, advice.move, made))

    def _pick(self, options: Options, situation: Situation, random: Random) -> int:
        scores = self._scores(options, situation)
        return max(scores, key=scores.__getitem__)

    def _explain(self, view: View, move: Move | None) -> Advice:
        steps, suspect = (_step(view, move),), self._suspect(view)
        if suspect is None and len(view.hand) == 1:
            return Advice(move, steps, _why_with_last_card(view, move))
        why_not = None if suspect is None else self._why_not_check(view, suspect)
        if isinstance(move, Play):
            reason, is_close = self._why_lay(view, move)
            return Advice(move, steps, reason, passed_up=why_not, is_close=is_close)
        assert suspect is not None
        assert why_not is not None
        reason = self._why_check(view, suspect) if move else why_not
        return Advice(move, steps, reason, is_close=self._stake_of_a_check(view) < CLOSE)

    def _suspect(self, view: View) -> Seat | None:
        """Whose lay it thinks of checking, unless the choice is made with no weighing."""
        if not may_check(view) or (len(view.hand) == 1 and (view.turn == self._seat or view.matching)):
            return None
        return view.last_laid_by

    def _stake_of_a_check(self, view: View) -> float:
        """How far apart the scores of checking and of not checking are."""
        if self._suspect(view) is None:
            return float("inf")
        scores = self._scores(self._ways_to_check(view), situation_of(view))
        return abs(scores[1] - scores.get(0, -float("inf")))

    def _topics(self, view: View, traits: Traits) -> dict[str, float]:
        """What each topic adds to a score."""
        topics: defaultdict[str, float] = defaultdict(float)
        weights = self._weights.at(situation_of(view))
        for name, figure, weight in zip(Traits._fields, traits, weights, strict=True):
            topics[name.partition("_")[0]] += weight * figure
        return topics

    def _why_check(self, view: View, suspect: Seat) -> Event:
        appraisal = self._appraise(view)
        if appraisal.guess.is_sure:
            return Event("why-check-sure", other=suspect)
        cheated, topics = appraisal.guess.cheated, self._topics(view, appraisal.of_check())
        prize = "why-check-new-top" if view.rules.moving_target else "why-check-for-match"
        return _weightiest_that_holds(
            (
                Event("why-check-odds", other=suspect, count=percent(cheated)),
                topics["odds"],
                cheated > LIKELY,
            ),
            (
                Event("why-check-short-hand", other=suspect),
                topics["threat"],
                appraisal.held[suspect] <= SHORT_HAND,
            ),
            (Event(prize), topics["prize"], 1 - cheated > LIKELY),
            (Event("why-check-clears"), topics["lay"], view.turn == self._seat and view.pile > 1),
            (Event("why-check-small-pile"), topics["pile"] + topics["race"] + topics["risk"], True),
        )

    def _why_not_check(self, view: View, suspect: Seat) -> Event:
        appraisal, is_in_turn = self._appraise(view), view.turn == self._seat
        honest, topics = 1 - appraisal.guess.cheated, self._topics(view, appraisal.of_check())
        is_risk, is_big = honest > LIKELY, appraisal.pile >= BIG_PILE
        # Under a moving target the checker of a pile's only card takes nothing.
        has_pile = view.pile > view.rules.moving_target
        return _weightiest_that_holds(
            (
                Event("why-not-check-risky", count=percent(honest)),
                -topics["risk"] - topics["odds"],
                is_risk and has_pile,
            ),
            (Event("why-not-check-own-lay"), -topics["lay"], is_in_turn),
            (Event("why-not-check-shared"), -topics["pile"], is_big and is_risk),
            (Event("why-not-check-early"), -topics["early"], not is_in_turn),
            (Event("why-not-check-little"), -topics["race"] - topics["threat"] - topics["prize"], True),
        )

    def _why_lay(self, view: View, play: Play) -> tuple[Event, bool]:
        """Why it lays as it does, and whether that is a close choice."""
        if view.matching and view.moves_left == 1:
            return Event("why-last-move"), False
        if len(view.matching) in (0, len(view.hand)):
            return Event("why-all-match" if view.matching else "why-no-match"), False
        options, appraisal = self._ways_to_lay(view), self._appraise(view)
        if 0 not in options:
            return Event("why-keeps-match"), False
        scores = self._scores(options, situation_of(view))
        cards = max((cards for cards in scores if cards), key=scores.__getitem__)
        topics = self._topics(view, options[cards])
        checked, trap = appraisal.odds_of_a_check(cards), appraisal.odds_of_a_check(1)
        if _is_honest(view, play):
            has_cost = view.pile > 0 or not view.rules.moving_target
            is_last = len(view.matching) == 1
            risk = topics["caught"] + topics["name"] + topics["shed"]
            reason = _weightiest_that_holds(
                (Event("why-bluff-risky", count=percent(checked)), -risk, checked > LIKELY or is_last),
                (Event("why-sets-trap", count=percent(trap)), -topics["trap"], trap > LIKELY and has_cost),
                (Event("why-nearer-out"), -topics["out"] - topics["match"], len(view.matching) > 1),
            )
        else:
            is_thrifty = cards == 1 or (len(view.matching) <= 2 and not view.rules.moving_target)
            reason = _weightiest_that_holds(
                (Event("why-sheds-more", count=percent(checked)), topics["shed"] + topics["out"], cards > 1),
                (Event("why-keeps-match"), topics["match"], is_thrifty),
            )
        return reason, abs(scores[cards]) < CLOSE

    def _mistake(self, view: View, made: Move) -> Event | None:
        if view.turn != self._seat or not view.matching:
            return None
        if isinstance(made, Play):
            return Event("mistake-last-move") if view.moves_left == 1 and not _is_honest(view, made) else None
        is_gamble = len(view.hand) == 1 and may_check(view) and not self._appraise(view).guess.is_sure
        return Event("mistake-risked-win") if is_gamble else None

    def _verdict(self, view: View, move: Move | None, made: Move) -> Verdict:
        if made == move or (isinstance(made, Play) and _cards(made) == _cards(move)):
            return Verdict.SAME
        if len(view.hand) == 1 and view.turn == self._seat:
            return Verdict.OTHER
        loss = self._loss_by_laying(view, made) if isinstance(made, Play) else 0
        if isinstance(made, Check) != isinstance(move, Check):
            loss += self._stake_of_a_check(view)
        return Verdict.AS_GOOD if loss < CLOSE else Verdict.OTHER

    def _loss_by_laying(self, view: View, play: Play) -> float:
        """How much less this scores than the best lay. It has no score for a lay that it never makes."""
        if view.matching and view.moves_left == 1:
            return 0
        scores = self._scores(self._ways_to_lay(view), situation_of(view))
        cards = 0 if _is_honest(view, play) else len(play.cards)
        matches_needed = max(0, cards - len(view.hand) + len(view.matching))
        is_wasteful = cards > 0 and sum(card in view.matching for card in play.cards) > matches_needed
        return float("inf") if is_wasteful or cards not in scores else max(scores.values()) - scores[cards]


def _weightiest_that_holds(*reasons: tuple[Event, float, bool]) -> Event:
    return weightiest({reason: weight for reason, weight, holds in reasons if holds})


def _step(view: View, move: Move | None) -> Event:
    if not isinstance(move, Play):
        return Event("do-check" if move else "do-wait")
    if len(move.cards) > 1:
        return Event("do-podklad", cards=move.cards)
    return Event("do-lay" if _is_honest(view, move) else "do-bluff", cards=move.cards)


def _why_with_last_card(view: View, move: Move | None) -> Event:
    if move is None:
        return Event("why-wins-in-turn")
    if isinstance(move, Check):
        return Event("why-nothing-to-lose")
    return Event("why-wins" if view.matching else "why-no-match")


def _is_honest(view: View, play: Play) -> bool:
    return len(play.cards) == 1 and play.cards[0] in view.matching


def _cards(move: Move | None) -> list[str]:
    return sorted(move.cards) if isinstance(move, Play) else []
