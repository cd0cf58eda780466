"""The moves of Oszust, and how they are written."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.engine.cards import Cards, read_cards
from core.engine.errors import misspelt_move


@dataclass(frozen=True)
class Play:
    """Lay cards face down. More than one is a podkład."""

    cards: Cards


@dataclass(frozen=True)
class Check:
    """Turn the last lay over."""


Move = Play | Check

_EXAMPLES = {"play": "play 5h", "check": "check"}


def read_move(words: Sequence[str]) -> Move:
    verb, *rest = words
    match verb.lower(), rest:
        case "play", [_, *_]:
            return Play(read_cards(rest))
        case "check", []:
            return Check()
    raise misspelt_move(verb, _EXAMPLES, "Oszust")


def write_move(move: Move) -> str:
    return f"play {' '.join(move.cards)}" if isinstance(move, Play) else "check"
