"""Commands that only a chat gives: its buttons outlive their moment, and it can move or vanish."""

from msgspec.structs import replace

from core.engine.errors import Refused
from core.tables.commands.attendance import Leave
from core.tables.commands.base import Change, Command, Context, require_stage
from core.tables.commands.lobby import AddComputer
from core.tables.reasons import Reason
from core.tables.table import OPEN_STAGES, Chat, Closing, Stage, Table


class LeaveLobby(Leave, frozen=True):
    """Leave, but only before the deal, so that a late tap gives up no seat in a running game."""

    def apply(self, table: Table, context: Context) -> Change:
        require_stage(table, Stage.LOBBY)
        return super().apply(table, context)


class AddNextComputer(Command, frozen=True):
    """Add a computer of the last one's level. It names how many were seen, so a double tap adds one."""

    computers: int

    def apply(self, table: Table, context: Context) -> Change:
        levels = [player.level for player in table.players if player.is_computer]
        change = (AddComputer(level=levels[-1]) if levels else AddComputer()).apply(table, context)
        if len(levels) != self.computers:
            raise Refused(Reason.COMPUTER_ADDED if len(levels) > self.computers else Reason.STALE)
        return change


class BringDown(Command, frozen=True):
    """Have the table's message stand below another message of its group."""

    below: int

    def apply(self, table: Table, context: Context) -> Change:
        require_stage(table, *OPEN_STAGES)
        if table.chat is None or table.chat.id != context.actor.chat:
            raise Refused(Reason.STALE)
        return Change(replace(table, chat=replace(table.chat, below=max(table.chat.below, self.below))))


class Redraw(Command, frozen=True):
    """Have the table's message written again."""

    def apply(self, table: Table, context: Context) -> Change:
        if table.chat is None:
            return Change(table)
        return Change(replace(table, chat=replace(table.chat, redraws=table.chat.redraws + 1)))


class Relocate(Command, frozen=True):
    """Move the table to another chat, when its group has a new id or its topic is no more."""

    to: Chat

    def apply(self, table: Table, context: Context) -> Change:
        return Change(replace(table, chat=self.to))


class LoseChat(Command, frozen=True):
    """Close an open table whose group the bot is no longer in."""

    def apply(self, table: Table, context: Context) -> Change:
        return Change(table.closed(Closing.CHAT_GONE, context.now) if table.stage in OPEN_STAGES else table)
