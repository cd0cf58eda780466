"""The traits of each move that the seat in turn could make."""

from math import prod

from core.engine.cards import JOKER, Card, Cards, rank_of, suit_of, without
from core.engine.seats import Seat
from core.games.makao.answers import Answers, answers_to
from core.games.makao.computer.plays import attacks, rivals, target, top_after
from core.games.makao.moves import Play
from core.games.makao.offers import joker_names, must_pass
from core.games.makao.state import ATTACKS, COSTS_CARDS, Effect, Live
from core.games.makao.values import (
    ACE,
    COUNTER_PENALTY,
    COUNTERS,
    FOUR,
    JACK,
    KING_PENALTY,
    PENALTIES,
    QUEEN,
)
from core.games.makao.view import View
from league.makao.released.memory import Memory
from league.makao.released.traits import Traits

Found = dict[str, float]


class Appraisal:
    """Works out the traits of a seat's moves in one position."""

    def __init__(self, view: View, seat: Seat, memory: Memory) -> None:
        self._view, self._seat, self._memory = view, seat, memory
        self._rivals = rivals(view, seat)
        self._unseen = memory.unseen(view)
        self._holdings: dict[Seat, list[tuple[Card, float]]] = {}

    def of_waiting(self) -> Traits:
        """The traits of drawing or passing."""
        view = self._view
        return Traits(
            cards_taken=view.owed or int(not must_pass(view)),
            waiting_near=1 / len(view.hand),
            waiting_in_danger=1 / min(view.counts[rival] for rival in self._rivals),
            **_of_hand(view.hand),
        )

    def of_play(self, play: Play) -> Traits:
        """The traits of a play that leaves a card in the hand."""
        left, top, live = without(self._view.hand, play.cards), top_after(play), self._live_after(play)
        faced = self._view.live
        if faced and faced.effect is Effect.KING:
            stuck, effect = 0.0, self._of_hit(faced.by, 1, COUNTER_PENALTY) if top in COUNTERS else {}
        else:
            stuck, effect = self._of_effect(left, top, live)
        next_turn = self._of_next_turn(left, top, live, stuck)
        return Traits(cards_shed=len(play.cards), **_of_hand(left), **effect, **next_turn)

    def _live_after(self, play: Play) -> Live | None:
        faced, top = self._view.live, top_after(play)
        rank = rank_of(top)
        if faced and faced.effect is Effect.KING:
            return None
        if rank in PENALTIES:
            return Live(Effect.PENALTY, self._seat, self._view.owed + len(play.cards) * PENALTIES[rank])
        if rank == FOUR:
            return Live(Effect.LOST_TURNS, self._seat, 1)
        if top in COUNTERS:
            return Live(Effect.KING, self._seat, KING_PENALTY)
        if play.ask:
            lap = len(self._rivals) + 1
            return (
                Live(Effect.RANK, self._seat, lap, play.ask)
                if rank == JACK
                else Live(Effect.SUIT, self._seat, 1, play.ask)
            )
        goes_on = faced and faced.effect is Effect.RANK and faced.count > 1 and rank != JACK
        return faced if goes_on else None

    def _of_effect(self, left: Cards, top: Card, live: Live | None) -> tuple[float, Found]:
        """The chance that the target has no answer, and what follows from it."""
        view = self._view
        victim, answers = target(view, self._seat, top), answers_to(top, live, view.rules)
        stuck = self._odds_of_lacking(victim, answers)
        if live is None or live.effect not in ATTACKS:
            bound = self._rivals[1:] if live and live.effect is Effect.RANK else ()
            return stuck, {
                "blocked": stuck,
                "blocked_near": stuck / view.counts[victim] ** 2,
                "lap_blocked": sum(
                    self._odds_of_lacking(seat, answers) / view.counts[seat] for seat in bound
                ),
            }
        cards = live.count if live.effect in COSTS_CARDS else 0
        if live.effect is Effect.KING:
            risked = COUNTER_PENALTY
        else:
            risked = 0 if _fitting(left, answers) else cards + PENALTIES.get(rank_of(top), 1)
        return stuck, self._of_hit(victim, stuck, cards) | {"cards_risked": (1 - stuck) * risked}

    def _of_hit(self, victim: Seat, odds: float, cards: int) -> Found:
        near = 1 / self._view.counts[victim] if self._view.counts[victim] else 0
        return {
            "hit": odds,
            "hit_near": odds * near**2,
            "cards_dealt": odds * cards,
            "cards_dealt_near": odds * cards * near,
        }

    def _of_next_turn(self, left: Cards, top: Card, live: Live | None, stuck: float) -> Found:
        """The traits that bear on the seat's own next turn.

        `stuck` is the chance that the top card stays for the next player but one.
        """
        near = 1 / len(left)
        if live and live.effect is Effect.RANK and live is not self._view.live:
            met = any(rank_of(card) == live.asked for card in left)
            return {"demand_met": met, "demand_unmet": not met, "follows_near": near * (met or JOKER in left)}
        suit = live.asked if live and live.effect is Effect.SUIT else suit_of(top)
        suited = sum(suit_of(card) == suit and rank_of(card) != QUEEN for card in left)
        fitting = _fitting(left, answers_to(top, None, self._view.rules))
        return {
            "suited": min(suited, 3),
            "suited_near": near * bool(suited),
            "follows": stuck * any(rank_of(card) not in (QUEEN, JOKER) for card in fitting),
            "follows_near": stuck * near * bool(fitting),
            "follows_with_attack": stuck * any(map(attacks, fitting)),
        }

    def _odds_of_lacking(self, seat: Seat, answers: Answers) -> float:
        if seat not in self._holdings:
            self._holdings[seat] = self._memory.odds_of_holding(seat, self._view.counts[seat], self._unseen)
        wanted = {JOKER, *joker_names(answers)}
        return prod(1 - odds for card, odds in self._holdings[seat] if card in wanted)


def _fitting(hand: Cards, answers: Answers) -> list[Card]:
    return [card for card in hand if card == JOKER or answers.admit(card)]


def _of_hand(hand: Cards) -> Found:
    ranks, near = list(map(rank_of, hand)), 1 / len(hand)
    tame = [card for card in hand if rank_of(card) not in (QUEEN, JOKER)]
    return {
        "jokers": ranks.count(JOKER),
        "joker_near": near * (JOKER in ranks),
        "queens": ranks.count(QUEEN),
        "queen_near": near * (QUEEN in ranks and JOKER not in ranks),
        "penalties": sum(rank in PENALTIES for rank in ranks),
        "kings": sum(card in COUNTERS for card in hand),
        "fours": ranks.count(FOUR),
        "jacks": ranks.count(JACK),
        "aces": ranks.count(ACE),
        "attacks_near": near * sum(map(attacks, hand)),
        "demands_near": near * (ranks.count(JACK) + ranks.count(ACE)),
        "suits": len(set(map(suit_of, tame))),
        "pairs": len(tame) - len(set(map(rank_of, tame))),
    }
