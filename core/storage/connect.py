"""Connecting to SQLite or PostgreSQL, and bringing the schema up to date."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from core.paths import MIGRATIONS
from core.settings import CannotStart

_DRIVERS = {"sqlite": "sqlite", "postgresql": "postgresql+psycopg", "postgres": "postgresql+psycopg"}
# A server that has vanished without a word is noticed in seconds. The address may set others.
_CONNECTION_OPTIONS = {
    "connect_timeout": "5",
    "keepalives_idle": "2",
    "keepalives_interval": "1",
    "keepalives_count": "3",
    "tcp_user_timeout": "5000",
}


class InUse(CannotStart):
    """Another process has the SQLite file."""


def open_engine(address: str) -> Engine:
    """Connect to the database, and bring its schema up to date. Raises `CannotStart`."""
    url = read_url(address)
    try:
        engine = _sqlite(url) if url.drivername == "sqlite" else postgresql_engine(url)
        with ExitStack() as on_failure:
            on_failure.callback(engine.dispose)
            with for_writing(engine).begin() as connection:
                if is_shared(engine):
                    engine.update_execution_options(schema=lock_migrations(connection))
                upgrade(connection)
            on_failure.pop_all()
    except (DBAPIError, OSError) as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        raise CannotStart(f"cannot open the database {shown(url)}: {cause}") from None
    return engine


@contextmanager
def sole_use(address: str) -> Iterator[None]:
    """Keep other processes off a SQLite file, since they would not hear of each other's moves."""
    url = read_url(address)
    with ExitStack() as held:
        if url.drivername == "sqlite":
            file = Path(str(url.database)).resolve()
            try:
                file.parent.mkdir(parents=True, exist_ok=True)
                held.enter_context(FileLock(f"{file}.lock", blocking=False))
            except Timeout:
                raise InUse(
                    f"another Stolik is using {file}: stop it, or run several processes on PostgreSQL"
                ) from None
            except OSError as error:
                raise CannotStart(f"cannot open the database {file}: {error.strerror}") from None
        yield


def is_shared(engine: Engine) -> bool:
    """Whether several processes can use this kind of database."""
    return engine.dialect.name == "postgresql"


def key_for(engine: Engine, purpose: str) -> int:
    """The number that names an advisory lock or a channel of this Stolik.

    Those span a whole PostgreSQL database, where each schema may hold another Stolik.
    """
    return _key(engine.get_execution_options()["schema"], purpose)


def for_writing(engine: Engine) -> Engine:
    """The same engine, with transactions that take SQLite's write lock from their start."""
    return engine.execution_options(writing=True)


def read_url(address: str) -> URL:
    """Parse a database's address. Raises `CannotStart`."""
    try:
        url = make_url(address)
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise CannotStart("STOLIK_DATABASE_URL is wrong: write sqlite:///FILE or postgresql://...") from None
    if url.drivername == "sqlite" and url.database in (None, "", ":memory:"):
        raise CannotStart("STOLIK_DATABASE_URL is wrong: SQLite needs a file, as in sqlite:///stolik.sqlite3")
    if url.drivername == "sqlite" and str(url.database).startswith("~/"):
        return url.set(database=str(Path(str(url.database)).expanduser()))
    return url


def shown(url: URL) -> str:
    """The address without its passwords, for messages."""
    return url.difference_update_query(["password", "sslpassword"]).render_as_string(hide_password=True)


def revisions() -> list[str]:
    """The schema's versions that this Stolik knows, the newest first."""
    return [script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()]


def keep_bad_bytes(connection: sqlite3.Connection) -> None:
    """Have damaged text read as it is, so that only its own row is refused.

    By default one bad byte fails the query for every row in it, with an error that quotes cards.
    """
    connection.text_factory = partial(str, encoding="utf-8", errors="surrogateescape")


def postgresql_engine(url: URL) -> Engine:
    """An engine for PostgreSQL that soon notices a lost server. It upgrades nothing."""
    url = url.update_query_dict(
        {name: value for name, value in _CONNECTION_OPTIONS.items() if name not in url.query}
    )
    # Parameters hold hidden cards, which must not reach a log inside an error.
    engine = create_engine(url, hide_parameters=True, pool_pre_ping=True)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # A process that freezes in a transaction must not keep its rows from the others.
        connection.execute("SET idle_in_transaction_session_timeout = '5s'")
        connection.commit()

    return engine


def lock_migrations(connection: Connection) -> str:
    """Wait for any other process that is starting to finish its migrations. Gives the schema's name."""
    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '60s'")
    schema = str(connection.scalar(select(func.current_schema())))
    connection.execute(select(func.pg_advisory_xact_lock(_key(schema, "migrations"))))
    return schema


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Run the migrations up to this one, within the connection's transaction. Raises `CannotStart`."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    if not set(revisions()).issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise CannotStart(
            "the database was written by a newer Stolik, and was left untouched: upgrade Stolik"
        )
    command.upgrade(config, revision)


def _key(schema: str, purpose: str) -> int:
    return zlib.crc32(f"stolik {schema} {purpose}".encode())


def _sqlite(url: URL) -> Engine:
    file = Path(str(url.database))
    file.parent.mkdir(parents=True, exist_ok=True)
    # It holds everybody's cards. SQLite gives its other files the same mode.
    with suppress(FileExistsError):
        file.touch(mode=0o600, exist_ok=False)
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # The driver's own transactions leave out SELECT and DDL, so `begin` below opens them instead.
        connection.isolation_level = None
        keep_bad_bytes(connection)
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        if connection.get_execution_options().get("writing"):
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            # This one takes no lock and cannot fail, so it need not go the long way through SQLAlchemy.
            connection.connection.cursor().execute("BEGIN")

    return engine
