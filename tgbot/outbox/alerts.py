"""Telling tidings in private. Somebody whom the bot may not write to goes without."""

from collections.abc import Iterator

from core.tables.notifications.alerts import Alert, tidings
from core.tables.notifications.turns import is_told_privately
from core.tables.people.identity import telegram_id
from core.tables.table import Chat
from core.tables.view import view_of
from tgbot.messages import tables as table_messages
from tgbot.outbox import calls
from tgbot.outbox.calls import Call, Urgency
from tgbot.outbox.state import TableContext, TableErrand


def tiding_errands(case: TableContext) -> Iterator[TableErrand]:
    for tiding in tidings(case.table):
        user = telegram_id(tiding.person)
        is_owed = tiding.key not in case.postings.tidings_told
        if user and is_owed and is_told_privately(case.table, case.profile(tiding.person)):
            yield _Tell(case, Chat(user), tiding)


class _Tell(TableErrand):
    def __init__(self, case: TableContext, chat: Chat, tiding: Alert) -> None:
        super().__init__(case, tiding.key, chat, Urgency.NEWS, tiding.due)
        self._tiding = tiding

    async def call(self) -> Call:
        pen, view = self.case.pen(self._tiding.person), view_of(self.case.table)
        return calls.send(self.chat, table_messages.tiding(pen, view, self._tiding.topic))

    def note(self, message_id: int | None) -> None:
        self.postings.tidings_told.add(self._tiding.key)
