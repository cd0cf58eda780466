"""The places of finished games. Whatever changes them here keeps the groups' stored totals true."""

from collections.abc import Sequence
from itertools import groupby, islice
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select, tuple_, update

from core.storage import schema
from core.storage.queries import standings
from core.storage.queries.standings import Cursor

_results = schema.results.c


class ResultRow(NamedTuple):
    """One seat's place in a finished game."""

    table_id: str
    seat: int
    game: str
    chat_id: int | None
    series: str
    finished_at: float
    person_id: str
    name: str
    place: int
    own_moves: int
    stand_in_moves: int


_OLDEST_FIRST = select(*(_results[name] for name in ResultRow._fields)).order_by(
    _results.finished_at, _results.table_id, _results.seat
)


def add(connection: Connection, places: Sequence[ResultRow]) -> None:
    """Store the places of one game."""
    connection.execute(insert(schema.results), [place._asdict() for place in places])
    if (chat_id := places[0].chat_id) is not None:
        standings.discard_if_past(connection, chat_id, places[0].finished_at)


def move(connection: Connection, old: int, new: int) -> None:
    """Carry a group's results over to its new id. Doing it again changes nothing."""
    if connection.execute(update(schema.results).where(_results.chat_id == old).values(chat_id=new)).rowcount:
        standings.discard(connection, old)
        standings.discard(connection, new)


def anonymise(connection: Connection, person: str, alias: str, name: str) -> None:
    """Put an alias and another name in a person's place."""
    theirs = _results.person_id == person
    groups = select(_results.chat_id).where(theirs, _results.chat_id.is_not(None)).distinct()
    for chat_id in sorted(connection.scalars(groups)):
        standings.anonymise(connection, chat_id, person, alias, name)
    connection.execute(update(schema.results).where(theirs).values(person_id=alias, name=name))


def has_played(connection: Connection, person: str, game: str) -> bool:
    """Whether the person has finished a game of this kind, anywhere."""
    found = select(_results.seat).where(_results.person_id == person, _results.game == game).limit(1)
    return connection.execute(found).first() is not None


def in_chat(connection: Connection, chat_id: int) -> list[ResultRow]:
    """All of a group's results, the oldest first."""
    return [ResultRow(*row) for row in connection.execute(_OLDEST_FIRST.where(_results.chat_id == chat_id))]


def games_after(
    connection: Connection, chat_id: int, cursor: Cursor | None, most: int
) -> list[list[ResultRow]]:
    """The places of a group's next games, the oldest first."""
    wanted = [_results.chat_id == chat_id]
    if cursor:
        # The first of these adds nothing to the second, but the index can serve it.
        is_later = tuple_(_results.finished_at, _results.table_id) > cursor
        wanted += (_results.finished_at >= cursor.finished_at, is_later)
    # The index orders games by their moment alone, so it is moments that are counted off.
    moments = select(_results.finished_at).where(*wanted).distinct().order_by(_results.finished_at)
    until = select(func.max(moments.limit(most).subquery().c.finished_at)).scalar_subquery()
    found = connection.execute(_OLDEST_FIRST.where(*wanted, _results.finished_at <= until)).all()
    rows = map(ResultRow._make, found)
    return [list(places) for _, places in islice(groupby(rows, key=lambda row: row.table_id), most)]
