"""Copying a SQLite file into an empty PostgreSQL database, in one transaction.

The migrations make the tables, and the databases are asked what those are, so no table is named here.
"""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psycopg
from alembic.migration import MigrationContext
from psycopg.sql import SQL, Identifier
from sqlalchemy import URL, Connection, Engine, MetaData, Table, delete, func, inspect, select, type_coerce
from sqlalchemy.exc import DBAPIError
from sqlalchemy.types import NullType

from core.storage.connect import lock_migrations, postgresql_engine, upgrade
from core.storage.inspection import read_only_engine

_ROWS_AT_ONCE = 1000


class CannotCopy(Exception):
    """Why nothing was copied, said in one line."""


class Copied(NamedTuple):
    """What a copy holds."""

    rows: int
    tables: int
    left_out: list[str]
    """The file's tables that are not Stolik's."""


class _Contents(NamedTuple):
    rows: int
    checksum: int


def copy_database(file: Path, url: URL) -> Copied:
    """Copy the file, check the copy, and bring its schema up to date. Raises `CannotCopy`."""
    try:
        with _transaction(read_only_engine(file)) as source, _transaction(postgresql_engine(url)) as target:
            # A Stolik that starts on the target meanwhile waits for the whole copy.
            lock_migrations(target)
            target.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            _check_target(target)
            upgrade(target, str(MigrationContext.configure(source).get_current_revision()))
            copied = _copy_tables(source, target)
            upgrade(target)
    except (DBAPIError, psycopg.Error) as error:
        # The lines after the first may quote a row, and so a hand.
        cause = str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
        raise CannotCopy(cause) from None
    return copied


@contextmanager
def _transaction(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def _check_target(target: Connection) -> None:
    if names := sorted(inspect(target).get_table_names()):
        raise CannotCopy(f"it is not empty, but has tables such as {names[0]}: name a new database")
    if (encoding := target.scalar(select(func.current_setting("server_encoding")))) != "UTF8":
        raise CannotCopy(f"its encoding is {encoding}: make it with createdb --encoding=UTF8")


def _copy_tables(source: Connection, target: Connection) -> Copied:
    originals, copies = _reflect(source), _reflect(target)
    if missing := sorted(copies.tables.keys() - originals.tables.keys()):
        raise CannotCopy(f"the file has lost its table {missing[0]}: restore a backup")
    # A migration may have put rows in, which the file has too.
    for copy in reversed(copies.sorted_tables):
        target.execute(delete(copy))
    rows = 0
    for copy in copies.sorted_tables:
        original = originals.tables[copy.name]
        _copy_rows(source, original, target)
        _continue_numbering(target, copy)
        contents = _read_contents(source, original)
        if _read_contents(target, copy) != contents:
            raise CannotCopy(f"the copy of the table {copy.name} differs from the file's")
        rows += contents.rows
    return Copied(rows, len(copies.tables), sorted(originals.tables.keys() - copies.tables.keys()))


def _reflect(connection: Connection) -> MetaData:
    metadata = MetaData()
    metadata.reflect(connection)
    return metadata


def _copy_rows(source: Connection, table: Table, target: Connection) -> None:
    """Pass the values on as SQLite holds them, for PostgreSQL to read by its own types."""
    names = table.columns.keys()
    rows = source.execute(select(*(type_coerce(each, NullType()) for each in table.columns)))
    statement = SQL("COPY {} ({}) FROM STDIN").format(
        Identifier(table.name), SQL(", ").join(map(Identifier, names))
    )
    driver = target.connection.driver_connection
    assert driver
    with driver.cursor().copy(statement) as copy:
        for row in rows:
            try:
                copy.write_row(row)
            except (UnicodeError, psycopg.DataError):
                key = {each.name: row._mapping[each.name] for each in table.primary_key}
                raise CannotCopy(
                    f"the table {table.name} has damaged text at {key}: mend or delete that row"
                ) from None


def _continue_numbering(target: Connection, table: Table) -> None:
    """Set the table's sequence, if it has one, past the numbers that were copied."""
    if (numbered := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(func.quote_ident(table.name), numbered.name)
        target.execute(select(func.setval(sequence, func.greatest(func.max(numbered), 0) + 1, False)))


def _read_contents(connection: Connection, table: Table) -> _Contents:
    """Count the rows and add up their hashes. A sum needs no order, on which the databases would differ."""
    query = select(*(table.columns[name] for name in sorted(table.columns.keys())))
    rows = checksum = 0
    for row in connection.execute(query.execution_options(yield_per=_ROWS_AT_ONCE)):
        rows += 1
        checksum += int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest())
    return _Contents(rows, checksum)
