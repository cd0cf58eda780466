"""Telling alerts_for in private. Somebody whom the bot may not write to goes without."""

from collections.abc import Iterator

from core.tables.notifications.alerts import Alert, alerts_for
from core.tables.notifications.turns import is_told_privately
from core.tables.people.identity import telegram_id
from core.tables.table import Chat
from core.tables.view import view_of
from tgbot.messages import tables as table_messages
from tgbot.outbox import calls
from tgbot.outbox.calls import Call, Priority
from tgbot.outbox.state import TableCall, TableContext


def alert_calls(context: TableContext) -> Iterator[TableCall]:
    for alert in alerts_for(context.table):
        user = telegram_id(alert.person)
        is_owed = alert.key not in context.sent.alerts_told
        if user and is_owed and is_told_privately(context.table, context.profile(alert.person)):
            yield _SendAlert(context, Chat(user), alert)


class _SendAlert(TableCall):
    def __init__(self, context: TableContext, chat: Chat, alert: Alert) -> None:
        super().__init__(context, alert.key, chat, Priority.ANNOUNCEMENT, alert.due)
        self._alert = alert

    async def call(self) -> Call:
        builder, view = self.context.builder(self._alert.person), view_of(self.context.table)
        return calls.send(self.chat, table_messages.alert(builder, view, self._alert.topic))

    def note(self, message_id: int | None) -> None:
        self.sent.alerts_told.add(self._alert.key)
