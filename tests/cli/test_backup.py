import asyncio
import os
import re
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from core.cli.backup import back_up_to
from core.storage.connect import open_engine
from tests.caddy import DEPLOY
from tests.cli.duel import UNHURRIED, duel_at, guests
from tests.cli.running import run_beside
from tests.postgres import run_postgres
from tests.process import Stolik


@pytest.fixture
def in_use(tmp_path, set_only):
    """A database that no server has open. Its name would be cut short in a careless URI."""
    file = tmp_path / "my #1 data" / "stolik.sqlite3"
    open_engine(f"sqlite:///{file}").dispose()
    set_only(database_url=f"sqlite:///{file}")
    return file


@pytest.fixture
def refusal(capsys):
    def refusal(target):
        assert back_up_to(target) == 1
        printed, errors = capsys.readouterr()
        assert (printed, len(errors.splitlines())) == ("", 1)
        return errors

    return refusal


def query(file, sql):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(sql).fetchall()


async def test_a_backup_taken_during_play_is_restored_and_its_game_is_finished(tmp_path):
    async def play_until(task):
        while not task.done():
            async with duel_at(stolik.url, guests()) as other:
                await other.play_out()

    copy = tmp_path / "copy.sqlite3"
    async with Stolik(tmp_path, **UNHURRIED) as stolik:
        await stolik.start()
        async with duel_at(stolik.url, guests()) as duel:
            await duel.move()
            then = [(page.seen, page.offers) for page in duel.pages]
            backup = asyncio.create_task(run_beside(stolik, "backup", copy.name))
            await play_until(backup)
            await duel.play_out()
        await stolik.kill()

        in_use = tmp_path / "stolik" / "practice.sqlite3"
        assert backup.result() == (
            0,
            f"Copied {in_use} to {copy.name} ({copy.stat().st_size:,} bytes).\n",
            "",
        )
        assert stat.S_IMODE(copy.stat().st_mode) == 0o600
        assert query(copy, "PRAGMA integrity_check") == [("ok",)]
        torn = """SELECT id FROM tables WHERE coalesce(json_extract(snapshot, '$.lines'), 0)
                  != (SELECT count(*) FROM journal WHERE table_id = id)"""
        assert query(copy, torn) == []

        for file in in_use.parent.glob(f"{in_use.name}*"):
            file.unlink()
        shutil.copy(copy, in_use)
        await stolik.start()
        async with duel_at(stolik.url, guests(), duel.table) as restored:
            assert [(page.seen, page.offers) for page in restored.pages] == then
            await restored.play_out()

    assert stolik.log.count(f"Table {duel.table[:8]} finished") == 2


def test_a_backup_holds_neither_an_open_transaction_nor_what_was_deleted(in_use, tmp_path):
    with closing(sqlite3.connect(in_use, isolation_level=None)) as writer:
        writer.executescript(
            """PRAGMA secure_delete = OFF;
            INSERT INTO people (id) VALUES ('kept'), ('forgotten');
            DELETE FROM people WHERE id = 'forgotten';
            BEGIN IMMEDIATE; INSERT INTO people (id) VALUES ('uncommitted');"""
        )
        assert back_up_to(tmp_path / "copy") == 0

    assert query(tmp_path / "copy", "SELECT id FROM people") == [("kept",)]
    assert b"forgotten" not in (tmp_path / "copy").read_bytes()


def test_a_file_that_exists_is_left_alone(in_use, tmp_path, refusal):
    (tmp_path / "notes").write_text("mine")

    assert "exists already" in refusal(tmp_path / "notes")
    assert "is a folder" in refusal(tmp_path)
    assert (tmp_path / "notes").read_text() == "mine"


@pytest.mark.parametrize("ending", ["", "-wal", "-shm", ".lock"])
def test_no_file_of_the_live_database_is_written_under_any_name(in_use, tmp_path, refusal, ending):
    (tmp_path / "link").symlink_to(in_use.parent)

    assert "part of the live database" in refusal(tmp_path / "link" / f"{in_use.name}{ending}")
    assert os.listdir(in_use.parent) == [in_use.name]  # noqa: PTH208


def test_a_missing_folder_is_named(in_use, tmp_path, refusal):
    assert "No such file or directory" in refusal(tmp_path / "nowhere" / "copy")


def test_a_damaged_database_leaves_nothing_that_looks_like_a_backup(in_use, tmp_path, refusal):
    in_use.write_bytes(in_use.read_bytes()[:5000])

    assert "malformed" in refusal(tmp_path / "copy")
    assert list(tmp_path.iterdir()) == [in_use.parent]


def test_a_missing_database_is_not_made(tmp_path, set_only, refusal):
    set_only()

    assert "there is no database at" in refusal(tmp_path / "copy")
    assert list(tmp_path.iterdir()) == []


def test_postgresql_is_left_to_pg_dump(tmp_path, set_only, refusal):
    set_only(database_url="postgresql://stolik:hunter2@127.0.0.1/stolik")

    said = refusal(tmp_path / "copy")

    assert "pg_dump" in said
    assert "hunter2" not in said


async def test_the_manuals_commands_back_up_and_restore_postgresql(tmp_path):
    async def follow_manual(program):
        manual = (DEPLOY.parent / "docs" / "hosting.md").read_text()
        (command,) = re.findall(f"^{program} .+", manual, re.MULTILINE)
        variables = os.environ | {"STOLIK_DATABASE_URL": url}
        shell = await asyncio.create_subprocess_shell(command, cwd=tmp_path, env=variables)
        assert await shell.wait() == 0

    with run_postgres() as postgres:
        url = postgres.new_database()
        async with Stolik(tmp_path, database_url=url, **UNHURRIED) as stolik:
            await stolik.start()
            async with duel_at(stolik.url, guests()) as duel:
                then = [(page.seen, page.offers) for page in duel.pages]
                await follow_manual("pg_dump")
                await duel.move()
            await stolik.stop()

            await follow_manual("pg_restore")
            await stolik.start()
            async with duel_at(stolik.url, guests(), duel.table) as restored:
                assert [(page.seen, page.offers) for page in restored.pages] == then
                await restored.move()
