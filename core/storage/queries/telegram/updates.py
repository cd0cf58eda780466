"""Updates from Telegram that one process has received, and that wait for the leader to handle them."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, insert, select

from core.storage import schema

_updates = schema.updates.c


def add(connection: Connection, body: str) -> None:
    connection.execute(insert(schema.updates), {"body": body})


def oldest(connection: Connection, most: int) -> dict[int, str]:
    """Return the bodies of the first updates to have arrived, by number and in order."""
    query = select(_updates.number, _updates.body).order_by(_updates.number).limit(most)
    return dict(connection.execute(query).all())


def remove(connection: Connection, numbers: Sequence[int]) -> None:
    connection.execute(delete(schema.updates).where(_updates.number.in_(numbers)))


def clear(connection: Connection) -> None:
    connection.execute(delete(schema.updates))
