"""The cache of profile photos."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from core.storage import schema
from core.storage.queries.inserting import upsert

_photos, _people, _seats = schema.photos.c, schema.people.c, schema.seats.c


class CachedPhoto(NamedTuple):
    """A person's photo, or the knowledge that they have none."""

    picture: bytes | None
    expires_at: float


def is_shown(connection: Connection, person: str) -> bool:
    """Whether some table names the person, and they have not turned their photo off."""
    if connection.scalar(select(_people.hides_photo).where(_people.id == person)):
        return False
    return connection.scalar(select(_seats.table_id).where(_seats.person_id == person).limit(1)) is not None


def cached(connection: Connection, person: str) -> CachedPhoto | None:
    row = connection.execute(select(_photos.picture, _photos.expires_at).where(_photos.person_id == person))
    return next((CachedPhoto(*each) for each in row), None)


def save(connection: Connection, person: str, photo: CachedPhoto, most: int) -> None:
    """Store a photo, unless it was turned off or forgotten meanwhile. The first to expire make room."""
    if is_shown(connection, person):
        upsert(connection, schema.photos, {"person_id": person}, photo._asdict())
        surplus = select(_photos.person_id).order_by(_photos.expires_at.desc()).offset(most)
        connection.execute(delete(schema.photos).where(_photos.person_id.in_(surplus)))


def erase(connection: Connection, person: str) -> None:
    connection.execute(delete(schema.photos).where(_photos.person_id == person))


def drop_expired(connection: Connection, now: float) -> None:
    connection.execute(delete(schema.photos).where(_photos.expires_at < now))
