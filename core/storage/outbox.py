"""The tables whose messages in Telegram may be out of date."""

from sqlalchemy import Connection

from core.storage import schema
from core.storage.database import upsert


def mark_changed(connection: Connection, table_id: str, version: int, now: float) -> None:
    upsert(connection, schema.outbox, {"table_id": table_id}, {"version": version, "due_at": now})
