"""Making a replay out of a journal.

The journal has the events, but of the positions only the deal. So the rules play its record once, and a
position counts only for as long as they lead to the very events that the journal has.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from core.engine.events import Event
from core.engine.game import AnyGame
from core.engine.records.reading import read_record
from core.engine.records.record import RecordError
from core.engine.records.replay import Playback
from core.engine.seats import Seat, read_seat
from core.games import GAMES
from core.tables.commands.base import JournalEntry
from core.tables.replays.replay import Step


def face_up_events(game: AnyGame, journal: Sequence[JournalEntry]) -> list[Event]:
    """All of a journal's events, as they are told with nothing hidden."""
    events = [event for entry in journal for event in entry.events]
    dealt = _dealt(journal)
    if dealt is None:
        return [event.seen_by(None) for event in events]
    return list(game.hindsight.face_up(dealt, events))


def steps_of(game: AnyGame, journal: Sequence[JournalEntry], end: Any) -> Iterator[Step]:
    """A step for each entry of a whole journal. `end` is the state that the table was left with."""
    face_up, states = iter(face_up_events(game, journal)), _states(journal)
    for entry in journal:
        state = end if entry is journal[-1] else next(states, None)
        seat, move = (None, "") if entry is journal[0] else _move_in(entry, game)
        shown = tuple(islice(face_up, len(entry.events)))
        yield Step(seat, move, entry.is_by_stand_in, entry.events, shown, msgspec.to_builtins(state))


def _dealt(journal: Sequence[JournalEntry]) -> Any:
    with suppress(RecordError):
        return read_record(journal[0].record, GAMES).state
    return None


def _states(journal: Sequence[JournalEntry]) -> Iterator[Any]:
    """The state after each entry, up to the first that today's rules would play in another way."""
    if (dealt := _dealt(journal)) is None:
        return
    yield dealt
    with suppress(RecordError):
        playback = Playback(read_record("".join(entry.record for entry in journal), GAMES), Random(0))
        for entry, played in zip(journal[1:], playback, strict=False):
            if played.refusal or not _tell_the_same(played.events, entry.events):
                return
            yield playback.state


def _tell_the_same(events: Sequence[Event], others: Sequence[Event]) -> bool:
    """Whether the events are the same, apart from how they are animated."""
    return events == others or (
        [replace(event, flights=()) for event in events] == [replace(event, flights=()) for event in others]
    )


def _move_in(entry: JournalEntry, game: AnyGame) -> tuple[Seat | None, str]:
    """Who moved and how, from the last line of the entry's record."""
    who, *words = entry.record.splitlines()[-1].split()
    if not words:
        return None, ""
    return read_seat(who), " ".join(word for word in words if word not in game.chance_words)
