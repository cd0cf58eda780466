"""Planning for a whole evening: its one message passes from table to table, and a podium ends it."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from core.tables.evenings.view import evening_view
from core.tables.history.archive import Archive
from core.tables.notifications.alerts import Topic
from core.tables.table import OPEN_STAGES, Stage
from tgbot.messages import evenings as evening_messages
from tgbot.outbox import requests
from tgbot.outbox.calls import Priority
from tgbot.outbox.planning.base import PlannedCall, TableContext
from tgbot.outbox.state import SentMessages, StaleMessage, TableMessage


def pass_to_next_table(context: TableContext) -> SentMessages:
    """Begin afresh if the evening has a new table, which takes over the newest message in the group."""
    table, sent = context.table, context.sent
    if table.follows is None or sent.table_id == table.id:
        return sent
    stale = [*sent.stale, *(StaleMessage(old.chat_id, old.message_id) for old in sent.notifications)]
    shown, result = sent.table_message, sent.result_message
    if result:
        if shown and shown.message_id and shown.stage in OPEN_STAGES:
            stale.append(StaleMessage(shown.chat_id, shown.message_id))  # It still has its buttons.
        shown = TableMessage(result.chat_id, result.message_id, "", Stage.OVER, 0, posted_at=result.posted_at)
    inline = {place: replace(last, stage=Stage.OVER) for place, last in sent.inline_edits.items()}
    return SentMessages(
        table.id,
        shown and replace(shown, digest=""),
        stale=tuple(stale),
        group_calls=sent.group_calls,
        inline_edits=inline,
    )


def calls(context: TableContext) -> Iterator[PlannedCall]:
    """Plan the group's podium, once the last game's result is told."""
    table, sent = context.table, context.sent
    is_next = table.stage is Stage.CLOSED or sent.result_told
    if context.group and table.has_podium and is_next and Topic.PODIUM not in sent.alerts_told:
        yield SendPodium(context, context.group, Priority.ANNOUNCEMENT, table.updated_at)


@dataclass(frozen=True)
class SendPodium(PlannedCall):
    """Sends the podium without a sound, after which the last result loses its buttons."""

    waits_out_mute = True

    @property
    def key(self) -> str:
        return Topic.PODIUM

    async def request(self, archive: Archive) -> requests.Request:
        table = self.context.table
        assert table.evening
        moments = await archive.best_moments(table.evening)
        message = evening_messages.podium(self.context.builder(), evening_view(table), moments)
        return requests.send(self.chat, message, is_silent=True)

    def after_finish(self, sent: SentMessages, message_id: int | None, now: float) -> SentMessages:
        sent, result = replace(sent, alerts_told=sent.alerts_told | {self.key}), sent.result_message
        if not (message_id and result):
            return sent
        stale = StaleMessage(result.chat_id, result.message_id, buttons_only=True)
        return replace(sent, result_message=None, stale=(*sent.stale, stale))
