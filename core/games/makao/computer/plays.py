"""The plays that are worth weighing, and whom they hit."""

from collections import Counter
from collections.abc import Iterator

from core.engine.cards import JOKER, Card, Cards, rank_of, suit_of, without
from core.engine.seats import Seat, clockwise_from
from core.games.makao.moves import Draw, Move, Pass, Play
from core.games.makao.offers import companions, joker_names, must_pass, playable
from core.games.makao.values import COUNTERS, FOUR, JACK, KING_OF_SPADES, PENALTIES, asks_of
from core.games.makao.view import View


def plays(view: View) -> Iterator[Play]:
    """The plays to weigh: each card alone, or with all of its rank and any of them on top."""
    for first in playable(view):
        if first == JOKER:
            yield from (_play(view, (JOKER,), named) for named in joker_names(view.answers))
            continue
        yield _play(view, (first,))
        others = companions(view, first)
        for last in dict.fromkeys(others):
            yield _play(view, (first, *without(others, [last]), last))


def no_play(view: View) -> Move:
    return Pass() if must_pass(view) else Draw()


def top_after(play: Play) -> Card:
    return play.named or play.cards[-1]


def attacks(card: Card) -> bool:
    return rank_of(card) in (*PENALTIES, FOUR) or card in COUNTERS


def rivals(view: View, seat: Seat) -> list[Seat]:
    """The others who are still in the game, the next player first."""
    return [other for other in clockwise_from(seat, len(view.counts))[1:] if view.counts[other]]


def target(view: View, seat: Seat, card: Card) -> Seat:
    """Who has to answer this card."""
    return rivals(view, seat)[-1 if card == KING_OF_SPADES else 0]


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
