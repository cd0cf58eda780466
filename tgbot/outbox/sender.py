"""The loop that sends what the outbox's tables and the waiting replies need.

Each round plans its tables afresh, so nothing outdated is ever queued.
"""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Awaitable, Callable, Container
from contextlib import suppress
from functools import partial
from typing import TypeVar

from core.tables.errors import StorageUnavailable
from core.tables.notifications.outbox import Outbox
from core.tables.service import Tables
from core.tables.table import Table, TableId
from core.tasks import BackgroundTasks, retry
from tgbot.links import Links
from tgbot.outbox.calls import PendingCall, Priority
from tgbot.outbox.delivery import Delivery
from tgbot.outbox.planning import inline
from tgbot.outbox.planning.base import TableContext
from tgbot.outbox.rate_limit import MINUTE, MOST_PER_SECOND
from tgbot.outbox.replies import Replies
from tgbot.outbox.state import SentMessages
from tgbot.outbox.table_job import TableCall, TableJob

BETWEEN_ROUNDS = 0.2
# A table that changes joins its queue again, which would otherwise grow without end.
LONGEST_QUEUE = 10
RETRY_STORAGE_AFTER = 1
REFRESHES_PER_SECOND = 10
# A call that is under way at shutdown gets so long to be recorded, or a restart would make it again.
SECONDS_TO_FINISH = 1

T = TypeVar("T")


class Sender:
    """Decides which calls are made when. `Delivery` makes them."""

    def __init__(
        self, outbox: Outbox, replies: Replies, delivery: Delivery, tables: Tables, links: Links
    ) -> None:
        self.tasks = BackgroundTasks()
        self._outbox = outbox
        self._replies = replies
        self._delivery = delivery
        self._limiter = delivery.limiter
        self._tables = tables
        self._clock = tables.clock
        self._links = links
        self._busy: set[TableId] = set()
        """The evenings whose calls are under way."""
        self._queue_ends_at: dict[Priority, float] = {}
        self._run_id = secrets.token_hex(8)
        self._began_at = self._clock.now()

    async def run(self) -> None:
        """Send round after round, until cancelled."""
        self._began_at = self._clock.now()
        try:
            while True:
                with suppress(StorageUnavailable):
                    await self.send_due()
                await self._clock.sleep(BETWEEN_ROUNDS)
        finally:
            await self.tasks.stop(grace=SECONDS_TO_FINISH)

    async def refresh_table_messages(self) -> None:
        """Have each open table's message written once more, a few at a time.

        The database may have been restored from a backup, and the message show what happened after that.
        """
        table_ids = await self._until_storage_answers(self._outbox.open_tables_in_chats)
        for first in range(0, len(table_ids), REFRESHES_PER_SECOND):
            if first:
                await self._clock.sleep(1)
            batch = table_ids[first : first + REFRESHES_PER_SECOND]
            await self._until_storage_answers(partial(self._outbox.mark, batch, self._clock.now()))

    async def send_due(self) -> None:
        """Do one round: start every call that is due and within the limits, in order of priority."""
        self._delivery.watchdog.begin_round()
        if self._delivery.telegram_is_down:
            self.tasks.start(self._delivery.probe())
        elif self._limiter.room_for(Priority.TURN):
            self._limiter.drop_idle()
            jobs = await self._load_jobs()
            queue = [*self._replies.pending(), *(call for job in jobs for call in job.queue_up())]
            started = self._start(self._schedule(queue))
            await self._settle([job for job in jobs if job not in started])
        self._delivery.watchdog.end_round()

    async def _load_jobs(self) -> list[TableJob]:
        """Read and plan the tables that are due, apart from those whose calls are under way."""
        # Twice the room, since about half of the tables in the queue turn out to be up to date.
        edits = 2 * self._limiter.room_for(Priority.GAME_EDIT)
        # Copied before the read, which may miss what a busy table's calls are about to store.
        busy = frozenset(self._busy)
        due = await self._outbox.due(SentMessages, self._clock.now(), edits, skipping=busy)
        for each in due:
            self._recall_calls(each.table, each.sent)
        context = partial(TableContext, now=self._clock.now(), links=self._links, run_id=self._run_id)
        return [
            TableJob(
                context(table, sent, language, profiles, regulars, group_title=title), version, self._tables
            )
            for table, sent, language, profiles, regulars, version, title in due
        ]

    def _recall_calls(self, table: Table, sent: SentMessages) -> None:
        """Count what was sent just before a restart or a take-over, which gives no group a fresh minute."""
        now = self._clock.now()
        ages = [now - at for at in sent.group_calls if now - MINUTE < at < self._began_at]
        if ages:
            inline_chats = (inline.chat_of(table, message) for message in table.sharing.inline_messages)
            for chat in filter(None, (table.chat, *inline_chats)):
                self._limiter.recall(chat.id, table.evening_id, ages)

    def _schedule(self, queue: list[PendingCall]) -> list[PendingCall]:
        """Begin the calls that may go now in the limiter, and return them.

        For each other one, note when its table is to come up again.
        """
        now, going = self._clock.now(), []
        # Turn notifications queue anew in each round, since they are to take any room at once.
        self._queue_ends_at.pop(Priority.TURN, None)
        for call in sorted(queue, key=lambda call: (call.priority, call.due)):
            free_at = max(call.due, now + self._limiter.wait_for(call))
            is_early = free_at > now
            if not is_early and self._limiter.room_for(call.priority):
                if call.is_needed():
                    self._limiter.begin(call)
                    going.append(call)
            elif isinstance(call, TableCall) and call.priority is Priority.GAME_EDIT:
                # An edit that waits only for the overall limit keeps its place in the queue.
                call.job.queue_edit(free_at if is_early else call.due)
            elif isinstance(call, TableCall):
                call.job.look_again_by(free_at if is_early else self._join_queue(call.priority, now))
        return going

    def _join_queue(self, priority: Priority, now: float) -> float:
        """Return when to look again at a call that waits for the overall limit: after those before it.

        So a backlog is read no faster than it could be sent, and costs little however long it lasts.
        """
        after_last = max(now, self._queue_ends_at.get(priority, now)) + 1 / MOST_PER_SECOND
        self._queue_ends_at[priority] = min(after_last, now + LONGEST_QUEUE)
        return self._queue_ends_at[priority]

    def _start(self, calls: list[PendingCall]) -> Container[TableJob]:
        """Have the calls made, and return the jobs that are busy until theirs have ended."""
        by_job: defaultdict[TableJob, list[TableCall]] = defaultdict(list)
        for call in calls:
            if isinstance(call, TableCall):
                by_job[call.job].append(call)
            else:
                self.tasks.start(self._delivery.deliver(call))
        for job, its_calls in by_job.items():
            self._busy.add(job.evening_id)
            self.tasks.start(self._deliver_all(job, its_calls))
        return by_job

    async def _deliver_all(self, job: TableJob, calls: list[TableCall]) -> None:
        async def deliver_and_save(call: PendingCall) -> None:
            await self._delivery.deliver(call)
            # A message that is not recorded would be sent again.
            await self._until_storage_answers(lambda: self._outbox.save_sent(job.evening_id, job.sent))

        try:
            await asyncio.gather(*map(deliver_and_save, calls))
        finally:
            self._busy.remove(job.evening_id)

    async def _settle(self, jobs: list[TableJob]) -> None:
        """Store when each of these tables next needs planning, if it does not change before."""
        if jobs:
            saves = [self._outbox.save_sent(job.evening_id, job.sent) for job in jobs if job.has_changed]
            await asyncio.gather(*saves, self._outbox.settle([job.settled for job in jobs]))

    async def _until_storage_answers(self, attempt: Callable[[], Awaitable[T]]) -> T:
        return await retry(attempt, StorageUnavailable, lambda *_: RETRY_STORAGE_AFTER, self._clock)
