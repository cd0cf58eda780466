"""The plays that hard weighs: every one that differs from the others in a way that matters."""

from collections.abc import Iterator

from msgspec.structs import replace

from core.engine.cards import Card, rank_of, suit_of
from core.games.makao.computer.plays import attacks, plays, top_after
from core.games.makao.moves import Play
from core.games.makao.values import ACE, JACK, PLAIN_RANKS, QUEEN, asks_of
from core.games.makao.view import View


def choices(view: View) -> list[Play]:
    """The plays of the seat in turn, each with every demand that is worth a thought."""
    unlike: dict[object, Play] = {}
    for play in plays(view):
        key = _use_of_joker(view, play.named) if play.named else (len(play.cards), play.cards[-1])
        unlike.setdefault(key, play)
    return [asking for play in unlike.values() for asking in _with_asks(play)]


def _use_of_joker(view: View, named: Card) -> object:
    """What a joker does under this name. Names that do the same get the same value."""
    rank = rank_of(named)
    if attacks(named):
        return named
    if rank in (JACK, QUEEN, ACE):
        return rank
    return suit_of(named), rank in map(rank_of, view.hand)


def _with_asks(play: Play) -> Iterator[Play]:
    top = top_after(play)
    if play.named and rank_of(top) == JACK:
        yield replace(play, ask=play.ask or PLAIN_RANKS[0])
    elif asks := asks_of(top):
        yield from (replace(play, ask=ask) for ask in (*asks, ""))
    else:
        yield play
