"""Reading a record as people type, paste and save it."""

import codecs
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from core.engine.cards import read_cards
from core.engine.errors import Unreadable
from core.engine.game import AnyGame
from core.engine.records.heading import KEYWORDS, Heading
from core.engine.records.record import Line, MoveLine, Record, RecordError, ShuffleLine, TimeoutLine
from core.engine.seats import letter, read_seat

# Pasted text brings unseen byte-order marks, zero-width spaces and direction marks,
# and editors turn the hyphen of a hole into a dash.
_PLAIN = str.maketrans("–—−", "---", "\ufeff\u200b\u200e\u200f\u2060")
# Chats and bug trackers put a record between such lines.
_CODE_FENCE = re.compile(r"\s*```\w*\s*")


def decode(content: bytes) -> str:
    """The text of a saved file. Other encodings matter only in comments, which are not read."""
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return content.decode("utf-16" if is_utf16 else "utf-8", errors="replace")


def read_record(text: str, games: Mapping[str, AnyGame]) -> Record:
    """Raises `RecordError`."""
    rows = list(_rows(text))
    if not rows:
        raise RecordError(1, "the record is empty: it begins with a line like 'game NAME'")
    number, words = rows[0]
    with _blaming(number, words):
        heading = Heading(_read_game(words, games), number)

    plays = []
    for number, words in rows[1:]:
        keyword = words[0].lower()
        with _blaming(number, words):
            if keyword not in KEYWORDS:
                plays.append(_read_play(number, words, heading.game))
            elif plays:
                raise Unreadable(f"{keyword!r} belongs before the first move or shuffle")
            else:
                heading.read(number, keyword, words[1:])

    state = heading.first_state()
    for play in plays:
        if isinstance(play, MoveLine) and play.seat not in heading.hands:
            raise RecordError(play.number, f"seat {letter(play.seat)} has no hand")
    return Record(heading.game, len(heading.hands), state, tuple(plays))


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text.translate(_PLAIN)), start=1):
        if (words := line.partition("#")[0].split()) and not _CODE_FENCE.fullmatch(line):
            yield number, words


@contextmanager
def _blaming(number: int, words: list[str]) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise RecordError(number, _foreign_letter(words) or str(error)) from None


def _foreign_letter(words: list[str]) -> str | None:
    """Another alphabet's letter can look just like a seat or a rank, so quoting it would explain nothing."""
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
    return MoveLine(number, seat, game.read_move(rest), frozenset(chance_words))
