"""When a server was last known to be running, so that time spent down is charged to nobody."""

from sqlalchemy import Connection, select

from core.storage import schema
from core.storage.database import upsert


def beat(connection: Connection, now: float) -> None:
    upsert(connection, schema.heartbeat, {"id": 1}, {"at": now})


def last_beat(connection: Connection) -> float:
    return connection.scalar(select(schema.heartbeat.c.at)) or 0.0
