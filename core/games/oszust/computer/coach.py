"""The coach: the hard computer, with its reasons and without its whims."""

from random import Random

from msgspec.structs import replace

from core.engine.events import Event
from core.engine.seats import Seat
from core.engine.teaching.coach import Advice, Verdict, percent, weightiest
from core.games.oszust.computer.hard import WHIM, CheckGains, Hard
from core.games.oszust.moves import Check, Move, Play
from core.games.oszust.offers import may_check, most_cards
from core.games.oszust.view import View


class Coach(Hard):
    """Says what the hard computer is likeliest to do, and why."""

    def advise(self, view: View, made: Move | None = None) -> Advice:
        advice = self._explain(view, self.choose(view, Random(0)))
        if made is None:
            return advice
        if mistake := self._mistake(view, made):
            return replace(advice, verdict=Verdict.MISTAKE, mistake=mistake)
        return replace(advice, verdict=self._verdict(view, advice.move, made))

    def _dares(self, gain: float, random: Random) -> bool:
        return gain > 0

    def _explain(self, view: View, move: Move | None) -> Advice:
        steps = (_step(view, move),)
        weighed = self._weighed_check(view)
        if weighed is None and len(view.hand) == 1:
            return Advice(move, steps, _why_with_last_card(view, move))
        why_check = weighed and self._why_check(view, *weighed)
        is_close = weighed is not None and abs(sum(weighed[1])) < WHIM
        if not isinstance(move, Play):
            assert why_check is not None
            return Advice(move, steps, why_check, is_close=is_close)
        reason, is_lay_close = self._why_lay(view)
        return Advice(move, steps, reason, passed_up=why_check, is_close=is_lay_close)

    def _weighed_check(self, view: View) -> tuple[Seat, CheckGains] | None:
        """The suspect and what a check gains, unless the choice is made with no weighing."""
        suspect, is_in_turn = view.last_laid_by, view.turn == self._seat
        if suspect is None or not may_check(view) or (len(view.hand) == 1 and (is_in_turn or view.matching)):
            return None
        return suspect, self._check_in_turn(view, suspect) if is_in_turn else self._check_early(view, suspect)

    def _why_check(self, view: View, suspect: Seat, gains: CheckGains) -> Event:
        """Why it checks or, if the gains come to nothing, why it does not."""
        suspicion = self._memory.suspicion(view, suspect)
        odds = percent(suspicion)
        if sum(gains) <= 0:
            shared = "why-not-check-shared" if view.turn == self._seat else "why-not-check-early"
            return weightiest(
                {
                    Event("why-not-check-risky", count=percent(1 - suspicion)): -gains.taking_the_pile,
                    Event("why-not-check-own-lay"): -gains.own_lay,
                    Event(shared): -gains.bystanders,
                }
            )
        caught = "why-check-sure" if suspicion == 1 else "why-check-odds"
        prize = "why-check-new-top" if view.rules.moving_target else "why-check-for-match"
        return weightiest(
            {
                Event(caught, other=suspect, count=odds): gains.catching,
                Event("why-check-short-hand", other=suspect): gains.stopping,
                Event(prize): gains.consolation,
                Event("why-check-clears"): gains.own_lay,
                Event("why-check-small-pile"): gains.bystanders,
            }
        )

    def _why_lay(self, view: View) -> tuple[Event, bool]:
        """Why it lays as it does, and whether that is a close choice."""
        if view.matching and view.moves_left == 1:
            return Event("why-last-move"), False
        pile = self._pile(view)
        honest, cheat = self._lays(view, pile)
        if honest is None or cheat is None:
            return Event("why-no-match" if honest is None else "why-all-match"), False
        odds, edge = percent(self._odds_of_a_check(view, pile)), sum(cheat) - sum(honest)
        if edge > 0:
            reasons = {
                Event("why-sheds-more", count=odds): cheat.shedding - honest.shedding,
                Event("why-keeps-match"): cheat.way_out - honest.way_out - honest.spending,
            }
        else:
            reasons = {
                Event("why-bluff-risky", count=odds): honest.shedding - cheat.shedding - cheat.if_checked,
                Event("why-sets-trap", count=odds): honest.if_checked,
                Event("why-nearer-out"): honest.way_out - cheat.way_out,
            }
        return weightiest(reasons), abs(edge) < WHIM

    def _mistake(self, view: View, made: Move) -> Event | None:
        if view.turn != self._seat or not view.matching:
            return None
        if isinstance(made, Play):
            return Event("mistake-last-move") if view.moves_left == 1 and not _is_honest(view, made) else None
        suspect = view.last_laid_by
        is_gamble = len(view.hand) == 1 and suspect is not None and self._memory.suspicion(view, suspect) < 1
        return Event("mistake-risked-win") if is_gamble else None

    def _verdict(self, view: View, move: Move | None, made: Move) -> Verdict:
        if made == move or (isinstance(made, Play) and _cards(made) == _cards(move)):
            return Verdict.SAME
        if len(view.hand) == 1 and view.turn == self._seat:
            return Verdict.OTHER
        loss = self._loss_by_laying(view, made) if isinstance(made, Play) else 0
        if isinstance(made, Check) != isinstance(move, Check):
            weighed = self._weighed_check(view)
            loss += abs(sum(weighed[1])) if weighed else float("inf")
        return Verdict.AS_GOOD if loss < WHIM else Verdict.OTHER

    def _loss_by_laying(self, view: View, play: Play) -> float:
        """How much less this gains than the best lay. It has figures only for the lays that it would make."""
        honest, cheat = self._lays(view, self._pile(view))
        if view.matching and view.moves_left == 1:
            cheat = None
        matches_needed = max(0, most_cards(view) - len(view.hand) + len(view.matching))
        matches_laid = sum(card in view.matching for card in play.cards)
        is_full_cheat = len(play.cards) == most_cards(view) and matches_laid == matches_needed
        gains = honest if _is_honest(view, play) else cheat if is_full_cheat else None
        return max(sum(lay) for lay in (honest, cheat) if lay) - sum(gains) if gains else float("inf")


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
