"""The coach: the hard computer, with its reasons."""

from collections.abc import Iterator, Mapping
from random import Random

from msgspec.structs import replace

from core.engine.events import Event
from core.engine.teaching.coach import Advice, Verdict
from core.games.makao.computer.appraisal import Appraisal
from core.games.makao.computer.choices import choices
from core.games.makao.computer.comparison import Comparison
from core.games.makao.computer.hard import Hard
from core.games.makao.computer.player import GOING_ROUND
from core.games.makao.computer.traits import Situation, Traits, situation_of
from core.games.makao.moves import Catch, Draw, LateCall, Move, Pass, Play
from core.games.makao.values import PLAIN_RANKS
from core.games.makao.view import View

AS_GOOD = 0.5
"""Scores this close are about even."""

Turn = Play | Draw | Pass


class Coach(Hard):
    """Says what the hard computer does, and why."""

    def advise(self, view: View, made: Move | None = None) -> Advice:
        move = self.choose(view, Random(0))
        advice = Advice(move, tuple(_steps(view, move)), self._reason(view, move, made))
        if made is None:
            return advice
        if mistake := self._mistake(view, move, made):
            return replace(advice, verdict=Verdict.MISTAKE, mistake=mistake)
        return replace(advice, verdict=self._verdict(view, move, made))

    def _pick(self, options: Mapping[Move, Traits], situation: Situation, random: Random) -> Move:
        scores = self._scores(options, situation)
        return max(scores, key=scores.__getitem__)

    def _reason(self, view: View, move: Move | None, made: Move | None) -> Event:
        match move:
            case None:
                return Event("why-nobody-to-catch")
            case LateCall():
                return Event("why-can-be-caught")
            case Catch(seat):
                return Event("why-silent", other=seat)
        if _goes_out(view, move):
            return Event("why-goes-out")
        plays = choices(view)
        if not plays:
            return Event("why-drawn-misfit" if view.drawn else "why-nothing-fits")
        if self._waits >= GOING_ROUND:
            return Event("why-going-round")
        if isinstance(made, Turn) and not _goes_out(view, made) and _gist(made) != _gist(move):
            return self._compare(view, move, made).reason()
        if plays == [move] and not view.live:
            return Event("why-drawn-fits" if view.drawn else "why-only-fit")
        runner_up = self._runner_up(view, move, plays)
        return self._compare(view, move, runner_up).reason() if runner_up else Event("why-only-fit")

    def _runner_up(self, view: View, move: Move, plays: list[Play]) -> Move | None:
        """The best play of other cards, or else the best other kind of move, or else the next best."""
        scores = self._scores(self._options(view, plays), situation_of(view, self._seat))
        others = [other for other in scores if other != move]
        unlike = [other for other in others if _cards(other) != _cards(move)]
        laying: list[Move] = [other for other in unlike if isinstance(other, Play)]
        return max(laying or unlike or others, key=scores.__getitem__, default=None)

    def _compare(self, view: View, move: Move, other: Move) -> Comparison:
        weights = Traits(*self._weights.at(situation_of(view, self._seat)))
        return Comparison(Appraisal(view, self._seat, self._memory), weights, move, other)

    def _mistake(self, view: View, move: Move | None, made: Move) -> Event | None:
        rules = view.rules
        if isinstance(made, Catch) and rules.false_catch and made.seat not in self._silent:
            return Event("mistake-false-catch", other=made.seat)
        if isinstance(made, Turn) and _goes_out(view, move) and not _goes_out(view, made):
            return Event("mistake-stayed-in")
        return Event("mistake-no-call") if _is_silent(view, made) and not rules.late_makao else None

    def _verdict(self, view: View, move: Move | None, made: Move) -> Verdict:
        if _is_silent(view, made):
            return Verdict.OTHER
        if _gist(made) == _gist(move):
            return Verdict.SAME
        if _goes_out(view, made) or (isinstance(made, Catch) and made.seat in self._silent):
            return Verdict.AS_GOOD
        is_weighed = isinstance(move, Turn) and isinstance(made, Turn)
        if move and is_weighed and abs(self._compare(view, move, made).lead) <= AS_GOOD:
            return Verdict.AS_GOOD
        return Verdict.OTHER


def _steps(view: View, move: Move | None) -> Iterator[Event]:
    match move:
        case Play(cards, named, ask, makao):
            yield Event("do-lay-joker", cards=(named,)) if named else Event("do-lay", cards=cards)
            if ask and (view.rules.places or not _goes_out(view, move)):
                yield Event("do-ask-rank" if ask in PLAIN_RANKS else "do-ask-suit", word=ask)
            if makao and not view.rules.auto_makao:
                yield Event("do-call")
        case Draw():
            yield Event("do-take-penalty" if view.owed and not view.rules.first_card_saves else "do-draw")
        case Pass():
            yield Event("do-take-penalty" if view.owed else "do-pass")
        case LateCall():
            yield Event("do-call")
        case Catch(seat):
            yield Event("do-catch", other=seat)
        case None:
            yield Event("do-wait")


def _goes_out(view: View, move: Move | None) -> bool:
    return isinstance(move, Play) and len(move.cards) == len(view.hand)


def _is_silent(view: View, move: Move) -> bool:
    """Whether the move leaves one card with no call."""
    leaves_one = isinstance(move, Play) and len(move.cards) == len(view.hand) - 1 and not move.makao
    return leaves_one and not view.rules.auto_makao


def _cards(move: Move) -> list[str]:
    return sorted(move.cards) if isinstance(move, Play) else []


def _gist(move: Move | None) -> object:
    """A move apart from its call, and from the order of the cards that end up covered."""
    return (_cards(move), move.cards[-1], move.named, move.ask) if isinstance(move, Play) else move
