"""Why the hard computer puts one move above another, from the traits that it weighed them by."""

from collections import Counter
from collections.abc import Collection, Iterator

from core.engine.cards import JOKER, Card, rank_of
from core.engine.events import Event
from core.engine.teaching.coach import percent, weightiest
from core.engine.weighing import weigh
from core.games.makao.computer.appraisal import SHORT_HAND, Appraisal
from core.games.makao.computer.plays import top_after
from core.games.makao.computer.traits import Traits
from core.games.makao.moves import Move, Play
from core.games.makao.state import ATTACKS, Effect
from core.games.makao.values import ACE, COUNTERS, FOUR, JACK, PENALTIES, PLAIN_KINGS, QUEEN

Motive = tuple[Event, tuple[str, ...]]
"""A sentence that is true of two moves, and the traits that it speaks for."""

_NEARING = ("nearness", "one_move_left")
_SHEDDING = ("cards_shed", "cards_taken", "turns_lost", "waiting", "keeps_drawn", *_NEARING)
_PRESSING = (
    *("blocked", "blocked_near", "hit", "hit_near", "stops_last_card"),
    *("cards_dealt", "setback", "turns_dealt"),
)
_FOLLOWING = ("follows", "follows_near", "follows_with_attack")
_WORTH_KEEPING: tuple[tuple[str, Collection[str], tuple[str, ...]], ...] = (
    ("why-keeps-joker", (JOKER,), ("jokers", "joker_near")),
    ("why-keeps-queen", (QUEEN,), ("queens", "queen_near")),
    ("why-keeps-attack", PENALTIES, ("penalties", "any_penalty", "attacks_near")),
    ("why-keeps-attack", (FOUR,), ("fours", "any_four", "attacks_near")),
    ("why-keeps-attack", COUNTERS, ("kings", "sure_kings", "attacks_near")),
    ("why-keeps-attack", PLAIN_KINGS, ("plain_kings",)),
    ("why-keeps-demand", (JACK,), ("jacks", "jack_near")),
    ("why-keeps-demand", (ACE,), ("aces", "ace_near")),
)
"""Each with the cards or the ranks that it is said of."""


class Comparison:
    """The chosen move beside another one."""

    def __init__(self, appraisal: Appraisal, weights: Traits, chosen: Move, other: Move) -> None:
        self._view, self._rivals = appraisal.view, appraisal.rivals
        self._answerer = appraisal.answerer(chosen)
        self._weights, self._move, self._other_move = weights, chosen, other
        self._traits, self._other = appraisal.of(chosen), appraisal.of(other)

    @property
    def lead(self) -> float:
        """By how much the chosen move scores higher."""
        return weigh(self._weights, self._traits) - weigh(self._weights, self._other)

    def reason(self) -> Event:
        """What adds most to that lead."""
        if self.lead <= 0:
            return Event("why-even")
        motives = (
            *(*self._of_shedding(), *self._of_hand(), *self._of_pressing()),
            *(*self._of_risks(), *self._of_next_turn()),
        )
        gains = {reason: gain for reason, traits in motives if (gain := sum(map(self._gain, traits))) > 0}
        return weightiest(gains) if gains else Event("why-on-balance")

    def _gain(self, trait: str) -> float:
        difference = getattr(self._traits, trait) - getattr(self._other, trait)
        return float(getattr(self._weights, trait) * difference)

    def _of_shedding(self) -> Iterator[Motive]:
        view = self._view
        if not isinstance(self._move, Play):
            nearest = min(self._rivals, key=view.counts.__getitem__)
            if view.counts[nearest] <= SHORT_HAND:
                yield Event("why-holds-back", other=nearest, count=view.counts[nearest]), _SHEDDING
        elif isinstance(self._other_move, Play):
            if self._traits.cards_shed > self._other.cards_shed:
                yield Event("why-sheds-more"), _SHEDDING
        elif view.live and view.live.effect in ATTACKS:
            yield Event("why-answers", word="cards" if view.owed else "turn"), _SHEDDING
        else:
            yield Event("why-sheds"), _SHEDDING

    def _of_hand(self) -> Iterator[Motive]:
        kept = _laid(self._other_move) - _laid(self._move)
        for kind, such, traits in _WORTH_KEEPING:
            if card := next((card for card in kept if card in such or rank_of(card) in such), None):
                yield Event(kind, cards=(card,)), traits
        # The signs of these weights depend on the situation.
        ours, theirs = self._traits, self._other
        if ours.suits != theirs.suits:
            suits = "why-more-suits" if ours.suits > theirs.suits else "why-fewer-suits"
            yield Event(suits), ("suits", "suits_near")
        if ours.pairs != theirs.pairs:
            pairs = "why-keeps-pair" if ours.pairs > theirs.pairs else "why-more-ranks"
            yield Event(pairs), ("pairs", "plain_pairs", *_NEARING * (ours.cards_shed == theirs.cards_shed))

    def _of_pressing(self) -> Iterator[Motive]:
        view, ours, victim = self._view, self._traits, self._answerer
        if victim is None:
            return
        if ours.hit and view.live and view.live.effect is Effect.KING:
            yield Event("why-counters", other=victim), _PRESSING
        elif ours.hit and view.counts[victim] <= SHORT_HAND:
            yield Event("why-hits-short-hand", other=victim, count=view.counts[victim]), _PRESSING
        elif ours.hit:
            yield Event("why-hits", other=victim, count=percent(ours.hit)), _PRESSING
        elif ours.blocked:
            kind = "why-blocks" if isinstance(self._move, Play) else "why-leaves-top"
            yield Event(kind, other=victim, count=percent(ours.blocked)), _PRESSING
        is_demand = isinstance(self._move, Play) and self._move.ask and rank_of(top_after(self._move)) == JACK
        if is_demand and ours.lap_blocked > self._other.lap_blocked:
            yield Event("why-binds-all"), ("lap_blocked",)

    def _of_risks(self) -> Iterator[Motive]:
        ours, theirs = self._traits, self._other
        if ours.cards_risked + ours.turns_risked < theirs.cards_risked + theirs.turns_risked:
            yield Event("why-no-backfire"), ("cards_risked", "turns_risked")
        if ours.answer_ready > theirs.answer_ready:
            yield Event("why-answer-ready"), ("answer_ready",)

    def _of_next_turn(self) -> Iterator[Motive]:
        ours, theirs = self._traits, self._other
        if ours.runs_out > theirs.runs_out:
            yield Event("why-runs-out", other=self._rivals[0], count=percent(ours.runs_out)), ("runs_out",)
        if theirs.demand_unmet and not (ours.demand_unmet or ours.demand_met):
            yield Event("why-no-empty-demand"), ("demand_unmet",)
        if not isinstance(self._move, Play):
            return
        if ours.suited and ours.suited >= theirs.suited:
            yield Event("why-own-suit"), ("suited", "suited_near")
        if ours.demand_met:
            yield Event("why-own-rank"), ("demand_met", "demand_unmet", *_FOLLOWING)
        elif ours.follows_near and not ours.demand_unmet:
            yield Event("why-follows"), _FOLLOWING


def _laid(move: Move) -> Counter[Card]:
    return Counter(move.cards if isinstance(move, Play) else ())
