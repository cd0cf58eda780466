"""Turning journal entries into the log's lines and animations, which show only what is public."""

from collections.abc import Sequence

from markupsafe import escape

from core.engine.events import Event
from core.engine.game import AnyGame
from core.engine.seats import letter
from core.i18n import texts_in
from core.narration import tell_event
from core.tables.commands.base import JournalEntry
from core.tables.pacing import is_notable
from webapp.protocol import Animation, CardFlight, LogLine
from webapp.render.environment import macros
from webapp.render.filters import pips, short

MOST_FLIGHTS = 8
"""How many of one event's cards are drawn in flight. The rest are only counted."""


class Narrator:
    """Writes one table's log in one language."""

    def __init__(self, game: AnyGame, names: Sequence[str], language: str) -> None:
        self._game = game
        self._names = [short(name) for name in names]
        self._texts = texts_in(language)
        self._card = macros(language, "cards.html").card
        self._lie = macros(language, "reveal.html").lie

    def lines(self, entries: Sequence[JournalEntry], animated: bool = False) -> list[LogLine]:
        """A line for each of these entries that has anything to show."""
        lines = (self._line(entry, animated) for entry in entries)
        return [line for line in lines if line.html or line.events]

    def _line(self, entry: JournalEntry, animated: bool) -> LogLine:
        events = [event.seen_by(None) for event in entry.events]
        html = self.sentences(events, entry.is_by_stand_in)
        return LogLine(html, self.animations(events) if animated else (), is_notable(self._game, entry))

    def sentences(self, events: Sequence[Event], is_by_stand_in: bool) -> str:
        """The HTML of one line, from its events as the reader may know them."""
        sentences = list(filter(None, map(self._sentence, events)))
        if sentences and is_by_stand_in:
            sentences[0] = f"<em>{escape(self._texts('log-stand-in'))}</em> {sentences[0]}"
        # Each sentence is an element, so that the page can show a long line a part at a time.
        return " ".join(f"<span>{sentence}</span>" for sentence in sentences)

    def animations(self, events: Sequence[Event]) -> tuple[Animation, ...]:
        """How the page acts these events out."""
        return tuple(filter(None, map(self._animation, events)))

    def _sentence(self, event: Event) -> str | None:
        text = tell_event(event, self._game.name, self._names, self._texts)
        if not text:
            return None
        html = pips(text, self._texts)
        if event.kind in self._game.hindsight.lies:
            return f"{self._lie()} {html}"
        return f"<strong>{html}</strong>" if _is_blind_swap(event) else html

    def _animation(self, event: Event) -> Animation | None:
        shout = self._optional_text(f"{self._game.name}-shout-{event.kind}", event)
        trace = self._optional_text(f"{self._game.name}-trace-{event.kind}", event)
        flights = tuple(
            CardFlight(flight.source, flight.target, flight.face, self._card(flight.face))
            for flight in event.flights[:MOST_FLIGHTS]
        )
        sound = self._game.sounds.get(event.kind)
        if not (flights or shout or trace or sound):
            return None
        seat = f"seat-{letter(event.seat)}" if (shout or trace) and event.seat is not None else ""
        return Animation(flights, seat, shout, trace, more=len(event.flights) - len(flights), sound=sound)

    def _optional_text(self, key: str, event: Event) -> str:
        return self._texts(key, word=event.word) if key in self._texts else ""


def _is_blind_swap(event: Event) -> bool:
    """Whether two cards change places face down. The log stresses it, since it spoils what players recall."""
    match event.flights:
        case [one, other] if one.face is None and other.face is None:
            return one.source == other.target != one.target == other.source
    return False
