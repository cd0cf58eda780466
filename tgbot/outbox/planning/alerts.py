"""Planning alerts. They go only in private, so somebody whom the bot may not write to gets none."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from core.tables.evenings.view import evening_view
from core.tables.history.archive import Archive
from core.tables.notifications.alerts import Alert, Topic, alerts_for
from core.tables.notifications.preferences import is_told_privately
from core.tables.people.identity import telegram_id
from core.tables.table import Chat
from core.tables.view import view_of
from tgbot.messages import evenings as evening_messages
from tgbot.messages import tables as table_messages
from tgbot.outbox import requests
from tgbot.outbox.calls import Priority
from tgbot.outbox.planning.base import PlannedCall, TableContext
from tgbot.outbox.state import SentMessages

_NEWS = (Topic.CLOSED, Topic.PODIUM)
"""The alerts that ask for nothing. Quiet hours only silence them, or a next game would outdate them."""


def calls(context: TableContext) -> Iterator[PlannedCall]:
    """Plan a message for each of the table's alerts that has not been sent."""
    for alert in alerts_for(context.table):
        user = telegram_id(alert.person)
        is_new = alert.key not in context.sent.alerts_told
        if user and is_new and is_told_privately(context.table, context.profile(alert.person)):
            due = alert.due if alert.topic in _NEWS else context.held_back(alert.person, alert.due)
            yield SendAlert(context, Chat(user), Priority.ANNOUNCEMENT, due, alert)


@dataclass(frozen=True)
class SendAlert(PlannedCall):
    """Sends one alert to its person."""

    alert: Alert

    @property
    def key(self) -> str:
        return self.alert.key

    async def request(self, archive: Archive) -> requests.Request:
        builder, table = self.context.builder(self.alert.person), self.context.table
        if self.alert.topic is Topic.PODIUM and table.evening:
            podium = evening_messages.podium(
                builder, evening_view(table), await archive.best_moments(table.evening)
            )
            return requests.send(self.chat, podium, is_silent=True)
        message = table_messages.alert(builder, view_of(table), self.alert.topic)
        return requests.send(self.chat, message, is_silent=self.context.is_quiet_for(self.alert.person))

    def after_finish(self, sent: SentMessages, message_id: int | None, now: float) -> SentMessages:
        return replace(sent, alerts_told=sent.alerts_told | {self.alert.key})
