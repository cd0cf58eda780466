"""Downloading a finished game's record. A download carries no sign-in, so its link is signed."""

import hmac

from aiohttp import web

from core.engine.errors import Refused
from core.tables.service import Tables
from core.tables.table import Table
from webapp.signing import keyed_hash


def record_path(table: Table, seat: int, secret: bytes) -> str:
    """The signed, relative address at which this seat's player downloads the record."""
    return f"records/{table.id}/{seat}/{_signature(table.id, str(seat), secret)}/{_file_name(table)}"


async def serve_record(tables: Tables, secret: bytes, request: web.Request) -> web.Response:
    """Serve the record that a `record_path` names. Whatever is wrong with a link, the answer is 404."""
    table_id, seat, signature = (request.match_info[part] for part in ("table", "seat", "signature"))
    if not hmac.compare_digest(signature, _signature(table_id, seat, secret)):
        raise web.HTTPNotFound
    try:
        table = await tables.get(table_id)
        record = await tables.archive.record(table, table.players[int(seat)].id)
    except Refused:
        raise web.HTTPNotFound from None
    headers = {
        "Content-Disposition": f'attachment; filename="{_file_name(table)}"',
        "Cache-Control": "no-store",
        # Telegram's web client fetches the file itself.
        "Access-Control-Allow-Origin": "https://web.telegram.org",
    }
    return web.Response(text=record, headers=headers)


def _signature(table_id: str, seat: str, secret: bytes) -> str:
    return keyed_hash(secret, f"{table_id}/{seat}", 32)


def _file_name(table: Table) -> str:
    return f"{table.game_name}-{table.id[:6]}.txt"
