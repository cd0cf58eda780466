"""Writing a record, a piece for the deal and a piece for each move."""

from collections.abc import Sequence
from typing import Any

from core.engine.chance import Luck
from core.engine.game import AnyGame
from core.engine.house_rules import Choices, write_value
from core.engine.position import HOLE
from core.engine.seats import Seat, letter


def write_deal(game: AnyGame, house_rules: Choices, state: Any) -> str:
    """The opening lines of a record: the game, its house rules and the position as dealt."""
    position = game.to_position(state)
    differences = game.house_rules.differences(house_rules)
    lines: dict[str, Sequence[str]] = {
        "game": [game.name],
        "rules": [f"{name}={write_value(value)}" for name, value in differences.items()],
        "aid": [letter(seat) for seat in game.aid.seats(state)] if game.aid else [],
        **{
            f"hand {letter(seat)}": [card or HOLE for card in hand]
            for seat, hand in enumerate(position.hands)
        },
        "pile": position.pile,
        "deck": position.deck,
        "phase": position.phase.split(),
        "turn": [letter(position.turn)],
    }
    return "".join(f"{keyword} {' '.join(words)}\n" for keyword, words in lines.items() if words) + "\n"


def write_move(game: AnyGame, seat: Seat, move: Any, luck: Luck) -> str:
    """A move's line, after a line for each shuffle that it caused."""
    return _with_luck(f"{letter(seat)} {game.write_move(move)}", luck)


def write_timeout(luck: Luck) -> str:
    """The line for the game's timer running out, after a line for each shuffle that this caused."""
    return _with_luck("timeout", luck)


def _with_luck(line: str, luck: Luck) -> str:
    shuffles = "".join(f"shuffle {' '.join(cards)}\n" for cards in luck.shuffles)
    return f"{shuffles}{' '.join((line, *luck.words))}\n"
