"""Each group's running totals: what its results add up to, as far as one game.

They are a cache of the results. Every change raises the row's version, so that totals which were being
counted meanwhile, perhaps with the name of somebody who has since been forgotten, are not stored.
"""

from contextlib import suppress
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, select, update

from core.storage import schema
from core.storage.queries.inserting import insert_if_missing

T = TypeVar("T")

_standings = schema.standings.c
_NOTHING_COUNTED = {"last_finished_at": None, "last_table_id": None, "totals": None}


class Score(Struct, frozen=True):
    """One person's figures in one game. `mu` and `sigma` are their estimated skill and its uncertainty."""

    mu: float
    sigma: float
    games: int = 0
    wins: int = 0


class Totals(Struct):
    """What a group's results add up to."""

    names: dict[str, str] = {}
    """Each person's latest name, in the order of their first games."""
    scores: dict[str, dict[str, Score]] = {}
    """The scores by game, and then by person."""


class Cursor(NamedTuple):
    """A game's place in the order of a group's results."""

    finished_at: float
    table_id: str


class StoredTotals(NamedTuple):
    """A group's totals, with their row's version and the last game that they count."""

    version: int
    last_game: Cursor | None
    totals: Totals


def load(connection: Connection, chat_id: int) -> StoredTotals:
    """A group's totals. Those that are missing or damaged come as empty, to be counted from the start."""
    row = connection.execute(select(schema.standings).where(_standings.chat_id == chat_id)).first()
    if row and row.totals:
        with suppress(msgspec.DecodeError):
            totals = msgspec.json.decode(row.totals, type=Totals)
            return StoredTotals(row.version, Cursor(row.last_finished_at, row.last_table_id), totals)
    return StoredTotals(row.version if row else 0, None, Totals())


def save(connection: Connection, chat_id: int, seen: int, last_game: Cursor, totals: Totals) -> None:
    """Store totals that were counted on from version `seen`, unless the row has changed since."""
    _add_row(connection, chat_id)
    connection.execute(
        update(schema.standings)
        .where(_standings.chat_id == chat_id, _standings.version == seen)
        .values(
            version=seen + 1,
            last_finished_at=last_game.finished_at,
            last_table_id=last_game.table_id,
            totals=msgspec.json.encode(totals).decode(),
        )
    )


def discard(connection: Connection, chat_id: int) -> None:
    """Have a group's results counted from the start."""
    _add_row(connection, chat_id)
    _change(connection, _standings.chat_id == chat_id, **_NOTHING_COUNTED)


def discard_if_past(connection: Connection, chat_id: int, moment: float) -> None:
    """Discard totals that are counted past this moment, as they would miss a game that ended at it."""
    is_past = (_standings.chat_id == chat_id) & (_standings.last_finished_at >= moment)
    _change(connection, is_past, **_NOTHING_COUNTED)


def anonymise(connection: Connection, chat_id: int, person: str, alias: str, name: str) -> None:
    """Put an alias and another name in a person's place."""
    _add_row(connection, chat_id)
    # This also locks the row, so that nobody stores other totals before these are.
    _change(connection, _standings.chat_id == chat_id)
    version, last_game, totals = load(connection, chat_id)
    if last_game is None:
        return discard(connection, chat_id)
    if person in totals.names:
        totals.names[person] = name
    scores = {game: _with_key(scores, person, alias) for game, scores in totals.scores.items()}
    return save(
        connection, chat_id, version, last_game, Totals(_with_key(totals.names, person, alias), scores)
    )


def _with_key(values: dict[str, T], old: str, new: str) -> dict[str, T]:
    return {new if key == old else key: value for key, value in values.items()}


def _add_row(connection: Connection, chat_id: int) -> None:
    insert_if_missing(connection, schema.standings, {"chat_id": chat_id, "version": 0})


def _change(connection: Connection, which: ColumnElement[bool], **values: None) -> None:
    connection.execute(update(schema.standings).where(which).values(version=_standings.version + 1, **values))
