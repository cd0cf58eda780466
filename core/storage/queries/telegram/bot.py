"""Which bot the database belongs to. Its chats and the ids of its messages mean nothing to another."""

from typing import NamedTuple

from sqlalchemy import Connection, func, inspect, select

from core.storage import schema
from core.storage.queries.inserting import insert_if_missing, upsert

GROUPS_NAMED = 10

_bot, _tables = schema.bot.c, schema.tables.c
_OPEN_STAGES = ("lobby", "playing")
_THE_ROW = {"id": 1}


class BotRow(NamedTuple):
    """A bot's identity."""

    telegram_id: int
    """The bot's id, which outlasts a renewed token and a change of username."""
    username: str


class Ownership(NamedTuple):
    """What a database says about whose it is."""

    owner: BotRow | None = None
    groups: tuple[int, ...] = ()
    """The last groups to have played among those with open tables, if it has no owner."""


def ownership(connection: Connection) -> Ownership:
    """Return whose the database is. This also reads one that has not been upgraded."""
    if inspect(connection).has_table(schema.bot.name) and (owner := load(connection)):
        return Ownership(owner)
    groups = select(_tables.chat_id).where(_tables.stage.in_(_OPEN_STAGES), _tables.chat_id.is_not(None))
    latest_first = groups.group_by(_tables.chat_id).order_by(func.max(_tables.updated_at).desc())
    return Ownership(None, tuple(connection.scalars(latest_first.limit(GROUPS_NAMED))))


def load(connection: Connection) -> BotRow | None:
    """Return the bot that the database belongs to, if it has one."""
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
    """Give the database to this bot, whoever had it."""
    upsert(connection, schema.bot, _THE_ROW, bot._asdict())
