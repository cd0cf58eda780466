"""What is known about a person apart from their tables."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from core.storage import schema
from core.storage.database import upsert

_people = schema.people.c


class Profile(NamedTuple):
    client_language: str | None = None
    chosen_language: str | None = None
    reachable: bool | None = None


def profile(connection: Connection, person: str) -> Profile:
    query = select(*(_people[name] for name in Profile._fields)).where(_people.id == person)
    row = connection.execute(query).first()
    return Profile(*row) if row else Profile()


def amend(connection: Connection, /, person: str, **values: str | bool | None) -> None:
    upsert(connection, schema.people, {"id": person}, values)
