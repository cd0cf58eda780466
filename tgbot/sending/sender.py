"""The outbox's sender. It works out afresh what each table is owed, so nothing outdated is ever queued."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

import msgspec

from core.storage import outbox, people, postings
from core.storage.database import Database, StorageUnavailable
from core.tables import stored
from core.tables.service import Tables
from core.tables.table import TableId
from tgbot.links import Links
from tgbot.sending import board, pings, tidings
from tgbot.sending.budgets import MOST_PER_SECOND
from tgbot.sending.courier import Courier
from tgbot.sending.errands import Errand, Urgency
from tgbot.sending.postings import Case, Postings
from tgbot.sending.replies import Replies
from tgbot.tasks import Tasks

LOOK_EVERY = 0.2
RETRY_SAVING_AFTER = 1

log = logging.getLogger(__name__)


@dataclass
class _Job:
    """One table's share of a round."""

    row: postings.DueRow
    case: Case
    begun: list[Errand] = field(default_factory=list)
    later: list[float] = field(default_factory=list)
    edit_at: float | None = None

    @property
    def notes(self) -> str:
        return msgspec.json.encode(self.case.postings).decode()

    def errands(self) -> list[Errand]:
        """None if they cannot be worked out, since a fault at one table must not stop the sender."""
        case = self.case
        try:
            found = [
                *pings.ping_errands(case),
                *pings.tidying_errands(case),
                *board.result_errands(case),
                *board.board_errands(case),
                *tidings.tiding_errands(case),
            ]
        except Exception:
            log.exception("Table %s cannot be shown in Telegram", case.table.id)
            return []
        self.later += pings.expiries(case)
        return found


class Sender:
    def __init__(
        self, courier: Courier, replies: Replies, tables: Tables, database: Database, links: Links
    ) -> None:
        self.tasks = Tasks()
        self._courier = courier
        self._replies = replies
        self._tables = tables
        self._clock = tables.clock
        self._database = database
        self._links = links
        self._busy: set[TableId] = set()

    async def run(self) -> None:
        try:
            while True:
                with suppress(StorageUnavailable):
                    await self.send_due()
                await self._clock.sleep(LOOK_EVERY)
        finally:
            await self.tasks.stop()

    async def send_due(self) -> None:
        """Begin every errand that is due and within the limits, the most urgent first."""
        if self._courier.telegram_is_down:
            self.tasks.start(self._courier.probe())
            return
        budgets, now = self._courier.budgets, self._clock.now()
        if not budgets.room_for(Urgency.PING, now):
            return
        budgets.drop_idle(now)
        # Twice the room, since about half of the tables in the queue turn out to be up to date.
        jobs = await self._load(edits=2 * budgets.room_for(Urgency.ROUTINE, now))
        queue: list[tuple[Errand, _Job | None]] = [(reply, None) for reply in self._replies.errands()]
        queue += [(errand, job) for job in jobs for errand in job.errands()]

        now, places = self._clock.now(), count(1)
        for errand, job in sorted(queue, key=lambda entry: (entry[0].urgency, entry[0].due)):
            free_at = max(errand.due, budgets.free_at(errand, now))
            if free_at <= now and budgets.room_for(errand.urgency, now):
                self._begin(errand, job)
            elif job and errand.urgency is Urgency.ROUTINE:
                job.edit_at = free_at
            elif job:
                # Behind the overall limit, a table is not looked at again before its turn can have come.
                job.later.append(free_at if free_at > now else now + next(places) / MOST_PER_SECOND)

        for job in jobs:
            if job.begun:
                self._busy.add(job.case.table.id)
                self.tasks.start(self._carry_out(job))
        await self._settle([job for job in jobs if not job.begun])

    def _begin(self, errand: Errand, job: _Job | None) -> None:
        if not _is_needed(errand):
            return
        self._courier.budgets.begin(errand.chat.id)
        if job:
            job.begun.append(errand)
        else:
            self.tasks.start(self._courier.run(errand))

    async def _load(self, edits: int) -> list[_Job]:
        # Taken before the read, which may miss what a table's running errands are about to store.
        busy = set(self._busy)
        readable, damaged = [], []
        for row in await self._database.read(postings.due, self._clock.now(), edits):
            if row.table.id in busy:
                continue
            try:
                notes = msgspec.json.decode(row.notes or "{}", type=Postings)
                readable.append((row, stored.read_table(row.table), notes))
            except (stored.UnreadableTable, msgspec.DecodeError) as error:
                log.error("Table %s cannot be shown in Telegram: %s", row.table.id, error)
                damaged.append(outbox.Settled(row.table.id, row.marked_version))
        if damaged:
            await self._database.write(outbox.settle, damaged)

        away = {player.id for _, table, _ in readable for player in table.people if not player.watching}
        away.update(person for _, table, _ in readable if table.chat is None for person in table.invited)
        profiles = await self._database.read(people.profiles, away) if away else {}
        now = self._clock.now()
        return [
            _Job(row, Case(table, notes, row.group_language, profiles, now, self._tables, self._links))
            for row, table, notes in readable
        ]

    async def _carry_out(self, job: _Job) -> None:
        try:
            await asyncio.gather(*(self._run_and_note(job, errand) for errand in job.begun))
        finally:
            self._busy.remove(job.case.table.id)

    async def _run_and_note(self, job: _Job, errand: Errand) -> None:
        await self._courier.run(errand)
        # A message that is not noted would be sent again.
        while True:
            with suppress(StorageUnavailable):
                return await self._database.write(postings.save, job.case.table.id, job.notes)
            await self._clock.sleep(RETRY_SAVING_AFTER)

    async def _settle(self, jobs: list[_Job]) -> None:
        """Store when each table next needs looking at, if it does not change before."""
        writes, settled = [], []
        for job in jobs:
            table_id = job.case.table.id
            if job.notes != (job.row.notes or "{}"):
                writes.append(self._database.write(postings.save, table_id, job.notes))
            next_due = min(job.later, default=None)
            settled.append(outbox.Settled(table_id, job.row.marked_version, next_due, job.edit_at))
        if settled:
            await asyncio.gather(*writes, self._database.write(outbox.settle, settled))


def _is_needed(errand: Errand) -> bool:
    """One message that cannot be written must not hold up the others."""
    try:
        return errand.is_needed()
    except Exception:
        log.exception("A message could not be written")
        return False
