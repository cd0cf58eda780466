"""The places of finished games. Whatever changes them here keeps the stored totals true."""

from collections.abc import Iterable, Sequence
from itertools import groupby, islice
from typing import Any, NamedTuple

from sqlalchemy import Connection, Integer, Row, bindparam, func, insert, select, tuple_, update

from core.storage import schema
from core.storage.totals import groups, people, rating_changes
from core.storage.totals.store import Cursor, Owner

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


_INSERT = insert(schema.results)
_ORDER = (_results.finished_at, _results.table_id)
_OLDEST_FIRST = select(*_results[ResultRow._fields]).order_by(*_ORDER, _results.seat)
_IN_GROUP, _OF_PERSON = _results.chat_id == bindparam("owner"), _results.person_id == bindparam("owner")
_MOST = bindparam("most", type_=Integer)


def _at(name: str) -> Any:
    return tuple_(*(bindparam(f"{name}_{column.name}", type_=column.type) for column in _ORDER))


def _values(name: str, cursor: Cursor) -> dict[str, Any]:
    return {f"{name}_{field}": value for field, value in cursor._asdict().items()}


# The first of each pair adds nothing to the second, but an index can serve it.
_AFTER = (_results.finished_at >= bindparam("after_finished_at"), tuple_(*_ORDER) > _at("after"))
_UNTIL = (_results.finished_at <= bindparam("until_finished_at"), tuple_(*_ORDER) <= _at("until"))

# A group's index orders games by their moment alone, so it is moments that are counted off.
_MOMENTS = select(_results.finished_at).where(_IN_GROUP, *_AFTER).distinct().order_by(_results.finished_at)
_LAST_MOMENT = select(func.max(_MOMENTS.limit(_MOST).subquery().c.finished_at)).scalar_subquery()
_GROUPS_NEXT = _OLDEST_FIRST.where(_IN_GROUP, *_AFTER, _results.finished_at <= _LAST_MOMENT)
_GROUPS_COUNT = select(func.count(_results.table_id.distinct())).where(_IN_GROUP, *_AFTER, *_UNTIL)

_PERSONS_TABLES = select(_results.table_id).where(_OF_PERSON).limit(_MOST).correlate(None)
_PERSONS_NEXT = _OLDEST_FIRST.where(_results.table_id.in_(_PERSONS_TABLES.where(*_AFTER).order_by(*_ORDER)))
_PERSONS_COUNT = select(func.count()).where(_OF_PERSON, *_AFTER, *_UNTIL)
_LATEST_TABLES = _PERSONS_TABLES.order_by(*(column.desc() for column in _ORDER))
_PERSONS_LATEST = _OLDEST_FIRST.where(_results.table_id.in_(_LATEST_TABLES))
_PERSONS_EARLIER = _OLDEST_FIRST.where(_results.table_id.in_(_LATEST_TABLES.where(*_UNTIL)))

_AT_TABLE = _OLDEST_FIRST.where(_results.table_id == bindparam("table"))
_HOLD = _AT_TABLE.where(_OF_PERSON).with_for_update(read=True)


def add(connection: Connection, places: Sequence[ResultRow]) -> None:
    """Store the places of one game. Nothing is counted until somebody asks."""
    connection.execute(_INSERT, [place._asdict() for place in places])
    moment = places[0].finished_at
    if (chat_id := places[0].chat_id) is not None:
        groups.STORE.discard_if_past(connection, [chat_id], moment)
    people.STORE.discard_if_past(connection, [place.person_id for place in places], moment)


def move(connection: Connection, old: int, new: int) -> None:
    """Carry a group's results over to its new id. Doing it again changes nothing."""
    if connection.execute(update(schema.results).where(_results.chat_id == old).values(chat_id=new)).rowcount:
        groups.STORE.discard(connection, [old, new])
        players = select(_results.person_id).where(_results.chat_id == new).distinct()
        people.STORE.discard(connection, connection.scalars(players).all())


def anonymise(connection: Connection, person: str, alias: str, name: str) -> None:
    """Put an alias and another name in a person's place, and delete their own totals."""
    theirs = _results.person_id == person
    chats = select(_results.chat_id).where(theirs, _results.chat_id.is_not(None)).distinct()
    tables = select(_results.table_id).where(theirs).correlate(None)
    met = select(_results.person_id).where(_results.table_id.in_(tables), ~theirs).distinct()
    chat_ids, friends = connection.scalars(chats).all(), connection.scalars(met).all()

    # The results first, as everywhere, so that two processes do not deadlock.
    connection.execute(update(schema.results).where(theirs).values(person_id=alias, name=name))
    for chat_id in sorted(chat_ids):
        groups.anonymise(connection, chat_id, person, alias, name)
    people.STORE.discard(connection, friends)
    people.erase(connection, person)
    rating_changes.erase(connection, alias)


def hold(connection: Connection, table_id: str, person: str) -> bool:
    """Whether the person has a result at the table. If so, it stays theirs during this transaction."""
    return connection.execute(_HOLD, {"table": table_id, "owner": person}).first() is not None


def at_table(connection: Connection, table_id: str) -> list[ResultRow]:
    """The places of one game, in seat order."""
    return [ResultRow(*row) for row in connection.execute(_AT_TABLE, {"table": table_id})]


def has_played(connection: Connection, person: str, game: str) -> bool:
    """Whether the person has finished a game of this kind, anywhere."""
    found = select(_results.seat).where(_results.person_id == person, _results.game == game).limit(1)
    return connection.execute(found).first() is not None


def in_chat(connection: Connection, chat_id: int) -> list[ResultRow]:
    """All of a group's results, the oldest first."""
    return [ResultRow(*row) for row in connection.execute(_OLDEST_FIRST.where(_results.chat_id == chat_id))]


def games_after(connection: Connection, owner: Owner, cursor: Cursor, most: int) -> list[list[ResultRow]]:
    """The places of a group's or a person's next games, the oldest first."""
    query = _PERSONS_NEXT if isinstance(owner, str) else _GROUPS_NEXT
    found = connection.execute(query, {"owner": owner, "most": most, **_values("after", cursor)})
    return list(islice(_by_game(found.all()), most))


def count_between(connection: Connection, owner: Owner, after: Cursor, until: Cursor) -> int:
    """How many games a group or a person has after one, up to and with another."""
    query = _PERSONS_COUNT if isinstance(owner, str) else _GROUPS_COUNT
    return (
        connection.scalar(query, {"owner": owner, **_values("after", after), **_values("until", until)}) or 0
    )


def latest_games(connection: Connection, person: str, most: int, until: str | None) -> list[list[ResultRow]]:
    """The places of a person's games, the latest first. They begin at the table `until`, if it is theirs."""
    query, values = _PERSONS_LATEST, {"owner": person, "most": most}
    for row in at_table(connection, until) if until else ():
        if row.person_id == person:
            query, values = _PERSONS_EARLIER, values | _values("until", Cursor(row.finished_at, row.table_id))
    return list(_by_game(connection.execute(query, values).all()))[::-1]


def _by_game(found: Iterable[Row[*tuple[Any, ...]]]) -> Iterable[list[ResultRow]]:
    return (list(places) for _, places in groupby(map(ResultRow._make, found), key=lambda row: row.table_id))
