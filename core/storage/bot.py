"""Which bot the database belongs to. Its chats and the ids of its messages mean nothing to another."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from core.storage import schema
from core.storage.database import upsert
from core.storage.inserting import insert_if_missing

_bot, _tables = schema.bot.c, schema.tables.c
_THE_ROW = {"id": 1}


class BotRow(NamedTuple):
    telegram_id: int
    """It outlasts a renewed token and a change of username."""
    username: str


def load(connection: Connection) -> BotRow | None:
    row = connection.execute(select(_bot.telegram_id, _bot.username)).first()
    return BotRow(*row) if row else None


def claim(connection: Connection, bot: BotRow) -> BotRow:
    """Give the database to this bot unless it is another's, and return the bot that it belongs to."""
    insert_if_missing(connection, schema.bot, _THE_ROW | bot._asdict())
    owner = load(connection)
    assert owner
    if owner.telegram_id == bot.telegram_id and owner != bot:
        replace(connection, bot)
    return owner


def replace(connection: Connection, bot: BotRow) -> None:
    upsert(connection, schema.bot, _THE_ROW, bot._asdict())


def latest_groups(connection: Connection, stages: Collection[str], most: int) -> list[int]:
    """The groups that have a table at one of these stages, the last to have played first."""
    query = select(_tables.chat_id).where(_tables.stage.in_(stages), _tables.chat_id.is_not(None))
    latest_first = query.group_by(_tables.chat_id).order_by(func.max(_tables.updated_at).desc())
    return list(connection.scalars(latest_first.limit(most)))
