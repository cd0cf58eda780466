"""What each counted game did to its players' ratings. The rows are written together with the totals."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, tuple_

from core.storage import schema
from core.storage.queries.inserting import upsert_all

_changes, _results = schema.rating_changes.c, schema.results.c


class RatingChange(NamedTuple):
    """One seat's rating after a game, and how much of it that game brought."""

    table_id: str
    seat: int
    rating: int
    gain: int

    @property
    def signed_gain(self) -> str:
        """Like `+12`, `−7` or `±0`."""
        return f"{self.gain:+}".replace("-", "−") if self.gain else "±0"


_AT_TABLE = select(*_changes[RatingChange._fields]).where(_changes.table_id == bindparam("table"))


def at_table(connection: Connection, table_id: str) -> list[RatingChange]:
    return [RatingChange(*row) for row in connection.execute(_AT_TABLE, {"table": table_id})]


def save(connection: Connection, changes: Sequence[RatingChange]) -> None:
    """Store changes, in place of any from an earlier count."""
    upsert_all(connection, schema.rating_changes, [change._asdict() for change in changes])


def erase(connection: Connection, person: str) -> None:
    """Delete the changes of the seats that have this person's results."""
    seats = select(_results.table_id, _results.seat).where(_results.person_id == person)
    connection.execute(
        delete(schema.rating_changes).where(tuple_(_changes.table_id, _changes.seat).in_(seats))
    )
