"""The list of a person's latest games."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.storage.queries.results import ResultRow
from core.tables.history.ratings import is_win
from core.tables.people.identity import PersonId
from core.tables.people.names import told_apart
from core.tables.table import TableId


@dataclass(frozen=True)
class RecentGame:
    """A finished game, as one of its players has it in their list."""

    table_id: TableId
    game: str
    finished_at: float
    place: int
    is_win: bool
    others: tuple[str, ...]
    """The other players' names, in the order of their places."""


def recent_game(places: Sequence[ResultRow], person: PersonId) -> RecentGame:
    """The entry for a game that the person sat in, from its places in seat order."""
    own = next(row for row in places if row.person_id == person)
    names = told_apart([row.name for row in places])
    others = (names[row.seat] for row in sorted(places, key=lambda row: row.place) if row is not own)
    return RecentGame(own.table_id, own.game, own.finished_at, own.place, is_win(own), tuple(others))
