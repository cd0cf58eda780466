"""What a private turn notification says of the game. All of it is public, since it shows on a lock screen."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from core.engine.events import Event
from core.engine.seats import Seat
from core.i18n import Texts
from core.narration import tell_event
from core.tables.commands.base import JournalEntry
from core.tables.view import TableView

ENTRIES_READ = 12
"""How much of the journal's end it takes to find the last move that has a sentence."""
MOST_SENTENCES = 4


def last_done(view: TableView, recent: Sequence[JournalEntry], names: Sequence[str], texts: Texts) -> str:
    """Retell the last player's moves, or as many of the latest as are soon read."""
    told: list[str] = []
    by_mover = groupby(_moves_latest_first(view, recent, names, texts), key=lambda move: move[0])
    for _, sentences in next(by_mover, (None, ()))[1]:
        if told and len(told) + len(sentences) > MOST_SENTENCES:
            break
        told = sentences + told
    # A move that has more to it, such as a round's count, is told by its beginning and its outcome.
    return " ".join(told if len(told) <= MOST_SENTENCES else (told[0], told[-1]))


def what_is_faced(view: TableView, seat: Seat, names: Sequence[str], texts: Texts) -> str:
    """Say what the awaited seat has to do. `view` is the spectator's."""
    assert view.me is None
    briefing = view.game.briefing
    if briefing is None:
        return ""
    return tell_event(briefing.faces(view.play, seat), view.game.name, names, texts) or ""


def _moves_latest_first(
    view: TableView, recent: Sequence[JournalEntry], names: Sequence[str], texts: Texts
) -> Iterator[tuple[Seat | None, list[str]]]:
    """Yield the mover and the sentences of each entry that has any."""
    repeats = view.game.briefing.repeats if view.game.briefing else ()

    def tell(event: Event) -> str | None:
        return (
            None if event.kind in repeats else tell_event(event.seen_by(None), view.game.name, names, texts)
        )

    for entry in reversed(recent):
        if sentences := list(filter(None, map(tell, entry.events))):
            yield entry.events[0].seat, sentences
