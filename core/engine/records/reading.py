"""Reading a record as people type, paste and save it."""

import codecs
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from core.engine.cards import read_cards
from core.engine.errors import Unreadable
from core.engine.game import AnyGame, move_from
from core.engine.records.heading import KEYWORDS, Heading
from core.engine.records.record import (
    Line,
    MoveLine,
    Record,
    RecordError,
    ShuffleLine,
    StreamedRecord,
    TimeoutLine,
)
from core.engine.seats import letter, read_seat

# Pasted text brings unseen byte-order marks, zero-width spaces and direction marks,
# and editors turn the hyphen of a hole into a dash.
_PLAIN = str.maketrans("–—−", "---", "\ufeff\u200b\u200e\u200f\u2060")
# Chats and bug trackers put a record between such lines.
_CODE_FENCE = re.compile(r"\s*```\w*\s*")
# The longest line that means anything is a shuffle of two decks.
_MOST_WORDS = 1000


def decode(content: bytes) -> str:
    """The text of a saved file. Other encodings matter only in comments, which are not read."""
    return content.decode(_encoding_of(content), errors="replace")


def read_record(text: str, games: Mapping[str, AnyGame]) -> Record:
    """Read a whole record into memory. Raises `RecordError`."""
    record = _check(lambda: io.StringIO(text, newline=None), games)
    return Record(record.game, record.seats, record.state, tuple(record.lines))


def stream_record(content: bytes, games: Mapping[str, AnyGame]) -> StreamedRecord:
    """Check a saved file from end to end, keeping only its position. Raises `RecordError`."""
    encoding = _encoding_of(content)
    return _check(lambda: io.TextIOWrapper(io.BytesIO(content), encoding, errors="replace"), games)


def _encoding_of(content: bytes) -> str:
    return "utf-16" if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"


@dataclass(frozen=True)
class _Plays:
    """The moves, shuffles and timeouts of a text that has been checked."""

    open_text: Callable[[], Iterable[str]]
    game: AnyGame

    def __iter__(self) -> Iterator[Line]:
        for number, words in islice(_rows(self.open_text()), 1, None):
            if words[0].lower() not in KEYWORDS:
                yield _read_play(number, words, self.game)


def _check(open_text: Callable[[], Iterable[str]], games: Mapping[str, AnyGame]) -> StreamedRecord:
    heading, has_plays = None, False
    first_without_hand: MoveLine | None = None
    for number, words in _rows(open_text()):
        keyword = words[0].lower()
        try:
            if heading is None:
                heading = Heading(_read_game(words, games), number)
            elif keyword not in KEYWORDS:
                play, has_plays = _read_play(number, words, heading.game), True
                if isinstance(play, MoveLine) and play.seat not in heading.hands:
                    first_without_hand = first_without_hand or play
            elif has_plays:
                raise Unreadable(f"{keyword!r} belongs before the first move or shuffle")
            else:
                heading.read(number, keyword, words[1:])
        except Unreadable as error:
            raise RecordError(number, _foreign_letter(words) or str(error)) from None

    if heading is None:
        raise RecordError(1, "the record is empty: it begins with a line like 'game NAME'")
    state = heading.first_state()
    if first_without_hand:
        raise RecordError(first_without_hand.number, f"seat {letter(first_without_hand.seat)} has no hand")
    return StreamedRecord(heading.game, len(heading.hands), state, _Plays(open_text, heading.game))


def _rows(text: Iterable[str]) -> Iterator[tuple[int, list[str]]]:
    for number, typed in enumerate(text, start=1):
        line = typed.translate(_PLAIN)
        words = line.partition("#")[0].split(maxsplit=_MOST_WORDS)
        if len(words) > _MOST_WORDS:
            raise RecordError(
                number, f"this line has over {_MOST_WORDS} words: give each move a line of its own"
            )
        if words and not _CODE_FENCE.fullmatch(line):
            yield number, words


def _foreign_letter(words: list[str]) -> str | None:
    """The error message for a letter outside A to Z, if the words have one.

    Such a letter can look just like a seat or a rank, so quoting it would explain nothing.
    """
    for word in words:
        for sign in word:
            if sign.isalpha() and not sign.isascii():
                return f"{word!r} has a letter outside A to Z: {unicodedata.name(sign, sign)}"
    return None


def _read_game(words: list[str], games: Mapping[str, AnyGame]) -> AnyGame:
    match [word.lower() for word in words]:
        case ["game", name] if name in games:
            return games[name]
        case ["game", name]:
            raise Unreadable(f"there is no game {name!r}: choose from {', '.join(games)}")
    raise Unreadable(f"a record begins with 'game' and one of {', '.join(games)}, not {' '.join(words)!r}")


def _read_play(number: int, words: list[str], game: AnyGame) -> Line:
    first, *rest = words
    match first.lower():
        case "shuffle" if not rest:
            raise Unreadable("'shuffle' lists the cards in their new order, like 'shuffle 5h 9c'")
        case "shuffle":
            return ShuffleLine(number, read_cards(rest))
        case "timeout" if rest:
            raise Unreadable("'timeout' stands alone on its line")
        case "timeout":
            return TimeoutLine(number)
        case "game":
            raise Unreadable("a file holds one game, and this is a second 'game' line")
        case _ if len(first) > 1:
            raise Unreadable(f"{first!r} is not a seat or one of {', '.join(KEYWORDS)}, shuffle, timeout")

    seat = read_seat(first)
    chance_words = set()
    while rest and rest[-1].lower() in game.chance_words:
        chance_words.add(rest.pop().lower())
    if not rest:
        raise Unreadable(f"a move must follow {letter(seat)}")
    return MoveLine(number, seat, move_from(" ".join(rest), game), frozenset(chance_words))
