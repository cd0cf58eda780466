"""The places of finished games."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from core.storage import schema

_results = schema.results.c


class ResultRow(NamedTuple):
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
_BETWEEN = _OLDEST_FIRST.where(_results.finished_at.between(bindparam("since"), bindparam("until")))
_OF_SERIES = _BETWEEN.where(_results.series == bindparam("series"))
_OF_CHAT = _BETWEEN.where(_results.chat_id == bindparam("chat"))


def among(
    connection: Connection, chat_id: int | None, series: str, since: float, until: float
) -> list[ResultRow]:
    """A group's results or, with no group, those of one run of rematches. The oldest first."""
    values = {"series": series, "chat": chat_id, "since": since, "until": until}
    found = connection.execute(_OF_SERIES if chat_id is None else _OF_CHAT, values)
    return [ResultRow(*row) for row in found.all()]


def in_chat(connection: Connection, chat_id: int) -> list[ResultRow]:
    """All of a group's results, the oldest first."""
    return [ResultRow(*row) for row in connection.execute(_OLDEST_FIRST.where(_results.chat_id == chat_id))]
