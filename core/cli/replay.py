"""`stolik replay`: play records back. Each move is let go of once it is played, however long the record."""

import io
import json
import os
import secrets
import sys
from array import array
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, TextIO

from core.engine.cards import Cards
from core.engine.events import Event
from core.engine.position import HOLE
from core.engine.records.reading import stream_record
from core.engine.records.record import MoveLine, RecordError, StreamedRecord
from core.engine.records.replay import Playback, Played, describe
from core.engine.seats import letter
from core.games import GAMES
from core.i18n import DEFAULT_LANGUAGE, Texts, texts_in
from core.narration import short_name, tell_event, tell_refusal

LARGEST_RECORD = 5_000_000
ALL_PLAYED, SOME_REFUSED, UNREADABLE = 0, 1, 2

_PLAIN_SIGNS = str.maketrans("♣♦♥♠’“”", 'cdhs\'""', "\ufe0e")


def replay_files(files: Sequence[Path], as_json: bool) -> int:
    """Print each file's game, and return the exit status of the worst."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    status = ALL_PLAYED
    for file in files:
        try:
            status = max(status, _replay_file(file, as_json))
        except RecordError as error:
            place = f"{file}:{error.line}" if error.line else file
            _print([f"{place}: {error}\n"], sys.stderr)
            status = UNREADABLE
    return status


def _replay_file(file: Path, as_json: bool) -> int:
    """Print one record's game, and return its exit status.

    A record that raises `RecordError` has had nothing printed.
    """
    record, seed = stream_record(_load(file), GAMES), secrets.randbits(128)
    # A wrong shuffle shows only in play. So the game is played through first, and told with the same luck.
    playback = Playback(record, Random(seed))
    refused = array("I", (move.line.number for move in playback if move.refusal))
    if as_json:
        _print(_json_line(describe(record.game, playback.state), refused), sys.stdout)
    else:
        story = _story(file, record, Playback(record, Random(seed)))
        _print((f"{line}\n" for line in story), sys.stdout)
    return SOME_REFUSED if refused else ALL_PLAYED


def _print(pieces: Iterable[str], stream: TextIO) -> None:
    """Write to a standard stream, with letters for the suit signs unless it speaks Unicode."""
    if not stream.encoding.lower().startswith("utf"):
        pieces = (piece.translate(_PLAIN_SIGNS) for piece in pieces)
    try:
        stream.writelines(pieces)
        stream.flush()
    except BrokenPipeError:
        # A reader such as `head` has seen enough, but the exit status must still speak of the records.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _load(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            content = stream.read(LARGEST_RECORD + 1)
    except OSError as error:
        raise RecordError(None, error.strerror or "cannot be opened") from None
    if len(content) > LARGEST_RECORD:
        raise RecordError(None, "too large: a record is at most 5 MB")
    return content


def _json_line(position: dict[str, Any], refused: Iterable[int]) -> Iterator[str]:
    """The position and its refused lines as one object, in pieces, since those can be half a million."""
    yield json.dumps(position | {"refused": []}).removesuffix("]}")
    for count, number in enumerate(refused):
        yield f", {number}" if count else str(number)
    yield "]}\n"


def _story(file: Path, record: StreamedRecord, playback: Playback) -> Iterator[str]:
    texts, game = texts_in(DEFAULT_LANGUAGE), record.game
    yield f"{file}: {texts(game.name)}"
    for move in playback:
        line = move.line
        written = (
            f"{letter(line.seat)} {game.write_move(line.move)}" if isinstance(line, MoveLine) else "timeout"
        )
        yield f"{line.number:>5}  {written:<18} {' '.join(_sentences(move, record, texts))}".rstrip()

    yield ""
    for seat, hand in enumerate(game.summary(playback.state).hands):
        yield f"{letter(seat):>5}  {' '.join(short_name(card, texts) if card else HOLE for card in hand)}"
    result = game.result(playback.state)
    if result is None:
        yield texts("replay-unfinished")
    for finish in result or ():
        tally = texts(f"{game.name}-tally", count=finish.tally)
        yield texts("replay-place", place=finish.place, name=letter(finish.seat), tally=tally)


def _sentences(move: Played, record: StreamedRecord, texts: Texts) -> Iterator[str]:
    game = record.game.name
    if move.refusal:
        yield texts("replay-refused", reason=tell_refusal(move.refusal, game, texts))
    names = [letter(seat) for seat in range(record.seats)]
    for event in move.events:
        sentence = tell_event(event.seen_by(None), game, names, texts) or ""
        if sentence:
            yield sentence
        if (glimpsed := " ".join(short_name(card, texts) for card in _glimpsed(event))) not in sentence:
            yield f"[{glimpsed}]"


def _glimpsed(event: Event) -> Cards:
    """The faces that a sentence keeps to itself: those that one seat saw, or that were turned up and back."""
    if event.secret:
        return event.secret.cards
    return tuple(flight.face for flight in event.flights if flight.face and flight.source == flight.target)
