"""The outbox's sender. It works out afresh what each table is owed, so nothing outdated is ever queued."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import TypeVar

import msgspec

from core.storage.database import Database, StorageUnavailable
from core.storage.queries import outbox, people, sent_messages
from core.tables import snapshot
from core.tables.service import Tables
from core.tables.table import OPEN_STAGES, TableId
from core.tasks import BackgroundTasks
from tgbot.links import Links
from tgbot.outbox import alerts, table_message, turns
from tgbot.outbox.calls import PendingCall, Priority
from tgbot.outbox.delivery import Delivery
from tgbot.outbox.rate_limit import MOST_PER_SECOND
from tgbot.outbox.replies import Replies
from tgbot.outbox.retries import USUAL_WAIT
from tgbot.outbox.state import SentMessages, TableCall, TableContext

LOOK_EVERY = 0.2
RETRY_STORAGE_AFTER = 1
CHECKS_PER_SECOND = 10

T = TypeVar("T")

log = logging.getLogger(__name__)


@dataclass
class _Job:
    """One table's share of a round."""

    row: sent_messages.DueRow
    context: TableContext
    begun: list[PendingCall] = field(default_factory=list)
    later: list[float] = field(default_factory=list)
    edit_at: float | None = None

    @property
    def notes(self) -> str:
        return msgspec.json.encode(self.context.sent).decode()

    def pending_calls(self) -> list[TableCall]:
        """None for now if they cannot be worked out, since a fault at one table must not stop the sender."""
        context = self.context
        try:
            found = [
                *turns.notification_calls(context),
                *turns.deletion_calls(context),
                *table_message.result_calls(context),
                *table_message.table_message_calls(context),
                *alerts.alert_calls(context),
            ]
        except Exception:
            log.exception("Table %s cannot be shown in Telegram", context.table.id)
            self.later.append(context.now + USUAL_WAIT)
            return []
        keys = {pending.key for pending in found}
        context.sent.retries = {key: retry for key, retry in context.sent.retries.items() if key in keys}
        self.later += turns.expiries(context)
        return found


class Sender:
    def __init__(
        self, delivery: Delivery, replies: Replies, tables: Tables, database: Database, links: Links
    ) -> None:
        self.tasks = BackgroundTasks()
        self._delivery = delivery
        self._replies = replies
        self._tables = tables
        self._clock = tables.clock
        self._database = database
        self._links = links
        self._busy: set[TableId] = set()
        self._run = secrets.token_hex(8)

    async def run(self) -> None:
        try:
            while True:
                with suppress(StorageUnavailable):
                    await self.send_due()
                await self._clock.sleep(LOOK_EVERY)
        finally:
            await self.tasks.stop(grace=1)

    async def check_messages(self) -> None:
        """Have each open table's message written once more, a few at a time.

        The notes may be from a backup, and the message say what happened after it was made.
        """
        table_ids = await self._insist(lambda: self._database.read(sent_messages.of_groups, OPEN_STAGES))
        for first in range(0, len(table_ids), CHECKS_PER_SECOND):
            if first:
                await self._clock.sleep(1)
            batch = table_ids[first : first + CHECKS_PER_SECOND]
            await self._insist(partial(self._database.write, outbox.mark_due, batch, self._clock.now()))

    async def send_due(self) -> None:
        """Begin every pending that is due and within the limits, the most urgent first."""
        self._delivery.watchdog.begin_round()
        await self._begin_due()
        self._delivery.watchdog.end_round()

    async def _begin_due(self) -> None:
        if self._delivery.telegram_is_down:
            self.tasks.start(self._delivery.probe())
            return
        limiter = self._delivery.limiter
        if not limiter.room_for(Priority.TURN):
            return
        limiter.drop_idle()
        # Twice the room, since about half of the tables in the queue turn out to be up to date.
        jobs = await self._load(edits=2 * limiter.room_for(Priority.GAME_EDIT))
        queue: list[tuple[PendingCall, _Job | None]] = [
            (reply, None) for reply in self._replies.pending_calls()
        ]
        queue += [(pending, job) for job in jobs for pending in job.pending_calls()]

        now, places = self._clock.now(), count(1)
        for pending, job in sorted(queue, key=lambda entry: (entry[0].priority, entry[0].due)):
            free_at = max(pending.due, now + limiter.wait_for(pending))
            if free_at <= now and limiter.room_for(pending.priority):
                self._begin(pending, job)
            elif job and pending.priority is Priority.GAME_EDIT:
                # An edit that waits only for the overall limit keeps its place in the queue.
                job.edit_at = free_at if free_at > now else pending.due
            elif job:
                # Behind the overall limit, a table is not looked at again before its turn can have come.
                job.later.append(free_at if free_at > now else now + next(places) / MOST_PER_SECOND)

        for job in jobs:
            if job.begun:
                self._busy.add(job.context.table.id)
                self.tasks.start(self._carry_out(job))
        await self._settle([job for job in jobs if not job.begun])

    def _begin(self, pending: PendingCall, job: _Job | None) -> None:
        if not self._delivery.is_needed(pending):
            return
        self._delivery.limiter.begin(pending)
        if job:
            job.begun.append(pending)
        else:
            self.tasks.start(self._delivery.run(pending))

    async def _load(self, edits: int) -> list[_Job]:
        # Taken before the read, which may miss what a table's running pending_calls are about to store.
        busy = set(self._busy)
        readable, damaged = [], []
        for row in await self._database.read(sent_messages.due, self._clock.now(), edits):
            if row.table.id in busy:
                continue
            try:
                notes = msgspec.json.decode(row.notes or "{}", type=SentMessages)
                readable.append((row, snapshot.read_table(row.table), notes))
            except (snapshot.UnreadableTable, msgspec.DecodeError) as error:
                log.error("Table %s cannot be shown in Telegram: %s", row.table.id, error)
                again_at = self._clock.now() + USUAL_WAIT
                damaged.append(outbox.Settled(row.table.id, row.marked_version, again_at))
        if damaged:
            await self._database.write(outbox.settle, damaged)

        away = {player.id for _, table, _ in readable for player in table.people if not player.watching}
        away.update(person for _, table, _ in readable if table.chat is None for person in table.invited)
        profiles = await self._database.read(people.profiles, away) if away else {}
        context = partial(
            TableContext, now=self._clock.now(), tables=self._tables, links=self._links, run=self._run
        )
        return [
            _Job(row, context(table, notes, row.group_language, profiles)) for row, table, notes in readable
        ]

    async def _carry_out(self, job: _Job) -> None:
        try:
            await asyncio.gather(*(self._run_and_note(job, pending) for pending in job.begun))
        finally:
            self._busy.remove(job.context.table.id)

    async def _run_and_note(self, job: _Job, pending: PendingCall) -> None:
        await self._delivery.run(pending)
        # A message that is not noted would be sent again.
        await self._insist(lambda: self._database.write(sent_messages.save, job.context.table.id, job.notes))

    async def _insist(self, use_storage: Callable[[], Awaitable[T]]) -> T:
        while True:
            with suppress(StorageUnavailable):
                return await use_storage()
            await self._clock.sleep(RETRY_STORAGE_AFTER)

    async def _settle(self, jobs: list[_Job]) -> None:
        """Store when each table next needs looking at, if it does not change before."""
        writes, settled = [], []
        for job in jobs:
            table_id = job.context.table.id
            if job.notes != (job.row.notes or "{}"):
                writes.append(self._database.write(sent_messages.save, table_id, job.notes))
            next_due = min(job.later, default=None)
            settled.append(outbox.Settled(table_id, job.row.marked_version, next_due, job.edit_at))
        if settled:
            await asyncio.gather(*writes, self._database.write(outbox.settle, settled))
