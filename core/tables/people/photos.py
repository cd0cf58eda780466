"""Profile photos: fetched from Telegram when a page asks for one, and cached in the database."""

import asyncio
from typing import NamedTuple
from weakref import WeakValueDictionary

from core.storage.database import Database
from core.storage.queries import people, photos
from core.storage.queries.photos import CachedPhoto
from core.tables.commands.base import Actor, Change, Command, Context
from core.tables.errors import passing_over_damage
from core.tables.people.identity import Person, PersonId, telegram_id
from core.tables.people.lookups import LookupFailed, Lookups
from core.tables.service import Tables
from core.tables.table import Table, TableId

LARGEST = 64 * 1024
MOST_CACHED = 1000
KEPT_FOR = 24 * 3600
RETRY_AFTER = 5 * 60
FETCHES_AT_ONCE = 8
_TYPES = {b"\xff\xd8\xff": "image/jpeg", b"\x89PNG\r\n\x1a\n": "image/png"}


class Photo(NamedTuple):
    """A picture that is safe to serve."""

    content: bytes
    content_type: str


class NotePhotoChange(Command, frozen=True):
    """Have the table's pages ask for the actor's photo again."""

    def apply(self, table: Table, context: Context) -> Change:
        seat = table.seat_of(context.actor.person.id)
        if seat is None:
            return Change(table)
        return Change(table.with_player(seat, photo_changes=table.players[seat].photo_changes + 1))


class Photos:
    """People's photos. No table ever waits for one. Methods raise `StorageUnavailable`."""

    def __init__(self, tables: Tables, database: Database, lookups: Lookups) -> None:
        self._tables = tables
        self._database = database
        self._lookups = lookups
        self._locks: WeakValueDictionary[PersonId, asyncio.Lock] = WeakValueDictionary()
        self._fetches = asyncio.Semaphore(FETCHES_AT_ONCE)

    async def of(self, person: PersonId) -> Photo | None:
        """The person's photo, if they have one and show it."""
        user_id = telegram_id(person)
        # One at a time, so that all the pages at a table cause one fetch.
        async with self._locks.setdefault(person, asyncio.Lock()):
            if user_id is None or not await self._database.read(photos.is_shown, person):
                return None
            cached = await self._database.read(photos.cached, person)
            if cached is None or cached.expires_at <= self._tables.clock.now():
                cached = await self._fetch(user_id)
                await self._database.write(photos.save, person, cached, MOST_CACHED)
        return _as_photo(cached.picture)

    async def show(self, person: Person, is_shown: bool, here: TableId | None) -> None:
        """Turn a person's photo on or off, at once at their open tables and at the one that they look at."""
        await self._database.write(people.hide_photo, person.id, not is_shown)
        table_ids = {table.id for table in await self._tables.directory.tables_of(person.id)}
        for table_id in table_ids | {here} if here else table_ids:
            with passing_over_damage():
                await self._tables.act(table_id, Actor(person), NotePhotoChange())

    async def _fetch(self, user_id: int) -> CachedPhoto:
        try:
            async with self._fetches:
                picture = await self._lookups.photo(user_id, LARGEST)
        except LookupFailed:
            return CachedPhoto(None, self._tables.clock.now() + RETRY_AFTER)
        return CachedPhoto(picture if _as_photo(picture) else None, self._tables.clock.now() + KEPT_FOR)


def _as_photo(picture: bytes | None) -> Photo | None:
    """The file as a photo, if it begins as one does."""
    return next(
        (Photo(picture, kind) for start, kind in _TYPES.items() if picture and picture.startswith(start)),
        None,
    )
