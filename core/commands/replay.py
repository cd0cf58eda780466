"""`stolik replay`: play records back."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TextIO

from core.engine.cards import Cards
from core.engine.events import Event
from core.engine.position import HOLE
from core.engine.records.reading import decode, read_record
from core.engine.records.record import MoveLine, RecordError
from core.engine.records.replay import Played, Replay, replay
from core.engine.seats import letter
from core.games import GAMES
from core.i18n import DEFAULT_LANGUAGE, Texts, texts_in
from core.narration import short_name, tell_event, tell_refusal

LARGEST_RECORD = 5_000_000
ALL_PLAYED, SOME_REFUSED, UNREADABLE = 0, 1, 2

_PLAIN_SIGNS = str.maketrans("♣♦♥♠’“”", 'cdhs\'""', "\ufe0e")


def replay_files(files: Sequence[Path], as_json: bool) -> int:
    """Print each file's game, and return the exit status of the worst."""
    status = ALL_PLAYED
    for file in files:
        try:
            played = replay(read_record(_load(file), GAMES))
        except RecordError as error:
            _say(f"{file}:{error.line}: {error}" if error.line else f"{file}: {error}", sys.stderr)
            status = UNREADABLE
            continue
        _say(json.dumps(played.end_position()) if as_json else "\n".join(_story(file, played)), sys.stdout)
        status = max(status, SOME_REFUSED if played.refused else ALL_PLAYED)
    return status


def _say(text: str, stream: TextIO) -> None:
    try:
        print(text, file=stream, flush=True)
    except UnicodeEncodeError:
        plain = text.translate(_PLAIN_SIGNS).encode(stream.encoding, errors="backslashreplace")
        _say(plain.decode(stream.encoding), stream)
    except BrokenPipeError:
        # A reader such as `head` has seen enough, but the exit status must still speak of the records.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _load(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            content = stream.read(LARGEST_RECORD + 1)
    except OSError as error:
        raise RecordError(None, error.strerror or "cannot be opened") from None
    if len(content) > LARGEST_RECORD:
        raise RecordError(None, "too large: a record is at most 5 MB")
    return decode(content)


def _story(file: Path, played: Replay) -> Iterator[str]:
    texts, game = texts_in(DEFAULT_LANGUAGE), played.record.game
    yield f"{file}: {texts(game.name)}"
    for move in played.moves:
        line = move.line
        written = (
            f"{letter(line.seat)} {game.write_move(line.move)}" if isinstance(line, MoveLine) else "timeout"
        )
        yield f"{line.number:>5}  {written:<18} {' '.join(_sentences(move, played, texts))}".rstrip()

    yield ""
    for seat, hand in enumerate(game.summary(played.state).hands):
        yield f"{letter(seat):>5}  {' '.join(short_name(card, texts) if card else HOLE for card in hand)}"
    result = game.result(played.state)
    if result is None:
        yield texts("replay-unfinished")
    for finish in result or ():
        tally = texts(f"{game.name}-tally", count=finish.tally)
        yield texts("replay-place", place=finish.place, name=letter(finish.seat), tally=tally)


def _sentences(move: Played, played: Replay, texts: Texts) -> Iterator[str]:
    game = played.record.game.name
    if move.refusal:
        yield texts("replay-refused", reason=tell_refusal(move.refusal, game, texts))
    names = [letter(seat) for seat in range(played.record.seats)]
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
