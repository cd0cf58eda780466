"""Opening a database."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import make_url, text

from core.settings import CannotStart
from core.storage import schema
from core.storage.connect import open_engine
from core.storage.database import open_database
from tests.postgres import on_both_databases, on_postgres


def complaint(url):
    with pytest.raises(CannotStart) as error:
        open_engine(url)
    assert "\n" not in str(error.value)
    return str(error.value)


def revision(connection):
    return MigrationContext.configure(connection).get_current_revision()


def mark_as_newer(connection):
    connection.execute(text("UPDATE alembic_version SET version_num = 'from-the-future'"))
    connection.execute(text("DROP TABLE heartbeat"))


def differences(connection):
    context = MigrationContext.configure(connection, opts={"compare_server_default": True})
    return compare_metadata(context, schema.metadata)


@on_both_databases
async def test_the_migrations_build_exactly_the_schema(database):
    assert await database.read(differences) == []


@on_both_databases
async def test_a_database_from_a_newer_version_is_refused_untouched(database, database_url):
    await database.write(mark_as_newer)

    assert "newer Stolik" in complaint(database_url)
    assert await database.read(revision) == "from-the-future"
    assert [(change, table.name) for change, table in await database.read(differences)] == [
        ("add_table", "heartbeat")
    ]


async def test_sqlite_keeps_a_log_ahead_and_syncs_every_commit(database):
    def pragmas(connection):
        return [connection.scalar(text(f"PRAGMA {name}")) for name in ("journal_mode", "synchronous")]

    assert await database.write(pragmas) == ["wal", 2]


async def test_a_sqlite_write_holds_the_lock_from_its_start_and_a_read_takes_none(database, database_url):
    def is_locked(_):
        with closing(sqlite3.connect(make_url(database_url).database, timeout=0)) as other:
            try:
                other.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError:
                return True
            return False

    assert await database.write(is_locked)
    assert not await database.read(lambda connection: revision(connection) and is_locked(connection))


async def test_a_sqlite_file_is_for_one_at_a_time_by_whatever_name(tmp_path):
    file, link = tmp_path / "stolik.sqlite3", tmp_path / "link"
    link.symlink_to(file)

    async with open_database(f"sqlite:///{file}"):
        with pytest.raises(CannotStart, match=r"^another Stolik is using .*stolik\.sqlite3: .*PostgreSQL$"):
            await open_database(f"sqlite:///{link}").__aenter__()

    async with open_database(f"sqlite:///{link}") as database:
        assert await database.read(differences) == []


@on_postgres
async def test_many_that_start_at_once_on_an_empty_database_all_come_up(database_url):
    engines = await asyncio.gather(*(asyncio.to_thread(open_engine, database_url) for _ in range(4)))

    for engine in engines:
        with engine.connect() as connection:
            assert differences(connection) == []
        engine.dispose()


def test_a_missing_folder_is_made(tmp_path):
    file = tmp_path / "new" / "karty żółte" / "stolik.sqlite3"

    open_engine(f"sqlite:///{file}").dispose()

    assert file.is_file()


@pytest.mark.parametrize("url", ["stolik.sqlite3", "mysql:///stolik", "sqlite://", "sqlite:///:memory:"])
def test_an_address_that_cannot_work_is_named_in_one_line(url):
    assert complaint(url).startswith("STOLIK_DATABASE_URL is wrong: ")


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("Ann owes Bob a pizza.\n" * 50)

    assert "not a database" in complaint(f"sqlite:///{file}")
    assert complaint(f"sqlite:///{file}/stolik.sqlite3").startswith("cannot open the database")
    assert file.read_text() == "Ann owes Bob a pizza.\n" * 50


@pytest.mark.parametrize("address", ["ann:sesame@/stolik?", "ann@/stolik?password=sesame&"])
def test_a_server_that_is_not_there_is_named_without_the_password(tmp_path, address):
    said = complaint(f"postgresql://{address}host={tmp_path}")

    assert said.startswith("cannot open the database")
    assert "sesame" not in said


async def test_a_file_under_a_tilde_is_made_at_home_and_for_its_owner_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)

    async with open_database("sqlite:///~/cards.db"):
        modes = {(tmp_path / "home" / name).stat().st_mode & 0o777 for name in ("cards.db", "cards.db-wal")}

    assert modes == {0o600}
    assert not (tmp_path / "~").exists()
