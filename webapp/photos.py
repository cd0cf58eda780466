"""Serving profile photos from Stolik's own origin, to whoever may see a table."""

from contextlib import suppress

from aiohttp import web

from core.engine.errors import Refused
from core.tables.errors import StorageUnavailable
from core.tables.people.identity import PersonId, telegram_id
from core.tables.people.photos import Photos
from core.tables.service import Tables
from core.tables.table import Table
from webapp.signing import keyed_hash

BROWSERS_KEEP_FOR = 3600


def photo_paths(table: Table, secret: bytes) -> tuple[tuple[int, str], ...]:
    """Each seat that may have a photo, and the photo's relative address. Nothing in a game changes it."""
    return tuple(
        (seat, f"photos/{table.id}/{_key(table, player.id, secret)}?{player.photo_changes}")
        for seat, player in enumerate(table.players)
        if telegram_id(player.id)
    )


async def serve_photo(tables: Tables, photos: Photos, secret: bytes, request: web.Request) -> web.Response:
    """Serve the photo at one of `photo_paths`. If there is none, the answer is empty and initials show."""
    with suppress(Refused, StorageUnavailable):
        table = await tables.get(request.match_info["table"])
        for player in table.people:
            if _key(table, player.id, secret) == request.match_info["key"] and (
                photo := await photos.of(player.id)
            ):
                headers = {"Cache-Control": f"private, max-age={BROWSERS_KEEP_FOR}"}
                return web.Response(body=photo.content, content_type=photo.content_type, headers=headers)
    return web.Response(status=204, headers={"Cache-Control": "no-store"})


def _key(table: Table, person: PersonId, secret: bytes) -> str:
    """Names a person at one table, without giving their Telegram id away."""
    return keyed_hash(secret, f"photo {table.id} {person}", 16)
