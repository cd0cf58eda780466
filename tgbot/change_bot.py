"""Preparing a database for another bot, by dropping what was true only of the old one."""

from msgspec.structs import replace

from core.tables.bot_backend import BotBackend
from core.tables.commands.base import SYSTEM, Change, Command, Context
from core.tables.errors import passing_over_damage
from core.tables.table import Table
from tgbot.outbox.state import SentMessages


class PostAnew(Command, frozen=True):
    """Have the table's message posted again, below no message in particular. Inline ones are lost."""

    def apply(self, table: Table, context: Context) -> Change:
        chat = table.chat and replace(table.chat, below=0, redraws=table.chat.redraws + 1)
        return Change(replace(table, chat=chat, sharing=table.sharing.without_messages()))


async def leave_old_bot(backend: BotBackend) -> None:
    """Make every open table ready to be shown by another bot.

    Outside supergroups each bot numbers a chat's messages for itself, so by the old ids the new bot
    would edit and delete the wrong ones.
    """
    await backend.outbox.rewrite_sent(SentMessages, _without_messages)
    await backend.clear_reachable()
    await backend.update_queue.clear()
    for table_id in await backend.open_tables():
        with passing_over_damage():
            await backend.tables.act(table_id, SYSTEM, PostAnew())


def _without_messages(sent: SentMessages) -> SentMessages:
    """Keep only what has been told for good, so that it is not told again."""
    return SentMessages(
        table_id=sent.table_id,
        result_told=sent.result_told,
        result_told_to=sent.result_told_to,
        alerts_told=sent.alerts_told,
    )
