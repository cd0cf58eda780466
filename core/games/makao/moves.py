"""The moves of Makao, and how they are written."""

from collections.abc import Sequence

from msgspec import Struct

from core.engine.cards import JOKER, Card, Cards, read_card, read_cards, read_rank, read_suit
from core.engine.errors import Unreadable, misspelt_move
from core.engine.seats import Seat, letter, read_seat


class Play(Struct, frozen=True):
    """Lay one or more cards, perhaps with a demand or the call."""

    cards: Cards
    named: Card | None = None
    """What a joker stands for."""
    ask: str = ""
    makao: bool = False


class Draw(Struct, frozen=True):
    """Take a card from the deck, or the penalty that is owed."""


class Pass(Struct, frozen=True):
    """End the turn with no card laid."""


class LateCall(Struct, frozen=True):
    """Say MAKAO after the move that left one card."""


class Catch(Struct, frozen=True):
    """Accuse a seat of not saying MAKAO."""

    seat: Seat


Move = Play | Draw | Pass | LateCall | Catch

_EXAMPLES = {"play": "play 5h", "draw": "draw", "pass": "pass", "makao": "makao", "catch": "catch B"}


def read_move(words: Sequence[str]) -> Move:
    verb, *rest = words
    match verb.lower(), rest:
        case "play", _:
            return _read_play(rest)
        case "draw", []:
            return Draw()
        case "pass", []:
            return Pass()
        case "makao", []:
            return LateCall()
        case "catch", [seat]:
            return Catch(read_seat(seat))
    raise misspelt_move(verb, _EXAMPLES, "Makao")


def write_move(move: Move) -> str:
    match move:
        case Play(cards, named, ask, makao):
            return f"play {' '.join(cards)} {write_ending(named, ask, makao)}".rstrip()
        case Draw():
            return "draw"
        case Pass():
            return "pass"
        case LateCall():
            return "makao"
        case Catch(seat):
            return f"catch {letter(seat)}"


def write_ending(named: Card | None, ask: str, makao: bool) -> str:
    """What follows the cards of a `play`, like `as Jh ask 7 makao`."""
    parts = (named and f"as {named}", ask and f"ask {ask}", makao and "makao")
    return " ".join(part for part in parts if part)


def _read_play(words: list[str]) -> Play:
    makao, ask = bool(words) and words[-1].lower() == "makao", ""
    if makao:
        words = words[:-1]
    if len(words) > 1 and words[-2].lower() == "ask":
        words, ask = words[:-2], _read_ask(words[-1])
    match [word.lower() for word in words]:
        case ["x", "as", _]:
            return Play((JOKER,), read_card(words[2]), ask, makao)
        case ["x", "as", *_]:
            raise Unreadable("a joker stands for one card: write this move like 'play X as Jh'")
        case cards if not cards or "ask" in cards or "makao" in cards:
            raise Unreadable("write this move like 'play 5h', 'play Jh ask 7' or 'play Ah ask s makao'")
    return Play(read_cards(words), None, ask, makao)


def _read_ask(word: str) -> str:
    ask = read_rank(word) or read_suit(word)
    if ask is None:
        raise Unreadable(f"{word!r} is not a rank or a suit: write one like 7 or s")
    return ask
