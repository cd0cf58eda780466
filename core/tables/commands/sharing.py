"""Inviting people to a table that has no group, by its link or by an inline message."""

from secrets import compare_digest

from msgspec.structs import replace

from core.engine.errors import Refused
from core.tables.commands.base import Change, Command, Context, require_seat, require_stage
from core.tables.reasons import Reason
from core.tables.sharing import MOST_INLINE_MESSAGES, InlineMessage
from core.tables.table import Stage, Table

KEY_BYTES = 8


class ShareLink(Command, frozen=True):
    """Let the table's link seat whoever has it, since the actor gives it out as an invitation."""

    def apply(self, table: Table, context: Context) -> Change:
        _require_right_to_invite(table, context)
        return Change(replace(table, sharing=replace(table.sharing, link_seats=True)))


class MakeKey(Command, frozen=True):
    """Give the table a key for invitations, unless it has one."""

    def apply(self, table: Table, context: Context) -> Change:
        _require_right_to_invite(table, context)
        key = table.sharing.key or context.random.randbytes(KEY_BYTES).hex()
        return Change(replace(table, sharing=replace(table.sharing, key=key)))


class AdoptInvitation(Command, frozen=True):
    """Make an invitation that has been posted one of the table's inline messages.

    Anybody can post a message through the bot and make up a press on it, so the table's id is not enough.
    """

    message: InlineMessage
    key: str

    def apply(self, table: Table, context: Context) -> Change:
        sharing = table.sharing
        if not sharing.key or not compare_digest(sharing.key.encode(), self.key.encode()):
            raise Refused(Reason.NOT_UNDERSTOOD)
        if table.next_table is not None:
            raise Refused(Reason.STALE)
        if sharing.message(self.message.id):
            return Change(table)
        if len(sharing.inline_messages) >= MOST_INLINE_MESSAGES:
            raise Refused(Reason.TOO_MANY_CHATS)
        return Change(replace(table, sharing=sharing.with_message(self.message)))


class LocateMessage(Command, frozen=True):
    """Note which chat one of the table's inline messages stands in."""

    message_id: str
    chat_instance: str
    group: int | None

    def apply(self, table: Table, context: Context) -> Change:
        message = table.sharing.message(self.message_id)
        if message is None:
            return Change(table)
        located = replace(message, chat_instance=self.chat_instance, group=self.group)
        return Change(replace(table, sharing=table.sharing.with_message(located)))


def _require_right_to_invite(table: Table, context: Context) -> None:
    require_stage(table, Stage.LOBBY)
    require_seat(table, context)
    if table.chat:
        raise Refused(Reason.JOIN_IN_GROUP)
