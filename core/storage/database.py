"""The way in to the database. Queries run on threads, so the event loop never waits for one."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine

from core.storage.availability import OUTAGE_ERRORS, TIMEOUT, Availability, StorageUnavailable
from core.storage.connect import is_shared, open_engine, sole_use
from core.storage.writer import Bulk, ChangeListener, Job, TableChange, Versions, Writer

if TYPE_CHECKING:
    from core.storage.postgres.election import Election
    from core.storage.postgres.notify import ChangeChannel

__all__ = ["Database", "StorageUnavailable", "open_database"]

P = ParamSpec("P")
T = TypeVar("T")

READERS = 4


class Database:
    """An open database. A query is a function whose first argument is a connection.

    `read` and `write` raise `StorageUnavailable` when the database does not answer.
    """

    def __init__(self, engine: Engine) -> None:
        self.is_shared = is_shared(engine)
        """Whether other processes may be using it."""
        self.change_listeners: list[ChangeListener] = []
        """Callbacks for other processes' commits, and for those here whose caller has gone."""
        self.broadcast_listeners: list[Callable[[str], None]] = []
        """They are given what other processes broadcast."""
        self._engine = engine
        self._availability = Availability()
        self._writer = Writer(engine, self._availability, self._tell_listeners)
        self._readers = ThreadPoolExecutor(READERS, thread_name_prefix="reader")
        self._is_closed = False
        self._channel: ChangeChannel | None = None
        self._election: Election | None = None

    @property
    def failure(self) -> str | None:
        """Why the database last failed, until a write succeeds again."""
        return self._availability.failure

    @property
    def is_slow(self) -> bool:
        """Whether one of the latest commits took so long that players have felt it."""
        return self._availability.is_slow

    @property
    def is_listening(self) -> bool:
        """Whether other processes' changes are being heard of, if there can be any."""
        return self._channel is None or self._channel.is_listening

    @property
    def is_leader(self) -> bool:
        """Whether this is the one process that runs the work given to `lead`."""
        return not self.is_shared or (self._election is not None and self._election.is_won)

    def listen(self) -> None:
        """Begin to exchange changes with the other processes, if there can be any."""
        if self.is_shared:
            # Imported late, as SQLite has no need of PostgreSQL's driver.
            from core.storage.postgres.notify import ChangeChannel

            self._channel = ChangeChannel(self._engine, self._tell_listeners, self._pass_on_broadcast)
            self._writer.publish = self._channel.publish
            self._channel.start()

    def broadcast(self, message: str) -> None:
        """Send a short message to any other processes, without waiting. It is not stored, and may be lost."""
        if self._channel:
            self._channel.broadcast(message)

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
        """Run a query that writes nothing, and return its result."""

        def run() -> T:
            with self._engine.connect() as connection:
                return query(connection, *args, **kwargs)

        self._require_open()
        try:
            async with asyncio.timeout(TIMEOUT):
                return await asyncio.get_running_loop().run_in_executor(self._readers, run)
        except OUTAGE_ERRORS as error:
            raise self._availability.note_failure(error) from None

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query in a transaction, and return its result once that is on disk.

        All the writes that are waiting share the transaction, and each is run again if another fails.
        An exception that a query returns is raised here, and undoes nothing.
        """

        def run(connection: Connection) -> T:
            return query(connection, *args, **kwargs)

        self._require_open()
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        change = args[0] if args and isinstance(args[0], TableChange) else None
        self._writer.submit(Job(run, query if isinstance(query, Bulk) else None, change, answer))
        return await answer

    async def close(self) -> None:
        """Finish the commits in flight, and take no more queries."""
        self._is_closed = True
        if self._channel:
            self._channel.stop()
        await self._writer.close()
        self._readers.shutdown()
        self._engine.dispose()

    def _require_open(self) -> None:
        if self._is_closed:
            raise StorageUnavailable("the database is closed")

    def _pass_on_broadcast(self, message: str) -> None:
        for listener in self.broadcast_listeners:
            listener(message)

    def _tell_listeners(self, versions: Versions | None) -> None:
        for listener in self.change_listeners:
            listener(versions)


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    """Open the database at a URL, with its schema brought up to date. Raises `CannotStart`."""
    with sole_use(url):
        database = Database(await asyncio.to_thread(open_engine, url))
        try:
            database.listen()
            yield database
        finally:
            await database.close()
