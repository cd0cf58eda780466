"""The places of finished games."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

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


def among(
    connection: Connection, chat_id: int | None, series: str, since: float, until: float
) -> list[ResultRow]:
    """A group's results or, with no group, those of one run of rematches. The oldest first."""
    company = _results.series == series if chat_id is None else _results.chat_id == chat_id
    return _rows(connection, company, _results.finished_at.between(since, until))


def in_chat(connection: Connection, chat_id: int) -> list[ResultRow]:
    """All of a group's results, the oldest first."""
    return _rows(connection, _results.chat_id == chat_id)


def _rows(connection: Connection, *conditions: ColumnElement[bool]) -> list[ResultRow]:
    query = (
        select(*(_results[name] for name in ResultRow._fields))
        .where(*conditions)
        .order_by(_results.finished_at, _results.table_id, _results.seat)
    )
    return [ResultRow(*row) for row in connection.execute(query)]
