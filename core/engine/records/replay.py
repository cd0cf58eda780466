"""Playing a record back."""

from dataclasses import dataclass
from random import SystemRandom
from typing import Any

from core.engine.chance import Script
from core.engine.errors import Refused, Unreadable
from core.engine.events import Event
from core.engine.position import HOLE
from core.engine.records.record import MoveLine, Record, RecordError, ShuffleLine, TimeoutLine
from core.engine.seats import letter


@dataclass(frozen=True)
class Played:
    line: MoveLine | TimeoutLine
    events: tuple[Event, ...] = ()
    refusal: Refused | None = None


@dataclass(frozen=True)
class Replay:
    record: Record
    moves: tuple[Played, ...]
    state: Any

    @property
    def refused(self) -> list[int]:
        return [played.line.number for played in self.moves if played.refusal]

    def end_position(self) -> dict[str, Any]:
        """The end with nothing hidden, as `stolik replay --json` prints it."""
        game = self.record.game
        summary = game.summary(self.state)
        return {
            "turn": None if summary.turn is None else letter(summary.turn),
            "hands": {
                letter(seat): [card or HOLE for card in hand] for seat, hand in enumerate(summary.hands)
            },
            "top": summary.top,
            "deck": summary.deck,
            "pile": summary.pile,
            **{
                name: {letter(seat): figure for seat, figure in enumerate(figures)}
                for name, figures in summary.by_seat.items()
            },
            "winners": [letter(finish.seat) for finish in game.result(self.state) or () if finish.place == 1],
            "refused": self.refused,
        }


def replay(record: Record) -> Replay:
    """Play every line, skipping refused moves. Raises `RecordError` for a shuffle of the wrong cards."""
    game, state = record.game, record.state
    script = Script(SystemRandom())
    shuffle_lines: list[int] = []
    moves = []
    for line in record.lines:
        if isinstance(line, ShuffleLine):
            script.shuffles.append(line.cards)
            shuffle_lines.append(line.number)
            continue
        try:
            if isinstance(line, MoveLine):
                script.words = line.chance_words
                state, events = game.apply(state, line.seat, line.move, script)
            else:
                script.words = frozenset()
                state, events = game.expire(state, script)
            moves.append(Played(line, events))
        except Refused as refusal:
            # A traceback would keep its frames alive for every refused line.
            moves.append(Played(line, refusal=refusal.with_traceback(None)))
        except Unreadable as error:
            raise RecordError(shuffle_lines[-len(script.shuffles)], str(error)) from None
    return Replay(record, tuple(moves), state)
