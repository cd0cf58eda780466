"""Group commit: one thread runs all the writes that are waiting in one transaction."""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from core.storage.availability import OUTAGE_ERRORS, TIMEOUT, Availability
from core.storage.connect import for_writing, is_shared

GATHER_FOR = 0.005
"""Seconds of rest after a commit that had other writes in it or behind it, so that more share the next."""

Change = TypeVar("Change", bound="TableChange")

Versions = Mapping[str, int]
"""Tables' versions, by their ids."""
ChangeListener = Callable[[Versions | None], None]
"""Is given the versions that were committed without its knowledge, or `None` if any table may have been."""


class TableChange:
    """A job's first argument, if the job changes a table. Such a job returns True when it has done so."""

    @property
    def outcome(self) -> tuple[str, int]:
        """The table's id and its new version."""
        raise NotImplementedError


class Bulk(Generic[Change]):
    """A job on one change, which the writer does for many at once, since a statement costs more than a row.

    `make` says whether it made them all. If not, the writer starts again with each of them alone.
    """

    def __init__(self, make: Callable[[Connection, Sequence[Change]], bool]) -> None:
        self.make = make

    def __call__(self, connection: Connection, change: Change, /) -> bool:
        return self.make(connection, [change])


class Job(NamedTuple):
    """A write that waits for its commit."""

    run: Callable[[Connection], Any]
    bulk: Bulk[Any] | None
    change: TableChange | None
    answer: asyncio.Future[Any]


class _BulkIncomplete(Exception):
    """A bulk job did not make all of its changes, so the transaction has to be rolled back."""


class Writer:
    """Commits jobs in groups, because a commit costs far more than a statement."""

    def __init__(self, engine: Engine, availability: Availability, on_unreported: ChangeListener) -> None:
        """`on_unreported` is told of the changes that were committed with no caller left waiting."""
        self.publish: Callable[[Connection, Versions], None] | None = None
        """Is called within each transaction, with the versions that it is about to commit."""
        self._engine = for_writing(engine)
        self._is_shared = is_shared(engine)
        self._availability = availability
        self._on_unreported = on_unreported
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._waiting: list[Job] = []
        self._task: asyncio.Task[None] | None = None

    def submit(self, job: Job) -> None:
        """Add a job to the next group."""
        self._waiting.append(job)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._write_waiting())

    async def close(self) -> None:
        """Finish the jobs that were submitted, and end the thread."""
        if self._task:
            await self._task
        self._thread.shutdown()

    async def _write_waiting(self) -> None:
        while self._waiting:
            group, began = self._take_group(), time.monotonic()
            commit = asyncio.get_running_loop().run_in_executor(self._thread, self._commit, group)
            await asyncio.wait([commit], timeout=TIMEOUT)
            if not commit.done():
                await self._refuse_until_done(commit, group)
                continue
            self._availability.note_duration(time.monotonic() - began)
            _answer(group, commit.result())
            abandoned = (job.change for job in group if job.answer.cancelled())
            if versions := dict(change.outcome for change in abandoned if change):
                self._on_unreported(versions)
            if len(group) + len(self._waiting) > 1:
                await asyncio.sleep(GATHER_FOR)

    def _take_group(self) -> list[Job]:
        group, self._waiting = self._waiting, []
        if self._is_shared:
            # Processes that all lock tables in one order, and before anything else, do not deadlock.
            return sorted(group, key=lambda job: (0, job.change.outcome) if job.change else (1,))
        # Bulk jobs are merged only where they stand side by side.
        return sorted(group, key=lambda job: job.bulk is None)

    async def _refuse_until_done(self, commit: asyncio.Future[list[Any]], group: list[Job]) -> None:
        """Turn every write away while a commit hangs. It may yet go through, with nobody waiting for it."""
        self._refuse(group)
        while not commit.done():
            self._refuse(self._take_group())
            await asyncio.wait([commit], timeout=1)
        self._on_unreported(None)

    def _refuse(self, jobs: list[Job]) -> None:
        _answer(jobs, [self._availability.note_failure(TimeoutError()) for _ in jobs])

    def _commit(self, jobs: list[Job]) -> list[Any]:
        """Run the jobs in one transaction, and return each one's result or exception."""
        in_a_job = False
        try:
            with self._engine.begin() as connection:
                in_a_job = True
                answers = _run(connection, jobs)
                in_a_job = False
                if self.publish:
                    made = (job.change for job, answer in zip(jobs, answers, strict=True) if answer is True)
                    self.publish(connection, dict(change.outcome for change in made if change))
        except Exception as error:
            # One faulty job must not spoil the others, so each is tried alone. That is safe only
            # before the commit, which may have gone through even if it failed.
            is_cut_off = isinstance(error, DBAPIError) and error.connection_invalidated
            if in_a_job and len(jobs) > 1 and not is_cut_off:
                return [self._commit([job])[0] for job in jobs]
            is_outage = isinstance(error, OUTAGE_ERRORS)
            return [self._availability.note_failure(error) if is_outage else error for _ in jobs]
        self._availability.note_success()
        return answers


def _run(connection: Connection, jobs: Sequence[Job]) -> list[Any]:
    answers: list[Any] = []
    for bulk, neighbours in groupby(jobs, lambda job: job.bulk):
        alike = list(neighbours)
        if bulk is None or len(alike) == 1:
            answers += [job.run(connection) for job in alike]
        elif bulk.make(connection, [job.change for job in alike]):
            answers += [True] * len(alike)
        else:
            raise _BulkIncomplete
    return answers


def _answer(jobs: Sequence[Job], answers: Sequence[Any]) -> None:
    for job, answer in zip(jobs, answers, strict=True):
        if job.answer.cancelled():
            continue
        if isinstance(answer, Exception):
            job.answer.set_exception(answer)
        else:
            job.answer.set_result(answer)
