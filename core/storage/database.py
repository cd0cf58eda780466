"""The way in to the database: reads on any thread, and one writer that commits in groups."""

import asyncio
import logging
import threading
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import asynccontextmanager
from itertools import groupby
from typing import TYPE_CHECKING, Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, InterfaceError, InternalError, OperationalError

from core.storage.connect import for_writing, is_shared, open_engine, sole_use

if TYPE_CHECKING:
    from core.storage.postgres.election import Election
    from core.storage.postgres.notify import ChangeChannel

P = ParamSpec("P")
T = TypeVar("T")
Change = TypeVar("Change", bound="TableChange")

TIMEOUT = 10
SLOW_COMMIT = 2
QUICK_COMMITS_TO_RECOVER = 5
READERS = 4
RIGHT_OF_WAY = 0.005
# PostgreSQL counts a read-only server and a transaction that took too long among its internal errors.
# A driver raises OSError when no file descriptor is free.
_AWAY = (OperationalError, InterfaceError, InternalError, OSError)

log = logging.getLogger(__name__)


class StorageUnavailable(Exception):
    """The database did not answer. A write that raises this may or may not have been committed."""


class TableChange:
    """As a job's first argument, it says that the job changes a table if it returns True."""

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


class _Missed(Exception):
    pass


class _Job(NamedTuple):
    run: Callable[[Connection], Any]
    bulk: Bulk[Any] | None
    change: TableChange | None
    answer: asyncio.Future[Any]


class Database:
    def __init__(self, engine: Engine) -> None:
        self.is_shared = is_shared(engine)
        """Whether other processes may be using it."""
        self.failure: str | None = None
        """Why the database last failed, until a write succeeds again."""
        self.change_listeners: list[Callable[[Mapping[str, int] | None], None]] = []
        """Each is told the tables' versions that others commit, or `None` if any may have been missed."""
        self._engine = engine
        self._writing = for_writing(engine)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._readers = ThreadPoolExecutor(READERS, thread_name_prefix="reader")
        self._has_run = threading.Event()
        self._waiting: list[_Job] = []
        self._writer: asyncio.Task[None] | None = None
        self._closed = False
        self._commits_to_recover = 0
        self._channel: ChangeChannel | None = None
        self._election: Election | None = None

    @property
    def is_listening(self) -> bool:
        """Whether other processes' changes are being heard of, if there can be any."""
        return self._channel is None or self._channel.is_listening

    @property
    def is_slow(self) -> bool:
        """Whether one of the latest commits took so long that players have felt it."""
        return self._commits_to_recover > 0

    @property
    def is_leader(self) -> bool:
        return not self.is_shared or (self._election is not None and self._election.is_won)

    def listen(self) -> None:
        if self.is_shared:
            # Imported late, as SQLite has no need of PostgreSQL's driver.
            from core.storage.postgres.notify import ChangeChannel

            self._channel = ChangeChannel(self._engine, self._tell_listeners)
            self._channel.start()

    async def lead(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Run the work in one process at a time. It may be cancelled, and begun again later."""
        if not self.is_shared:
            return await work()
        from core.storage.postgres.election import Election

        self._election = Election(self._engine)
        return await self._election.lead(work)

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with self._engine.connect() as connection:
                return query(connection, *args, **kwargs)

        if self._closed:
            raise StorageUnavailable("the database is closed")
        try:
            reading = self._readers.submit(run)
            if wait([reading], self._right_of_way).done:
                return reading.result()
            async with asyncio.timeout(TIMEOUT):
                return await asyncio.wrap_future(reading)
        except _AWAY as error:
            raise self._unavailable(error) from None

    async def write(
        self, job: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run the job in a transaction, and return once that is on disk.

        All the jobs that are waiting share one transaction, because a commit costs far more than a
        statement. A job is run again if another in its group fails. An exception that a job
        returns is raised here, and undoes nothing.
        """
        if self._closed:
            raise StorageUnavailable("the database is closed")
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        change = args[0] if args and isinstance(args[0], TableChange) else None
        bulk = job if isinstance(job, Bulk) else None
        self._waiting.append(_Job(lambda connection: job(connection, *args, **kwargs), bulk, change, answer))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        return await answer

    async def close(self) -> None:
        """Finish the commits in flight."""
        self._closed = True
        if self._channel:
            self._channel.stop()
        if self._writer:
            await self._writer
        self._thread.shutdown()
        self._readers.shutdown()
        self._engine.dispose()

    async def _write_waiting(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            if self.is_shared:
                # Processes that all lock tables in one order, and before anything else, do not deadlock.
                group.sort(key=lambda job: (0, job.change.outcome) if job.change else (1,))
            else:
                group.sort(key=lambda job: job.bulk is None)
            self._has_run.clear()
            began = time.monotonic()
            commit = asyncio.get_running_loop().run_in_executor(self._thread, self._commit, group)
            self._has_run.wait(self._right_of_way)
            await asyncio.wait([commit], timeout=TIMEOUT)
            if not commit.done():
                await self._outwait(commit, group)
                continue
            self._note_speed(time.monotonic() - began)
            _answer(group, commit.result())
            # A change whose caller has gone is news, like one by another process.
            if unheard := dict(job.change.outcome for job in group if job.change and job.answer.cancelled()):
                self._tell_listeners(unheard)

    def _note_speed(self, seconds: float) -> None:
        if seconds >= SLOW_COMMIT:
            if not self.is_slow:
                log.warning("The database is slow: a commit took %.1f s", seconds)
            self._commits_to_recover = QUICK_COMMITS_TO_RECOVER
        elif self.is_slow:
            self._commits_to_recover -= 1
            if not self.is_slow:
                log.warning("The database is quick again")

    @property
    def _right_of_way(self) -> float:
        """For how many seconds the event loop stands still while a thread runs its statements.

        SQLite's driver lets go of the interpreter at every row, and passing it to and fro takes longer
        than the statements do. A commit's wait for the disk comes after them, and holds nothing up.
        """
        return 0 if self.is_shared or self.failure else RIGHT_OF_WAY

    async def _outwait(self, commit: asyncio.Future[list[Any]], group: list[_Job]) -> None:
        """Turn every write away while a commit hangs. It may yet go through, with nobody waiting for it."""
        while not commit.done():
            group, self._waiting = group + self._waiting, []
            _answer(group, [self._unavailable(TimeoutError()) for _ in group])
            group = []
            await asyncio.wait([commit], timeout=1)
        self._tell_listeners(None)

    def _commit(self, jobs: list[_Job]) -> list[Any]:
        """Each job's result, or its exception."""
        in_a_job = False
        try:
            with self._writing.begin() as connection:
                in_a_job = True
                answers = _run(connection, jobs)
                in_a_job = False
                self._has_run.set()
                if self._channel:
                    made = (job.change for job, answer in zip(jobs, answers, strict=True) if answer is True)
                    self._channel.publish(connection, dict(change.outcome for change in made if change))
        except Exception as error:
            # One faulty job must not spoil the others, so each is tried alone. That is safe only
            # before the commit, which may have gone through even if it failed.
            is_cut_off = isinstance(error, DBAPIError) and error.connection_invalidated
            if in_a_job and len(jobs) > 1 and not is_cut_off:
                return [self._commit([job])[0] for job in jobs]
            return [self._unavailable(error) if isinstance(error, _AWAY) else error for _ in jobs]
        if self.failure:
            self.failure = None
            log.warning("The database is available again")
        return answers

    def _tell_listeners(self, versions: Mapping[str, int] | None) -> None:
        for listener in self.change_listeners:
            listener(versions)

    def _unavailable(self, error: Exception) -> StorageUnavailable:
        said = str(error.orig if isinstance(error, DBAPIError) else error)
        cause = said.partition("\n")[0] or f"no answer in {TIMEOUT} s"
        if self.failure is None:
            log.error("The database is unavailable: %s", cause)
        self.failure = cause
        return StorageUnavailable(cause)


def _run(connection: Connection, jobs: Sequence[_Job]) -> list[Any]:
    answers: list[Any] = []
    for bulk, neighbours in groupby(jobs, lambda job: job.bulk):
        alike = list(neighbours)
        if bulk is None or len(alike) == 1:
            answers += [job.run(connection) for job in alike]
        elif bulk.make(connection, [job.change for job in alike]):
            answers += [True] * len(alike)
        else:
            raise _Missed
    return answers


def _answer(jobs: Sequence[_Job], answers: Sequence[Any]) -> None:
    for job, answer in zip(jobs, answers, strict=True):
        if job.answer.cancelled():
            continue
        if isinstance(answer, Exception):
            job.answer.set_exception(answer)
        else:
            job.answer.set_result(answer)


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    """Raises `CannotStart`."""
    with sole_use(url):
        database = Database(await asyncio.to_thread(open_engine, url))
        try:
            database.listen()
            yield database
        finally:
            await database.close()
