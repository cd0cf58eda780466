"""Looking back at games: their journals, records and endings."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from core.engine.cards import Cards
from core.engine.errors import Refused
from core.engine.events import Event
from core.engine.seats import Seat
from core.storage.database import Database
from core.storage.queries import results
from core.storage.queries import tables as rows
from core.tables import snapshot
from core.tables.commands.base import JournalEntry, require_stage
from core.tables.evenings.moments import Moment, best_moments
from core.tables.evenings.state import Evening
from core.tables.history.ratings import RatingChange
from core.tables.history.stats import Stats
from core.tables.people.identity import PersonId
from core.tables.reasons import Reason
from core.tables.replays.making import face_up_events
from core.tables.replays.replay import held_cards
from core.tables.replays.service import Replays
from core.tables.table import Stage, Table

JOURNALS_KEPT = 90 * 24 * 3600


@dataclass(frozen=True)
class Ending:
    """What there is to tell about a finished game, beyond its places. All of it is public."""

    highlights: tuple[Event, ...]
    stood_in: tuple[Seat, ...] = ()
    """The seats whose stand-ins played too much of this game for a win to count."""
    truths: tuple[Event | None, ...] = ()
    """For each seat, what is most worth telling now that nothing is hidden."""
    hands: tuple[Cards, ...] = ()
    """The cards that each seat was left holding, in a game whose hands are held."""
    has_replay: bool = False


class Archive:
    """Reads what is stored of games that have been played."""

    def __init__(self, database: Database, stats: Stats) -> None:
        self._database = database
        self._replays = Replays(database)
        self._stats = stats

    async def rating_changes(self, table: Table, person: PersonId | None) -> tuple[RatingChange, ...]:
        """What a finished game did to ratings, as one person may see it, or with `None` the table's group."""
        return await self._stats.rating_changes(table, person)

    async def has_played(self, person: PersonId, game: str) -> bool:
        """Whether the person has ever finished a game of this kind."""
        return await self._database.read(results.has_played, person, game)

    async def journal(self, table: Table, first: int = 1) -> list[JournalEntry]:
        """A table's journal from this entry on. It is empty once the table is pruned."""
        found = await self._database.read(rows.journal, table.id, first, table.journal_length)
        try:
            return [snapshot.read_entry(row) for row in found]
        except snapshot.UnreadableTable as error:
            raise snapshot.refusal_for(table.id, error) from None

    async def record(self, table: Table, person: PersonId) -> str:
        """The record of a finished game, for somebody who sat in it."""
        require_stage(table, Stage.OVER)
        if table.seat_of(person) is None:
            raise Refused(Reason.NOT_SEATED)
        journal = await self.journal(table)
        if len(journal) != table.journal_length:
            raise Refused(Reason.RECORD_GONE)
        return "".join(entry.record for entry in journal)

    async def ending(self, table: Table, recent: Sequence[JournalEntry] = ()) -> Ending:
        """What there is to tell about a finished game.

        `recent` is the end of the journal, which saves reading it if it is the whole.
        """
        require_stage(table, Stage.OVER)
        game = table.game
        events: list[Event] = []
        face_up: list[Event] = []
        # The result is told even if the journal is damaged.
        with suppress(Refused):
            events, face_up = await self._events(table, recent)
        return Ending(
            highlights=game.highlights(events) if events else (),
            stood_in=tuple(seat for seat, player in enumerate(table.players) if player.was_stood_in_for),
            truths=tuple(game.hindsight.truth(face_up, seat) for seat in range(len(table.players))),
            hands=held_cards(game, table.state),
            has_replay=bool(events),
        )

    async def _events(self, table: Table, recent: Sequence[JournalEntry]) -> tuple[list[Event], list[Event]]:
        """A finished game's events as they happened and face up: from its journal, or else its replay."""
        if journal := recent if len(recent) == table.journal_length else await self.journal(table):
            return [event for entry in journal for event in entry.events], face_up_events(table.game, journal)
        steps = await self._replays.steps(table)
        return (
            [event for step in steps for event in step.events],
            [event for step in steps for event in step.face_up],
        )

    async def best_moments(self, evening: Evening) -> tuple[Moment, ...]:
        """What is most worth retelling of an evening. A game that is damaged or pruned adds nothing."""
        games = []
        for table_id in evening.last_tables:
            with suppress(Refused, snapshot.UnreadableTable):
                if row := await self._database.read(rows.by_id, table_id):
                    table = snapshot.read_table(row)
                    games.append((table, await self.journal(table)))
        return best_moments(evening, games)
