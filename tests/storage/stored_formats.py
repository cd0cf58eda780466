"""Setting up a database as an earlier Stolik left it, from its dump in `formats`."""

import sqlite3
from contextlib import closing

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, insert, select

from core.paths import MIGRATIONS
from core.storage.connect import read_url
from tests.storage.make_format import FORMATS

RELEASED = FORMATS / "schema-0001-snapshot-1-every-field.sql"


def restore(dump, database_url):
    """Fill an empty database. The dump is SQLite's, so PostgreSQL gets its tables from the migrations."""
    url = read_url(database_url)
    if url.drivername == "sqlite":
        with closing(sqlite3.connect(url.database)) as connection:
            connection.executescript(dump.read_text(encoding="utf-8"))
        return
    rows = rows_in(dump)
    engine = create_engine(url)
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, rows.pop("alembic_version")[0]["version_num"])
        for name, table in _tables(connection).items():
            if rows.get(name):
                connection.execute(insert(table), rows[name])
    engine.dispose()


def rows_in(dump):
    engine = create_engine("sqlite://")
    with engine.connect() as connection:
        connection.connection.executescript(dump.read_text(encoding="utf-8"))
        rows = all_rows(connection)
    engine.dispose()
    return rows


def all_rows(connection):
    """By the table's name, each as a dictionary."""
    return {
        name: [row._asdict() for row in connection.execute(select(table))]
        for name, table in _tables(connection).items()
    }


def _tables(connection):
    metadata = MetaData()
    metadata.reflect(connection)
    return metadata.tables
