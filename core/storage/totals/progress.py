"""Reading where a count of results had got to, and storing how far it has come since."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection

from core.storage.queries import results
from core.storage.queries.results import ResultRow
from core.storage.totals import rating_changes
from core.storage.totals.rating_changes import RatingChange
from core.storage.totals.store import Cursor, Owner, Store, Stored, T


class Step(NamedTuple):
    """Some games that have been added to an owner's totals."""

    seen: int
    """The version of the totals that they were added to."""
    after: Cursor
    until: Cursor
    games: int
    totals: str
    changes: Sequence[RatingChange]


def resume(
    connection: Connection, store: Store[T], owner: Owner, most: int
) -> tuple[Stored[T], list[list[ResultRow]]]:
    """An owner's stored totals, and the next games that they lack."""
    stored = store.load(connection, owner)
    return stored, results.games_after(connection, owner, stored.last_game, most)


def save(connection: Connection, store: Store[Any], owner: Owner, step: Step) -> bool:
    """Store a step and say so, unless the totals or the games in its span have changed since it was read."""
    # A person who is forgotten has no row left whose version could refuse this.
    if isinstance(owner, str) and not results.hold(connection, step.until.table_id, owner):
        return False
    # A game that was committed late, while this step was being counted, found nothing to discard.
    if results.count_between(connection, owner, step.after, step.until) != step.games:
        return False
    if not store.save(connection, owner, step.seen, step.until, step.totals):
        return False
    rating_changes.save(connection, step.changes)
    return True
