"""Looking at a database from outside. It takes no lock and upgrades nothing, so a server may be using it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from alembic.migration import MigrationContext
from sqlalchemy import Connection, Engine, NullPool, create_engine, func, inspect, select
from sqlalchemy.exc import DBAPIError

from core.settings import CannotStart
from core.storage import schema
from core.storage.connect import keep_bad_bytes, postgresql_engine, read_url, revisions, shown
from core.storage.queries.telegram import bot


class Schema(Enum):
    """How a database's schema stands to this Stolik's."""

    ABSENT = auto()
    FOREIGN = auto()
    OLDER = auto()
    CURRENT = auto()
    NEWER = auto()


class Inspection(NamedTuple):
    """What was found in a database."""

    name: str
    schema: Schema
    beats: tuple[tuple[str, float], ...] = ()
    """Each process that it knows of, with the time of that one's last heartbeat."""
    write_advice: str | None = None
    """What to do, if Stolik could not write to it."""
    ownership: bot.Ownership = bot.Ownership()
    last_beat: float | None = None

    def processes_since(self, moment: float) -> frozenset[str]:
        """The processes that have had a heartbeat since this moment."""
        return frozenset(process for process, beat_at in self.beats if beat_at >= moment)


def sqlite_file(address: str) -> Path | None:
    """The database's file, or `None` for PostgreSQL. Raises `CannotStart`."""
    url = read_url(address)
    return Path(str(url.database)).resolve() if url.drivername == "sqlite" else None


def read_only(file: Path) -> sqlite3.Connection:
    """Open a SQLite file so that nothing can be written to it."""
    connection = sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)
    keep_bad_bytes(connection)
    return connection


def read_only_engine(file: Path) -> Engine:
    """An engine whose connections are those of `read_only`."""
    return create_engine("sqlite://", creator=lambda: read_only(file), poolclass=NullPool)


def inspect_database(address: str) -> Inspection:
    """Look at the database at an address. Raises `CannotStart`."""
    if file := sqlite_file(address):
        return _inspect_file(file)
    url = read_url(address)
    with _connected(postgresql_engine(url), shown(url)) as connection:
        found = _look(connection, shown(url))
        if connection.scalar(select(func.has_schema_privilege(func.current_schema(), "CREATE"))):
            return found
        return found._replace(write_advice="Make Stolik's role its owner: ALTER DATABASE name OWNER TO role.")


def _inspect_file(file: Path) -> Inspection:
    if (write_advice := _write_advice_for(file)) or not file.exists():
        return Inspection(str(file), Schema.ABSENT, write_advice=write_advice)
    with _connected(read_only_engine(file), str(file)) as connection:
        found = _look(connection, str(file))
        verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
    if verdict != "ok":
        raise CannotStart(f"{file} is damaged: {' '.join(verdict.split())}")
    return found


def _write_advice_for(file: Path) -> str | None:
    # Unlike the methods of `Path`, this does not raise at a folder that may not be entered.
    existing = [path for path in (file, *file.parents) if os.path.exists(path)]  # noqa: PTH110
    folder = next(path for path in existing if path != file)
    if not folder.is_dir():
        return f"{folder} is not a folder: change STOLIK_DATABASE_URL."
    if file in existing and file.is_dir():
        return "It is a folder: name a file in STOLIK_DATABASE_URL."
    for path in (folder, existing[0]):
        if not os.access(path, os.R_OK | os.W_OK):
            return f"If this user runs Stolik, let it write to {path} or change STOLIK_DATABASE_URL."
    return None


@contextmanager
def _connected(engine: Engine, name: str) -> Iterator[Connection]:
    try:
        with engine.connect() as connection:
            yield connection
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        raise CannotStart(f"cannot open {name}: {cause}") from None
    finally:
        engine.dispose()


def _look(connection: Connection, name: str) -> Inspection:
    known, heads = revisions(), MigrationContext.configure(connection).get_current_heads()
    if not heads:
        return Inspection(name, Schema.FOREIGN if inspect(connection).get_table_names() else Schema.ABSENT)
    if not set(known).issuperset(heads):
        return Inspection(name, Schema.NEWER)
    processes = schema.processes.c
    beats = connection.execute(select(processes.id, processes.beat_at))
    return Inspection(
        name,
        Schema.CURRENT if known[0] in heads else Schema.OLDER,
        tuple((process, beat_at) for process, beat_at in beats),
        ownership=bot.ownership(connection),
        last_beat=connection.scalar(select(schema.heartbeat.c.at)),
    )
