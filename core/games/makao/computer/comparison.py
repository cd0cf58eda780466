"""Why the hard computer puts one move above another, from the traits that it weighed them by."""

from collections import Counter
from collections.abc import Callable, Iterator

from core.engine.cards import JOKER, Card, rank_of
from core.engine.events import Event
from core.engine.seats import Seat
from core.engine.teaching.coach import percent, weightiest
from core.games.makao.computer.plays import attacks, rivals, target, top_after
from core.games.makao.computer.traits import Traits
from core.games.makao.moves import Move, Play
from core.games.makao.state import ATTACKS, Effect
from core.games.makao.values import ACE, JACK, QUEEN
from core.games.makao.view import View

SHORT_HAND = 2

Weighed = tuple[Move, Traits]
Motive = tuple[Event, tuple[str, ...]]
"""A sentence that is true of two moves, and the traits that it speaks for."""

_SHEDDING = ("cards_shed", "cards_taken", "waiting_near", "waiting_in_danger")
_PRESSING = ("blocked", "blocked_near", "hit", "hit_near", "cards_dealt", "cards_dealt_near")
_FOLLOWING = ("follows", "follows_near", "follows_with_attack")
_WORTH_KEEPING: tuple[tuple[str, Callable[[Card], bool], tuple[str, ...]], ...] = (
    ("why-keeps-joker", lambda card: card == JOKER, ("jokers", "joker_near")),
    ("why-keeps-queen", lambda card: rank_of(card) == QUEEN, ("queens", "queen_near")),
    ("why-keeps-attack", attacks, ("penalties", "kings", "fours", "attacks_near")),
    ("why-keeps-demand", lambda card: rank_of(card) in (JACK, ACE), ("jacks", "aces", "demands_near")),
)


class Comparison:
    """The chosen move beside another one."""

    def __init__(self, view: View, seat: Seat, weights: Traits, chosen: Weighed, other: Weighed) -> None:
        self._view, self._seat, self._weights = view, seat, weights
        (self._move, self._traits), (self._other_move, self._other) = chosen, other

    @property
    def lead(self) -> float:
        """By how much the chosen move scores higher."""
        return self._weights.weigh(self._traits) - self._weights.weigh(self._other)

    def reason(self) -> Event:
        """What adds most to that lead."""
        motives = (*self._of_shedding(), *self._of_hand(), *self._of_rivals(), *self._of_next_turn())
        gains = {reason: gain for reason, traits in motives if (gain := sum(map(self._gain, traits))) > 0}
        if self.lead <= 0:
            return Event("why-even")
        return weightiest(gains) if gains else Event("why-on-balance")

    def _gain(self, trait: str) -> float:
        difference = getattr(self._traits, trait) - getattr(self._other, trait)
        return float(getattr(self._weights, trait) * difference)

    def _of_shedding(self) -> Iterator[Motive]:
        view = self._view
        if not isinstance(self._move, Play):
            nearest = min(rivals(view, self._seat), key=view.counts.__getitem__)
            yield Event("why-holds-back", other=nearest, count=view.counts[nearest]), _SHEDDING
        elif isinstance(self._other_move, Play):
            yield Event("why-sheds-more"), _SHEDDING
        elif view.live and view.live.effect in ATTACKS:
            yield Event("why-answers", word="cards" if view.owed else "turn"), _SHEDDING
        else:
            yield Event("why-sheds"), _SHEDDING

    def _of_hand(self) -> Iterator[Motive]:
        kept = _laid(self._other_move) - _laid(self._move)
        for kind, is_such, traits in _WORTH_KEEPING:
            if card := next(filter(is_such, kept), None):
                yield Event(kind, cards=(card,)), traits
        # Against one rival and against several, these two are weighed with opposite signs.
        ours, theirs = self._traits, self._other
        yield Event("why-more-suits" if ours.suits > theirs.suits else "why-fewer-suits"), ("suits",)
        yield Event("why-keeps-pair" if ours.pairs > theirs.pairs else "why-more-ranks"), ("pairs",)

    def _of_rivals(self) -> Iterator[Motive]:
        view, ours = self._view, self._traits
        yield Event("why-no-backfire"), ("cards_risked",)
        if not isinstance(self._move, Play):
            return
        yield Event("why-binds-all"), ("lap_blocked",)
        victim = target(view, self._seat, top_after(self._move))
        if ours.hit and view.live and view.live.effect is Effect.KING:
            yield Event("why-counters", other=view.live.by), _PRESSING
        elif ours.hit and view.counts[victim] <= SHORT_HAND:
            yield Event("why-hits-short-hand", other=victim, count=view.counts[victim]), _PRESSING
        elif ours.hit:
            yield Event("why-hits", other=victim, count=percent(ours.hit)), _PRESSING
        elif ours.blocked:
            yield Event("why-blocks", other=victim, count=percent(ours.blocked)), _PRESSING

    def _of_next_turn(self) -> Iterator[Motive]:
        ours = self._traits
        if ours.suited:
            yield Event("why-own-suit"), ("suited", "suited_near")
        if ours.demand_met:
            yield Event("why-own-rank"), ("demand_met", "demand_unmet", *_FOLLOWING)
            return
        yield Event("why-no-empty-demand"), ("demand_unmet",)
        if ours.follows_near:
            yield Event("why-follows"), _FOLLOWING


def _laid(move: Move) -> Counter[Card]:
    return Counter(move.cards if isinstance(move, Play) else ())
