"""Planning the message that tells a game's result."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from core.engine.seats import Seat
from core.tables.history.archive import Archive
from core.tables.notifications.preferences import is_told_privately
from core.tables.people.identity import telegram_id
from core.tables.table import Chat, Stage
from core.tables.view import view_of
from tgbot.messages import tables as table_messages
from tgbot.outbox import requests
from tgbot.outbox.calls import Priority
from tgbot.outbox.planning.base import PlannedCall, TableContext
from tgbot.outbox.state import SentMessages


def calls(context: TableContext) -> Iterator[PlannedCall]:
    """Plan the result for the group or, with no group, for each player who did not see the game end."""
    table, sent = context.table, context.sent
    if table.stage is not Stage.OVER or sent.result_told:
        return
    due = max(table.updated_at, sent.silenced_until)
    if table.chat:
        yield SendResult(context, table.chat, Priority.ANNOUNCEMENT, due, seat=None)
        return
    for seat, player in enumerate(table.players):
        user, knows = telegram_id(player.id), player.watching or seat in sent.result_told_to
        if user and not knows and is_told_privately(table, context.profile(player.id)):
            yield SendResult(context, Chat(user), Priority.ANNOUNCEMENT, due, seat)


def close_if_told(context: TableContext) -> SentMessages:
    """Mark the result as told, once nobody is left to tell.

    Somebody who lets the bot write to them days later is then not sent an old result.
    """
    is_told = context.table.stage is Stage.OVER and not any(calls(context))
    return replace(context.sent, result_told=True) if is_told else context.sent


@dataclass(frozen=True)
class SendResult(PlannedCall):
    """Sends the result to the group, or to one seat's player."""

    waits_out_mute = True

    seat: Seat | None

    @property
    def key(self) -> str:
        return "result" if self.seat is None else f"result {self.seat}"

    async def request(self, archive: Archive) -> requests.Request:
        table = self.context.table
        builder = self.context.builder(None if self.seat is None else table.players[self.seat].id)
        ending = await archive.ending(table)
        return requests.send(self.chat, table_messages.result(builder, view_of(table), ending))

    def after_finish(self, sent: SentMessages, message_id: int | None, now: float) -> SentMessages:
        if self.seat is None:
            return replace(sent, result_told=True)
        return replace(sent, result_told_to=sent.result_told_to | {self.seat})
