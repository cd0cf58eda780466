"""Connecting to SQLite or PostgreSQL, and bringing the schema up to date."""

import sqlite3
from contextlib import ExitStack
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from core.paths import MIGRATIONS
from core.settings import CannotStart

_DRIVERS = {"sqlite": "sqlite", "postgresql": "postgresql+psycopg", "postgres": "postgresql+psycopg"}


def open_engine(address: str) -> Engine:
    """An engine on a database whose schema is current. Raises `CannotStart`."""
    url = _read_url(address)
    try:
        engine = _sqlite(url) if url.drivername == "sqlite" else _postgresql(url)
        with ExitStack() as on_failure:
            on_failure.callback(engine.dispose)
            with for_writing(engine).begin() as connection:
                _upgrade(connection)
            on_failure.pop_all()
    except (DBAPIError, OSError) as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        shown = url.difference_update_query(["password", "sslpassword"]).render_as_string(hide_password=True)
        raise CannotStart(f"cannot open the database {shown}: {cause}") from None
    return engine


def for_writing(engine: Engine) -> Engine:
    return engine.execution_options(writing=True)


def _read_url(address: str) -> URL:
    try:
        url = make_url(address)
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise CannotStart("STOLIK_DATABASE_URL is wrong: write sqlite:///FILE or postgresql://...") from None
    if url.drivername == "sqlite" and url.database in (None, "", ":memory:"):
        raise CannotStart("STOLIK_DATABASE_URL is wrong: SQLite needs a file, as in sqlite:///stolik.sqlite3")
    return url


def _postgresql(url: URL) -> Engine:
    # Parameters hold hidden cards, which must not reach a log inside an error.
    return create_engine(url, hide_parameters=True, pool_pre_ping=True, connect_args={"connect_timeout": 5})


def _sqlite(url: URL) -> Engine:
    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # The driver's own transactions leave out SELECT and DDL, so `begin` below opens them instead.
        connection.isolation_level = None
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql(
            "BEGIN IMMEDIATE" if connection.get_execution_options().get("writing") else "BEGIN"
        )

    return engine


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise CannotStart(
            "the database was written by a newer Stolik, and was left untouched: upgrade Stolik"
        )
    command.upgrade(config, "head")
