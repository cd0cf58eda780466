"""Journal lines as a page gets them. They are in their public form, for the log and the animations alike."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import escape

from core.engine.events import Event
from core.engine.game import AnyGame
from core.engine.seats import letter
from core.i18n import texts_in
from core.narration import tell_event
from core.tables.commands.base import JournalEntry
from core.tables.pacing import is_notable
from webapp.render.environment import CACHE_SIZE, macros, shortened, with_pips
from webapp.socket.protocol import Animation, CardFlight, LogLine

_MOST_FLIGHTS = 8
# A line is worded once for all tables, with these in place of names. No text holds them.
_BLANKS = tuple(map(chr, range(1, 9)))


class Narrator:
    def __init__(self, game: AnyGame, names: Sequence[str]) -> None:
        self.names = names
        self._game = game
        shown = (str(escape(shortened(name))) for name in names)
        self._filling = dict(zip(map(ord, _BLANKS), shown, strict=False))

    def tell(self, line: JournalEntry, language: str, animated: bool) -> LogLine:
        public = tuple([event.seen_by(None) for event in line.events])
        sentences, events = _with_blanks(public, self._game.name, language)
        if sentences and line.is_by_stand_in:
            remark = f"<em>{escape(texts_in(language)('log-stand-in'))}</em>"
            sentences = (f"{remark} {sentences[0]}", *sentences[1:])
        # Each sentence is an element, so that the page can show a long line a part at a time.
        html = " ".join(f"<span>{sentence}</span>" for sentence in sentences)
        return LogLine(
            html.translate(self._filling), events if animated else (), is_notable(self._game, line)
        )


@lru_cache(2 * CACHE_SIZE)
def _with_blanks(
    events: tuple[Event, ...], game: str, language: str
) -> tuple[tuple[str, ...], tuple[Animation, ...]]:
    texts, card = texts_in(language), macros(language, "cards.html").card
    sentences, shown = [], []
    for event in events:
        if sentence := tell_event(event, game, _BLANKS, texts):
            html = with_pips(sentence, texts)
            sentences.append(f"<strong>{html}</strong>" if _is_blind_swap(event) else html)
        keys = f"{game}-shout-{event.kind}", f"{game}-trace-{event.kind}"
        shout, trace = (texts(key, word=event.word) if key in texts else "" for key in keys)
        flights = tuple(
            CardFlight(flight.source, flight.target, flight.face, str(card(flight.face)))
            for flight in event.flights[:_MOST_FLIGHTS]
        )
        if flights or shout or trace:
            seat = f"seat-{letter(event.seat)}" if (shout or trace) and event.seat is not None else ""
            shown.append(Animation(flights, seat, shout, trace, len(event.flights) - len(flights)))
    return tuple(sentences), tuple(shown)


def _is_blind_swap(event: Event) -> bool:
    """Whoever misses one remembers two cards wrongly, so it stands out in the log."""
    match event.flights:
        case [one, other] if one.face is None and other.face is None:
            return one.source == other.target != one.target == other.source
    return False
