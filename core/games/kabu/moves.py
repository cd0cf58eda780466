"""The moves of Kabu, and how they are written."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from core.engine.errors import Unreadable, misspelt_move
from core.engine.seats import Slot, read_slot


@dataclass(frozen=True)
class Peek:
    """Look at some of one's own cards, before a round's first turn."""

    numbers: tuple[int, ...]


@dataclass(frozen=True)
class Ready:
    """Put the peeked cards down, or leave the score sheet."""


@dataclass(frozen=True)
class Draw:
    """Take the deck's top card in hand."""


@dataclass(frozen=True)
class Keep:
    """Put the drawn card in one's own slot, and that slot's card on the pile."""

    number: int


@dataclass(frozen=True)
class Discard:
    """Put the drawn card on the pile, which sets off its power."""


@dataclass(frozen=True)
class Take:
    """Put the pile's top card in one's own slot, and that slot's card on the pile."""

    number: int


@dataclass(frozen=True)
class Look:
    """Use a power to see a card."""

    slot: Slot


@dataclass(frozen=True)
class Swap:
    """Use a power to exchange two cards."""

    one: Slot
    other: Slot


@dataclass(frozen=True)
class Done:
    """End the use of a power."""


@dataclass(frozen=True)
class Kabu:
    """Call, so that everybody else has one more turn."""


@dataclass(frozen=True)
class Throw:
    """Throw a card onto the pile in the race, or reach for it once the race is won."""

    slot: Slot


Move = Peek | Ready | Draw | Keep | Discard | Take | Look | Swap | Done | Kabu | Throw

_BARE: dict[str, Move] = {
    "ready": Ready(),
    "draw": Draw(),
    "discard": Discard(),
    "done": Done(),
    "kabu": Kabu(),
}
_VERBS = {move: verb for verb, move in _BARE.items()}
_EXAMPLES = {verb: verb for verb in _BARE} | {
    example.split()[0]: example
    for example in ("peek 1 2", "keep 2", "take 2", "look B1", "swap A1 B2", "throw B3")
}


def read_move(words: Sequence[str]) -> Move:
    verb, *rest = words
    match verb.lower(), rest:
        case bare, [] if bare in _BARE:
            return _BARE[bare]
        case "peek", [_, *_]:
            return Peek(tuple(map(_read_number, rest)))
        case "keep", [number]:
            return Keep(_read_number(number))
        case "take", [number]:
            return Take(_read_number(number))
        case "look", [slot]:
            return Look(read_slot(slot))
        case "swap", [one, other]:
            return Swap(read_slot(one), read_slot(other))
        case "throw", [slot]:
            return Throw(read_slot(slot))
    raise misspelt_move(verb, _EXAMPLES, "Kabu")


def write_move(move: Move) -> str:
    match move:
        case Peek(numbers):
            return f"peek {' '.join(map(str, numbers))}"
        case Keep(number):
            return f"keep {number}"
        case Take(number):
            return f"take {number}"
        case Look(slot):
            return f"look {slot}"
        case Swap(one, other):
            return f"swap {one} {other}"
        case Throw(slot):
            return f"throw {slot}"
    return _VERBS[move]


def _read_number(word: str) -> int:
    if not re.fullmatch("[0-9]{1,3}", word):
        raise Unreadable(f"{word!r} is not the number of one of the player's own slots, like 2")
    return int(word)
