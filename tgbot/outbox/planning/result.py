"""Planning the message that tells a game's result.

An evening's first result is a new message. A later one takes the place of its table's message: by an edit if
every player saw the game end, and otherwise as a new message, for the sake of its sound.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from core.engine.seats import Seat
from core.tables.evenings.view import evening_view
from core.tables.history.archive import Archive
from core.tables.notifications.preferences import is_told_privately
from core.tables.people.identity import telegram_id
from core.tables.table import Chat, Stage, Table
from core.tables.view import view_of
from tgbot.messages import tables as table_messages
from tgbot.messages.builder import OutgoingMessage
from tgbot.outbox import requests
from tgbot.outbox.calls import Priority
from tgbot.outbox.planning.base import PlannedCall, TableContext
from tgbot.outbox.state import ResultMessage, SentMessages, StaleMessage


def calls(context: TableContext) -> Iterator[PlannedCall]:
    """Plan the result for the group or, with no group, for each player who did not see the game end."""
    table, sent = context.table, context.sent
    if table.stage is not Stage.OVER or sent.result_told:
        return
    due = max(table.updated_at, sent.silenced_until)
    if table.chat:
        shown = sent.table_message
        if shown and shown.message_id and replaces_table_message(context) and _was_seen_by_all(table):
            message = ResultMessage(shown.chat_id, shown.message_id, shown.posted_at)
            yield EditIntoResult(context, table.chat, Priority.ANNOUNCEMENT, due, None, message)
        else:
            yield SendResult(context, table.chat, Priority.ANNOUNCEMENT, due, seat=None)
        return
    for seat, player in enumerate(table.players):
        user, knows = telegram_id(player.id), player.watching or seat in sent.result_told_to
        if user and not knows and is_told_privately(table, context.profile(player.id)):
            yield SendResult(context, Chat(user), Priority.ANNOUNCEMENT, due, seat)


def replaces_table_message(context: TableContext) -> bool:
    """Whether a finished table's message makes way for its result, rather than stay above it."""
    table, shown = context.table, context.sent.table_message
    if not (table.follows and table.chat and table.ended_at and table.stage is Stage.OVER):
        return False
    if shown is None or shown.message_id is None or shown.chat_id != table.chat.id:
        return False
    return _was_seen_by_all(table) or table.ended_at < shown.posted_at + requests.DELETABLE_FOR


def _was_seen_by_all(table: Table) -> bool:
    return all(player.watching for player in table.players if player.is_playing)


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
        players = self.context.table.players
        is_silent = self.seat is not None and self.context.is_quiet_for(players[self.seat].id)
        return requests.send(self.chat, await self._content(archive), is_silent=is_silent)

    def after_finish(self, sent: SentMessages, message_id: int | None, now: float) -> SentMessages:
        if self.seat is not None:
            return replace(sent, result_told_to=sent.result_told_to | {self.seat})
        if message_id is None:
            return replace(sent, result_told=True)
        if replaces_table_message(self.context) and (old := sent.table_message) and old.message_id:
            sent = replace(
                sent, table_message=None, stale=(*sent.stale, StaleMessage(old.chat_id, old.message_id))
            )
        return replace(sent, result_told=True, result_message=ResultMessage(self.chat.id, message_id, now))

    async def _content(self, archive: Archive) -> OutgoingMessage:
        table = self.context.table
        reader = None if self.seat is None else table.players[self.seat].id
        ending, changes = await archive.ending(table), await archive.rating_changes(table, reader)
        return table_messages.result(
            self.context.builder(reader), view_of(table), ending, changes, evening_view(table)
        )


@dataclass(frozen=True)
class EditIntoResult(SendResult):
    """Turns the table's message into the result."""

    message: ResultMessage

    async def request(self, archive: Archive) -> requests.Request:
        return requests.edit(self.chat.id, self.message.message_id, await self._content(archive))

    def after_finish(self, sent: SentMessages, message_id: int | None, now: float) -> SentMessages:
        return replace(sent, result_told=True, result_message=self.message, table_message=None)

    def after_fall_back(self, sent: SentMessages, now: float) -> SentMessages:
        """Return sent messages in which the message is gone, so that the result is a new one."""
        return replace(sent, table_message=None)
