"""The way in to the database: reads on any thread, and one writer that commits in groups."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from core.storage.engine import for_writing, open_engine

P = ParamSpec("P")
T = TypeVar("T")
_Job = Callable[[Connection], Any]

log = logging.getLogger(__name__)


class StorageUnavailable(Exception):
    """The database did not answer. A write that raises this may or may not have been committed."""


class Database:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writing = for_writing(engine)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._waiting: list[tuple[_Job, asyncio.Future[Any]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._closed = False

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with self._engine.connect() as connection:
                return query(connection, *args, **kwargs)

        try:
            return await asyncio.to_thread(run)
        except (OperationalError, InterfaceError) as error:
            raise _unavailable(error) from None

    async def write(
        self, job: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run the job in a transaction, and return once that is on disk.

        All the jobs that are waiting share one transaction, because a commit costs far more than a
        statement. A job is run again if another in its group fails.
        """
        if self._closed:
            raise StorageUnavailable("the database is closed")
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda connection: job(connection, *args, **kwargs), outcome))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        return await outcome

    async def close(self) -> None:
        """Finish the commits in flight."""
        self._closed = True
        if self._writer:
            await self._writer
        self._thread.shutdown()
        self._engine.dispose()

    async def _write_waiting(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            commit = partial(self._commit, [job for job, _ in group])
            answers = await asyncio.get_running_loop().run_in_executor(self._thread, commit)
            for (_, outcome), answer in zip(group, answers, strict=True):
                if outcome.cancelled():
                    continue
                if isinstance(answer, Exception):
                    outcome.set_exception(answer)
                else:
                    outcome.set_result(answer)

    def _commit(self, jobs: list[_Job]) -> list[Any]:
        """Each job's result, or its exception."""
        in_a_job = False
        try:
            with self._writing.begin() as connection:
                in_a_job = True
                answers = [job(connection) for job in jobs]
                in_a_job = False
        except Exception as error:
            # One faulty job must not spoil the others, so each is tried alone. That is safe only
            # before the commit, which may have gone through even if it failed.
            is_cut_off = isinstance(error, DBAPIError) and error.connection_invalidated
            if in_a_job and len(jobs) > 1 and not is_cut_off:
                return [self._commit([job])[0] for job in jobs]
            if isinstance(error, OperationalError | InterfaceError):
                return [_unavailable(error)] * len(jobs)
            return [error] * len(jobs)
        return answers


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    """Raises `CannotStart`."""
    database = Database(await asyncio.to_thread(open_engine, url))
    try:
        yield database
    finally:
        await database.close()


def upsert(connection: Connection, table: Table, key: Mapping[str, Any], values: Mapping[str, Any]) -> None:
    """Set these values in the row with this primary key, adding the row if need be."""
    dialect = postgresql if connection.dialect.name == "postgresql" else sqlite
    statement = dialect.insert(table).values({**key, **values})
    connection.execute(statement.on_conflict_do_update(index_elements=list(key), set_=dict(values)))


def _unavailable(error: OperationalError | InterfaceError) -> StorageUnavailable:
    cause = str(error.orig).partition("\n")[0]
    log.error("The database is unavailable: %s", cause)
    return StorageUnavailable(cause)
