"""Dropping all that is stored which was true only of the bot that a database is leaving."""

from contextlib import suppress

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from core.storage.database import Database
from core.storage.queries import bot, people, sent_messages
from core.storage.queries import tables as rows
from core.tables.commands.base import SYSTEM, Change, Command, Context
from core.tables.errors import passing_over_damage
from core.tables.service import Tables
from core.tables.table import OPEN_STAGES, Table
from tgbot.outbox.state import SentMessages


class PostAnew(Command, frozen=True):
    """Have the table's message posted again, below no message in particular."""

    def apply(self, table: Table, context: Context) -> Change:
        chat = table.chat and replace(table.chat, below=0, redraws=table.chat.redraws + 1)
        return Change(replace(table, chat=chat))


async def leave_old_bot(tables: Tables, database: Database) -> None:
    """Make every open table ready to be shown by another bot.

    Outside supergroups each bot numbers a chat's messages for itself, so by the old ids the new bot
    would edit and delete the wrong ones.
    """
    await database.write(_drop_messages)
    await database.write(people.clear_reachable)
    await database.write(bot.drop_updates)
    for table_id in await database.read(rows.ids_at, OPEN_STAGES):
        with passing_over_damage():
            await tables.act(table_id, SYSTEM, PostAnew())


def _drop_messages(connection: Connection) -> None:
    """Only what has been told for good is kept, so that it is not told again."""
    for table_id, notes in bot.all_notes(connection).items():
        with suppress(msgspec.DecodeError):
            old = msgspec.json.decode(notes, type=SentMessages)
            kept = SentMessages(
                result_told=old.result_told, result_told_to=old.result_told_to, alerts_told=old.alerts_told
            )
            sent_messages.save(connection, table_id, msgspec.json.encode(kept).decode())
