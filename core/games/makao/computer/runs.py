"""Runs: going out against one rival, by a string of moves that leave them no say."""

from collections.abc import Iterator

from core.engine.cards import JOKER, Card, Cards, rank_of, suit_of, without
from core.engine.seats import Seat
from core.games.makao.answers import Answers, answers_to
from core.games.makao.computer.memory import left_of
from core.games.makao.computer.odds import Odds, fitting
from core.games.makao.computer.plays import raised_by
from core.games.makao.offers import joker_names
from core.games.makao.state import ATTACKS, Effect, Live
from core.games.makao.values import ACE, FOUR, GO_ALONE, JACK, PLAIN_RANKS
from core.games.makao.view import View

LONGEST_RUN = 4
"""The most moves that it looks ahead."""
MOST_CARDS = 7
_COVERS = Answers((JACK,))


def moves_to_lay(hand: Cards, several: bool) -> int:
    """The fewest moves in which a hand can be laid."""
    if not several:
        return len(hand)
    ranks = [rank_of(card) for card in hand if card not in GO_ALONE]
    return len(hand) - len(ranks) + len(set(ranks))


class Runs:
    """Searches one seat's own moves for the run that is likeliest to come off."""

    def __init__(self, view: View, seat: Seat, rival: Seat, odds: Odds) -> None:
        self._view, self._rules, self._seat, self._rival, self._odds = view, view.rules, seat, rival, odds
        self._found: dict[tuple[Cards, Answers, int], float] = {}

    def odds_after(self, hand: Cards, top: Card, live: Live | None) -> float:
        """The chance of running out this hand, once the rival is to answer this card."""
        if len(hand) > MOST_CARDS or moves_to_lay(hand, self._rules.several) > LONGEST_RUN:
            return 0
        if self._view.sitting_out[self._seat]:
            return 0
        return self._after(hand, top, live, self._view.sitting_out[self._rival])

    def _after(self, hand: Cards, top: Card, live: Live | None, sitting_out: int) -> float:
        rules, effect = self._rules, live.effect if live else None
        is_skipped = sitting_out > 0 and effect not in ATTACKS
        sitting_out += live.count - 1 if live and effect is Effect.LOST_TURNS else -is_skipped
        rest = self._in_turn(hand, answers_to(top, left_of(live, rules), rules), sitting_out)
        if is_skipped or not rest:
            return rest
        answers = answers_to(top, live, rules)
        if effect is Effect.RANK and self._view.counts[self._rival] > 1:
            # Meeting the demand does not end it.
            answers = _COVERS
        may_draw = effect not in ATTACKS or (rules.first_card_saves and effect is not Effect.LOST_TURNS)
        luck = self._odds.of_missing(answers) if may_draw else 1
        return rest * luck * self._odds.of_lacking(self._rival, answers)

    def _in_turn(self, hand: Cards, answers: Answers, sitting_out: int) -> float:
        key = hand, answers, sitting_out
        if key not in self._found:
            best = 0.0
            for cards, top in self._lays(hand, answers):
                left = without(hand, cards)
                if not left:
                    best = 1
                    break
                for ask in _asks(top, left):
                    live = raised_by(top, len(cards), ask, self._seat, 2, self._rules)
                    best = max(best, self._after(left, top, live, sitting_out))
            self._found[key] = best
        return self._found[key]

    def _lays(self, hand: Cards, answers: Answers) -> Iterator[tuple[Cards, Card]]:
        """The cards that may go next, each time with the one that ends on top."""
        fits = fitting(answers)
        for first in dict.fromkeys(card for card in hand if card in fits):
            if first == JOKER:
                names = joker_names(answers)
                stoppers = [name for name in names if rank_of(name) in (FOUR, JACK)]
                yield from (((JOKER,), name) for name in stoppers or names[:1])
                continue
            yield (first,), first
            if self._rules.several and first not in GO_ALONE:
                alike = tuple(
                    card for card in hand if rank_of(card) == rank_of(first) and card not in GO_ALONE
                )
                yield from ((alike, last) for last in without(alike, [first]))


def _asks(top: Card, left: Cards) -> list[str]:
    """The demands that this hand could go on to meet."""
    if rank_of(top) == JACK:
        return [*(rank for rank in PLAIN_RANKS if rank in map(rank_of, left)), ""]
    if rank_of(top) == ACE:
        return list(dict.fromkeys(map(suit_of, left)))
    return [""]
