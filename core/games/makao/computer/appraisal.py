"""The traits of each move that the seat in turn could make."""

from functools import lru_cache

from msgspec.structs import replace

from core.engine.cards import JOKER, Card, Cards, rank_of, suit_of, without
from core.engine.seats import Seat
from core.games.makao.answers import answers_to
from core.games.makao.computer.memory import Memory, left_of
from core.games.makao.computer.odds import Odds, fitting
from core.games.makao.computer.plays import attacks, raised_by, rivals, top_after
from core.games.makao.computer.runs import Runs, moves_to_lay
from core.games.makao.computer.traits import Traits
from core.games.makao.moves import Move, Play
from core.games.makao.offers import must_pass
from core.games.makao.state import ATTACKS, Effect, Live
from core.games.makao.values import (
    ACE,
    COUNTER_PENALTY,
    COUNTERS,
    FOUR,
    JACK,
    KING_OF_SPADES,
    PENALTIES,
    PLAIN_KINGS,
    PLAIN_RANKS,
    QUEEN,
)
from core.games.makao.view import View

SHORT_HAND = 2

Found = dict[str, float]


class Appraisal:
    """Works out the traits of a seat's moves in one position."""

    def __init__(self, view: View, seat: Seat, memory: Memory) -> None:
        self.view, self._seat = view, seat
        self.rivals = rivals(view, seat)
        self._awake = [rival for rival in self.rivals if not view.sitting_out[rival]]
        self._faced = view.live.effect if view.live else None
        self._odds = Odds(view, memory)
        self._runs = Runs(view, seat, self.rivals[0], self._odds) if len(self.rivals) == 1 else None

    def of(self, move: Move) -> Traits:
        """The traits of a turn's move that leaves a card in the hand."""
        return self._of_play(move) if isinstance(move, Play) else self._of_waiting()

    def answerer(self, move: Move) -> Seat | None:
        """Who is the first to face what this move leaves. Those who sit out face only attacks."""
        view = self.view
        if isinstance(move, Play) and attacks(top_after(move)):
            if view.live and self._faced is Effect.KING:
                return view.live.by
            return self.rivals[-1 if top_after(move) == KING_OF_SPADES else 0]
        return next(iter(self._awake), None)

    def _of_waiting(self) -> Traits:
        view = self.view
        taken = view.owed or int(not must_pass(view))
        lost = view.live.count if view.live and self._faced is Effect.LOST_TURNS else 0
        top, live = view.named or view.top, left_of(view.live, view.rules)
        stuck, block = self._of_block(top, live)
        return Traits(
            cards_taken=taken,
            turns_lost=lost,
            waiting=1,
            keeps_drawn=view.has_drawn,
            **self._of_hand(view.hand, taken),
            **block,
            **({} if taken or lost else self._of_next_turn(view.hand, top, live, stuck)),
        )

    def _of_play(self, play: Play) -> Traits:
        left, top, live = without(self.view.hand, play.cards), top_after(play), self._live_after(play)
        victim = self.answerer(play)
        if victim is not None and self._faced is Effect.KING and top in COUNTERS:
            stuck, effect = 0.0, self._of_hit(victim, 1, COUNTER_PENALTY)
        elif victim is not None and live and live.effect in ATTACKS:
            stuck, effect = self._of_attack(victim, left, top, live)
        else:
            stuck, effect = self._of_block(top, live)
        next_turn = self._of_next_turn(left, top, live, stuck)
        return Traits(cards_shed=len(play.cards), **self._of_hand(left, 0), **effect, **next_turn)

    def _live_after(self, play: Play) -> Live | None:
        view, top = self.view, top_after(play)
        if self._faced is Effect.KING:
            return None
        live = raised_by(top, len(play.cards), play.ask, self._seat, len(self.rivals) + 1, view.rules)
        if live is None:
            meets_demand = self._faced is Effect.RANK and rank_of(top) != JACK
            return left_of(view.live, view.rules) if meets_demand else None
        adds_up = self._faced is Effect.PENALTY or (self._faced is Effect.LOST_TURNS and view.rules.fours_add)
        return replace(live, count=live.count + view.live.count) if view.live and adds_up else live

    def _of_block(self, top: Card, live: Live | None) -> tuple[float, Found]:
        """The chance that the next to move can lay nothing on a card that is no attack, and what follows."""
        if not self._awake:
            return 1, {}
        counts, rules = self.view.counts, self.view.rules
        first, *later = self._awake
        stuck = self._odds.of_lacking(first, answers_to(top, live, rules))
        reaches, lap_blocked = 1 if live and live.effect is Effect.RANK else stuck, 0.0
        for seat in later if live and live.effect is Effect.RANK else later[:1]:
            live = left_of(live, rules)
            if counts[seat] <= SHORT_HAND:
                lap_blocked += (
                    reaches * self._odds.of_lacking(seat, answers_to(top, live, rules)) / counts[seat] ** 2
                )
        return stuck, {
            "blocked": stuck,
            "blocked_near": stuck / counts[first],
            "stops_last_card": stuck * (counts[first] == 1),
            "lap_blocked": lap_blocked,
        }

    def _of_attack(self, victim: Seat, left: Cards, top: Card, live: Live) -> tuple[float, Found]:
        """The chance that the victim has no answer, and what follows."""
        answers = answers_to(top, live, self.view.rules)
        stuck = self._odds.of_lacking(victim, answers)
        is_ready = live.effect is not Effect.KING and not fitting(answers).keys().isdisjoint(left)
        risk = (1 - stuck) * (not is_ready)
        found = {"answer_ready": (1 - stuck) * is_ready}
        if live.effect is Effect.LOST_TURNS:
            found |= {"turns_dealt": stuck * live.count, "turns_risked": risk * live.count}
            return stuck, found | self._of_hit(victim, stuck, 0)
        if live.effect is Effect.KING:
            # A plain king only calls the attack off.
            counter = answers_to(top, live, replace(self.view.rules, kings_cancel=False))
            found["cards_risked"] = (1 - self._odds.of_lacking(victim, counter)) * COUNTER_PENALTY
        else:
            found["cards_risked"] = risk * (live.count + PENALTIES[rank_of(top)])
        return stuck, found | self._of_hit(victim, stuck, live.count)

    def _of_hit(self, victim: Seat, odds: float, cards: int) -> Found:
        count = self.view.counts[victim]
        if not count:
            return {}
        return {
            "hit": odds,
            "hit_near": odds / count,
            "stops_last_card": odds * (count == 1),
            "cards_dealt": odds * cards,
            "setback": odds * (1 / count - 1 / (count + cards)),
        }

    def _of_next_turn(self, left: Cards, top: Card, live: Live | None, stuck: float) -> Found:
        """The traits that bear on the seat's own next turn.

        `stuck` is the chance that the top card stays for the next player but one.
        """
        rules = self.view.rules
        near = 1 / moves_to_lay(left, rules.several)
        runs_out = self._runs.odds_after(left, top, live) if self._runs else 0
        if live and live.effect is Effect.RANK and live.by == self._seat:
            met = sum(rank_of(card) == live.asked for card in left)
            return {
                "demand_met": met if rules.several else bool(met),
                "demand_unmet": not met,
                "follows_near": near * bool(met or JOKER in left),
                "runs_out": runs_out,
            }
        asked = live.asked if live and live.effect is Effect.SUIT else ""
        suit = asked or suit_of(top)
        suited = sum([suit_of(card) == suit and rank_of(card) != QUEEN for card in left])
        fits = fitting(answers_to(top, left_of(live, rules) if asked else None, rules))
        followers = [card for card in left if card in fits]
        return {
            "suited": min(suited, 3),
            "suited_near": near * bool(suited),
            "follows": stuck * any(rank_of(card) not in (QUEEN, JOKER) for card in followers),
            "follows_near": stuck * near * bool(followers),
            "follows_with_attack": stuck * any(map(attacks, followers)),
            "asks_suit": bool(asked),
            "runs_out": runs_out,
        }

    def _of_hand(self, hand: Cards, taken: int) -> Found:
        rules, unseen = self.view.rules, self._odds.unseen
        return {
            "sure_kings": sum([COUNTERS[card] not in unseen for card in hand if card in COUNTERS]),
            "plain_kings": rules.kings_cancel and any(card in PLAIN_KINGS for card in hand),
            **of_hand(hand, taken, rules.several),
        }


@lru_cache(256)
def of_hand(hand: Cards, taken: int, several: bool) -> Found:
    """The traits of a hand that is about to take so many more cards."""
    ranks, moves = list(map(rank_of, hand)), moves_to_lay(hand, several) + taken
    near = 1 / moves
    tame = [card for card in hand if rank_of(card) not in (QUEEN, JOKER)]
    plain = [rank for rank in ranks if rank in PLAIN_RANKS]
    penalties, fours = sum(map(ranks.count, PENALTIES)), ranks.count(FOUR)
    kings, suits = sum(map(hand.count, COUNTERS)), len(set(map(suit_of, tame)))
    return {
        "nearness": near,
        "one_move_left": moves == 1,
        "jokers": ranks.count(JOKER),
        "joker_near": near * (JOKER in ranks),
        "queens": ranks.count(QUEEN),
        "queen_near": near * (QUEEN in ranks and JOKER not in ranks),
        "penalties": penalties,
        "any_penalty": penalties > 0,
        "kings": kings,
        "fours": fours,
        "any_four": fours > 0,
        "attacks_near": near * min(moves, penalties + fours + kings),
        "jacks": ranks.count(JACK),
        "jack_near": near * (JACK in ranks and bool(plain)),
        "aces": ranks.count(ACE),
        "ace_near": near * (ACE in ranks),
        "suits": suits,
        "suits_near": near * suits,
        "pairs": len(tame) - len(set(map(rank_of, tame))),
        "plain_pairs": len(plain) - len(set(plain)),
    }
