"""Playing a record back."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Any

from core.engine.cards import Card, Cards
from core.engine.chance import Script
from core.engine.errors import Refused, Unreadable
from core.engine.events import Event
from core.engine.game import AnyGame
from core.engine.position import HOLE
from core.engine.records.record import (
    Line,
    MoveLine,
    Record,
    RecordError,
    ShuffleLine,
    StreamedRecord,
    TimeoutLine,
)
from core.engine.seats import letter


@dataclass(frozen=True)
class Played:
    """One line of a record, with what it led to or why it was refused."""

    line: MoveLine | TimeoutLine
    events: tuple[Event, ...] = ()
    refusal: Refused | None = None


@dataclass(frozen=True)
class Replay:
    """A record that has been played to its end."""

    record: Record
    moves: tuple[Played, ...]
    state: Any

    @property
    def refused(self) -> list[int]:
        """The line numbers of the refused moves."""
        return [played.line.number for played in self.moves if played.refusal]

    def end_position(self) -> dict[str, Any]:
        """The end with nothing hidden, as `stolik replay --json` prints it."""
        return describe(self.record.game, self.state) | {"refused": self.refused}


class Playback:
    """Plays a record as it is iterated over, and keeps nothing but the latest state.

    Refused moves are skipped. A shuffle of the wrong cards raises `RecordError`.
    """

    def __init__(self, record: Record | StreamedRecord, random: Random) -> None:
        self.state = record.state
        self._record = record
        self._chance = _RecordedChance(record.lines, random)

    def __iter__(self) -> Iterator[Played]:
        return (self._play(line) for line in self._record.lines if not isinstance(line, ShuffleLine))

    def _play(self, line: MoveLine | TimeoutLine) -> Played:
        game, chance = self._record.game, self._chance
        chance.move_to(line)
        try:
            if isinstance(line, MoveLine):
                self.state, events = game.apply(self.state, line.seat, line.move, chance)
            else:
                self.state, events = game.expire(self.state, chance)
        except Refused as refusal:
            # A traceback would keep its frames alive for every refused line.
            return Played(line, refusal=refusal.with_traceback(None))
        return Played(line, events)


class _RecordedChance(Script):
    """Fetches each `shuffle` line when it is needed, so that those which never are do not pile up."""

    def __init__(self, lines: Iterable[Line], random: Random) -> None:
        super().__init__(random)
        self._unused = (line for line in lines if isinstance(line, ShuffleLine))
        self._next: ShuffleLine | None = None
        self._line_number = 0

    def move_to(self, line: MoveLine | TimeoutLine) -> None:
        self._line_number = line.number
        self.words = line.chance_words if isinstance(line, MoveLine) else frozenset()

    def shuffle(self, cards: Iterable[Card]) -> Cards:
        listed = self._next = self._next or next(self._unused, None)
        if listed is None or listed.number > self._line_number:
            return super().shuffle(cards)
        self._next = None
        self.shuffles.append(listed.cards)
        try:
            return super().shuffle(cards)
        except Unreadable as error:
            raise RecordError(listed.number, str(error)) from None


def replay(record: Record) -> Replay:
    """Play every line, skipping refused moves. Raises `RecordError` for a shuffle of the wrong cards."""
    playback = Playback(record, SystemRandom())
    moves = tuple(playback)
    return Replay(record, moves, playback.state)


def describe(game: AnyGame, state: Any) -> dict[str, Any]:
    """A position with nothing hidden, in the plain values of JSON."""
    summary = game.summary(state)
    return {
        "turn": None if summary.turn is None else letter(summary.turn),
        "hands": {letter(seat): [card or HOLE for card in hand] for seat, hand in enumerate(summary.hands)},
        "top": summary.top,
        "deck": summary.deck,
        "pile": summary.pile,
        **{
            name: {letter(seat): figure for seat, figure in enumerate(figures)}
            for name, figures in summary.by_seat.items()
        },
        "winners": [letter(finish.seat) for finish in game.result(state) or () if finish.place == 1],
    }
