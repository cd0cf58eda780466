"""The plays that are worth weighing, and whom they hit."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from core.engine.cards import JOKER, Card, Cards, rank_of, suit_of, without
from core.engine.seats import Seat, clockwise_from
from core.games.makao.moves import Draw, Move, Pass, Play
from core.games.makao.offers import companions, joker_names, must_pass, playable
from core.games.makao.state import Effect, Live, Rules
from core.games.makao.values import COUNTERS, FOUR, JACK, KING_OF_SPADES, KING_PENALTY, PENALTIES, asks_of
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


def any_play(view: View, random: Random) -> Play | None:
    """A play by chance, if there is one."""
    # By card first, or a joker with its many names would nearly always be the one.
    by_cards = {play.cards: play for play in plays(view)}
    return random.choice(list(by_cards.values())) if by_cards else None


def no_play(view: View) -> Move:
    return Pass() if must_pass(view) else Draw()


def top_after(play: Play) -> Card:
    return play.named or play.cards[-1]


def attacks(card: Card) -> bool:
    return rank_of(card) in (*PENALTIES, FOUR) or card in COUNTERS


def raised_by(top: Card, cards: int, ask: str, seat: Seat, players: int, rules: Rules) -> Live | None:
    """The effect of laying so many cards with this one on top, apart from any that it passes on."""
    rank = rank_of(top)
    if rank in PENALTIES:
        return Live(Effect.PENALTY, seat, cards * PENALTIES[rank])
    if rank == FOUR:
        return Live(Effect.LOST_TURNS, seat, cards if rules.fours_add else 1)
    if top in COUNTERS:
        return Live(Effect.KING, seat, KING_PENALTY)
    if not ask:
        return None
    return Live(Effect.RANK, seat, players, ask) if rank == JACK else Live(Effect.SUIT, seat, 1, ask)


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
