"""Updates from Telegram that one process has received, and that wait for the leader to handle them."""

from sqlalchemy import Connection, delete, insert, select

from core.storage import schema

_updates = schema.updates.c


def add(connection: Connection, body: str) -> None:
    connection.execute(insert(schema.updates), {"body": body})


def waiting(connection: Connection, most: int) -> dict[int, str]:
    """By number, in the order of their arrival."""
    query = select(_updates.number, _updates.body).order_by(_updates.number).limit(most)
    return dict(connection.execute(query).all())


def remove(connection: Connection, numbers: list[int]) -> None:
    connection.execute(delete(schema.updates).where(_updates.number.in_(numbers)))
