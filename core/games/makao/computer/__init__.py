"""A computer player that listens for MAKAO and lays its cards by rules of thumb."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from core.engine.cards import JOKER, Card, Cards, rank_of, suit_of, without
from core.engine.events import Event
from core.engine.game import Level
from core.engine.seats import Seat, clockwise_from
from core.games.makao.moves import Catch, Draw, LateCall, Move, Pass, Play
from core.games.makao.offers import companions, joker_names, must_pass, playable
from core.games.makao.rules import LAST_CARD_SETTLED
from core.games.makao.state import Effect
from core.games.makao.values import ACE, COUNTERS, FOUR, JACK, KING_OF_SPADES, PENALTIES, QUEEN, asks_of
from core.games.makao.view import View

SHORT_HAND = 2

# A move's merit, in cards of the suit that it leaves on top.
SHEDDING_A_CARD = 3
HITTING_A_SHORT_HAND = 6
ASKING = 1
SPENDING_A_DEFENCE = -2
SPENDING_A_QUEEN = -4
SPENDING_A_JOKER = -8


class MakaoComputer:
    def __init__(self, seat: Seat, level: Level = Level.NORMAL) -> None:
        self._level = level
        self._seat = seat
        self._silent: set[Seat | None] = set()
        self._calling = False

    def notice(self, event: Event) -> None:
        if event.kind == "laid" and not self._calling:
            self._silent.add(event.seat)
        elif event.kind == "called" or event.kind in LAST_CARD_SETTLED:
            self._silent.discard(event.seat)
        # The call comes just before its card.
        self._calling = event.kind == "called"

    def choose(self, view: View, random: Random) -> Move | None:
        if view.may_call_late:
            return LateCall()
        for seat in view.catchable:
            if seat in self._silent:
                return Catch(seat)
        if view.turn != self._seat:
            return None
        if plays := list(_plays(view)):
            return max(plays, key=lambda play: self._merit(view, play) + random.random())
        return Pass() if must_pass(view) else Draw()

    def _merit(self, view: View, play: Play) -> float:
        left = without(view.hand, play.cards)
        if not left:
            return float("inf")
        top = play.named or play.cards[-1]
        suit = play.ask if rank_of(top) == ACE and play.ask else suit_of(top)
        merit = sum(SHEDDING_A_CARD + _cost(card) for card in play.cards)
        merit += sum(suit_of(card) == suit for card in left) + ASKING * bool(play.ask)
        if view.live and view.live.effect is Effect.KING:
            return merit + HITTING_A_SHORT_HAND * (top in COUNTERS)
        if _attacks(top):
            target = self._target(view, top)
            merit += HITTING_A_SHORT_HAND if view.counts[target] <= SHORT_HAND else ASKING * bool(play.named)
        return merit

    def _target(self, view: View, card: Card) -> Seat:
        others = [seat for seat in clockwise_from(self._seat, len(view.counts))[1:] if view.counts[seat]]
        return others[-1] if card == KING_OF_SPADES else others[0]


def _plays(view: View) -> Iterator[Play]:
    """The moves worth weighing: each card alone, or with all of its rank and any of them on top."""
    for first in playable(view):
        if first == JOKER:
            yield from (_play(view, (JOKER,), named) for named in joker_names(view.answers))
            continue
        yield _play(view, (first,))
        others = companions(view, first)
        for last in dict.fromkeys(others):
            yield _play(view, (first, *without(others, [last]), last))


def _play(view: View, cards: Cards, named: Card | None = None) -> Play:
    left = without(view.hand, cards)
    return Play(cards, named, _best_ask(named or cards[0], left), makao=len(left) == 1)


def _best_ask(card: Card, hand: Cards) -> str:
    """The rank or suit that the hand has most of, among those that the card may ask for."""
    asks = asks_of(card)
    if not asks:
        return ""
    held = Counter(ask for ask in map(rank_of if rank_of(card) == JACK else suit_of, hand) if ask in asks)
    return max(held, key=held.__getitem__, default="")


def _attacks(card: Card) -> bool:
    return rank_of(card) in (*PENALTIES, FOUR) or card in COUNTERS


def _cost(card: Card) -> int:
    if card == JOKER:
        return SPENDING_A_JOKER
    if rank_of(card) == QUEEN:
        return SPENDING_A_QUEEN
    return SPENDING_A_DEFENCE if _attacks(card) else 0
