"""Carrying a table's plan out, which is where its sent messages change."""

import logging

from msgspec.structs import replace

from core.tables.commands.base import SYSTEM
from core.tables.commands.chat import Relocate
from core.tables.notifications.outbox import RETRY_DAMAGED_AFTER, Settled
from core.tables.service import Tables
from core.tables.table import Chat
from tgbot.outbox.calls import PendingCall
from tgbot.outbox.planning.base import PlannedCall, TableContext
from tgbot.outbox.planning.planner import Plan, plan
from tgbot.outbox.rate_limit import MINUTE
from tgbot.outbox.requests import Request, is_group
from tgbot.outbox.retries import Retry

log = logging.getLogger(__name__)


class TableJob:
    """One table's share of a round of sending: its calls, and what comes of them."""

    def __init__(self, context: TableContext, marked_version: int, tables: Tables) -> None:
        planned = _plan_or_postpone(context)
        self.table_id = context.table.id
        self.evening_id = context.table.evening_id
        self.sent = planned.sent
        """The evening's sent messages, which change as calls end."""
        self._planned_calls = planned.calls
        self._tables = tables
        self._stored = context.sent
        self._marked_version = marked_version
        self._due_at = planned.expires_at
        self._edit_at: float | None = None

    @property
    def has_changed(self) -> bool:
        """Whether the sent messages differ from those that were read."""
        return self.sent != self._stored

    @property
    def settled(self) -> Settled:
        """What the outbox is to keep of the table, if none of its calls has started."""
        return Settled(self.table_id, self._marked_version, self._due_at, self._edit_at)

    def queue_up(self) -> list["TableCall"]:
        """Return the planned calls for the queue. The job keeps none, which would make a reference cycle."""
        return [TableCall(self, call, self._tables) for call in self._planned_calls]

    def look_again_by(self, moment: float) -> None:
        """Have the table planned again at this moment, or earlier."""
        self._due_at = moment if self._due_at is None else min(self._due_at, moment)

    def queue_edit(self, moment: float) -> None:
        """Put the table in the outbox's queue for edits, which is ordered by these moments."""
        self._edit_at = moment if self._edit_at is None else min(self._edit_at, moment)


class TableCall(PendingCall):
    """A planned call in the sender's queue. It writes each outcome into its job."""

    def __init__(self, job: TableJob, planned: PlannedCall, tables: Tables) -> None:
        super().__init__(planned.chat, planned.priority, planned.due, planned.retry)
        self.waits_out_mute = planned.waits_out_mute
        self.job = job
        self._planned = planned
        self._tables = tables

    def is_needed(self) -> bool:
        return self._planned.is_needed()

    async def request(self) -> Request:
        return await self._planned.request(self._tables.archive)

    def finish(self, message_id: int | None) -> None:
        now = self._tables.clock.now()
        sent = self._planned.after_finish(self.job.sent, message_id, now)
        if is_group(self.chat.id):
            sent = replace(sent, group_calls=(*(at for at in sent.group_calls if at > now - MINUTE), now))
        others = {key: retry for key, retry in sent.retries.items() if key != self._planned.key}
        self.job.sent = replace(sent, retries=others)

    def postpone(self, retry: Retry) -> None:
        self.job.sent = replace(self.job.sent, retries=self.job.sent.retries | {self._planned.key: retry})

    def fall_back(self) -> None:
        self.job.sent = self._planned.after_fall_back(self.job.sent, self._tables.clock.now())

    async def relocate(self, chat: Chat) -> None:
        await self._tables.act(self.job.table_id, SYSTEM, Relocate(chat))


def _plan_or_postpone(context: TableContext) -> Plan:
    """Plan the table, or nothing for now if that fails: a fault at one table must not stop the sender."""
    try:
        return plan(context)
    except Exception:
        log.exception("Table %s cannot be shown in Telegram", context.table.id)
        return Plan(context.sent, calls=(), expires_at=context.now + RETRY_DAMAGED_AFTER)
