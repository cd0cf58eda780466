"""An evening's best moments: the highlights of each kind of game, with all its deals taken as one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from core.engine.events import Event
from core.engine.game import AnyGame
from core.tables.commands.base import JournalEntry
from core.tables.evenings.state import Evening
from core.tables.people.identity import PersonId
from core.tables.people.names import told_apart
from core.tables.table import Table

MOST_MOMENTS = 4
_NEW_DEAL = Event("dealt")
"""Stands between two games' events, so that the end of one is not read with the start of the next."""


class Moment(NamedTuple):
    """A public fact worth retelling. The event's seats are places in `names`."""

    game: AnyGame
    event: Event
    names: tuple[str, ...]


def best_moments(
    evening: Evening, games: Iterable[tuple[Table, Sequence[JournalEntry]]]
) -> tuple[Moment, ...]:
    """Pick the moments from an evening's finished tables and their journals. Each game's best comes first."""
    people = [score.person.id for score in evening.scores]
    names = told_apart([score.person.name for score in evening.scores])
    events: dict[AnyGame, list[Event]] = defaultdict(list)
    for table, journal in games:
        # They differ only while somebody is being forgotten.
        if journal and all(player.id in people for player in table.players):
            events[table.game] += _reseated(table, journal, people)
    by_game = ([Moment(game, each, names) for each in game.highlights(seen)] for game, seen in events.items())
    return tuple(filter(None, chain(*zip_longest(*by_game))))[:MOST_MOMENTS]


def _reseated(table: Table, journal: Sequence[JournalEntry], people: list[PersonId]) -> Iterator[Event]:
    """A game's events, with each seat replaced by its player's place among the evening's people."""
    places: dict[int | None, int] = {seat: people.index(each.id) for seat, each in enumerate(table.players)}
    yield _NEW_DEAL
    for entry in journal:
        for event in entry.events:
            yield replace(event, seat=places.get(event.seat), other=places.get(event.other))
