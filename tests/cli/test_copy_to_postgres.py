import shutil
import sqlite3
from contextlib import closing
from random import Random

import psycopg
import pytest
from sqlalchemy import create_engine, make_url

from core.cli.copy_to_postgres import copy_to_postgres
from core.paths import MIGRATIONS
from core.storage import connect
from core.storage.connect import open_engine, read_url, revisions
from core.storage.database import open_database
from core.storage.postgres import copying
from core.storage.queries import tables as rows
from core.tables.service import Tables
from core.tables.table import Stage
from tests.cli.duel import UNHURRIED, duel_at, users_of
from tests.cli.running import run_beside
from tests.clock import HurriedClock
from tests.process import Stolik
from tests.storage.stored_formats import RELEASED, all_rows, restore
from tests.storage.test_formats import A_YEAR, check_record, every_format, finish
from tests.tables.faults import keep_up
from tests.tables.sitting import Sitting

PASSWORD = "hunter2"
LATER_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "later", "%s"

def upgrade():
    op.create_table(
        "Bets",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id")),
        sa.Column("order", sa.JSON),
    )
    op.execute('INSERT INTO "Bets" (number) VALUES (1)')
"""


@pytest.fixture
def target(postgres):
    """With a password, which this server does not ask for."""
    return postgres.new_database().replace("@", f":{PASSWORD}@")


@pytest.fixture
def file(tmp_path, set_only):
    """Stolik's own database, as the first release left it."""
    file = tmp_path / "my #1 data" / "stolik.sqlite3"
    file.parent.mkdir()
    restore(RELEASED, f"sqlite:///{file}")
    set_only(database_url=f"sqlite:///{file}")
    return file


@pytest.fixture
def refusal(capsys, target):
    def refusal(address=target, source=None):
        before = contents(target)
        assert copy_to_postgres(address, source) == 1
        printed, errors = capsys.readouterr()
        assert (printed, len(errors.splitlines())) == ("", 1)
        assert PASSWORD not in errors
        assert contents(target) == before
        return errors

    return refusal


def contents(address):
    engine = create_engine(read_url(address))
    with engine.connect() as connection:
        found = {name: sorted(each, key=str) for name, each in all_rows(connection).items()}
    engine.dispose()
    return found


def change(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def ask(address, query):
    with psycopg.connect(address, autocommit=True) as connection:
        answer = connection.execute(query)
        return answer.fetchone()[0] if answer.description else None


async def test_a_running_game_goes_on_from_the_copy_once_the_server_is_stopped(tmp_path, telegram, target):
    players = users_of(telegram)
    async with Stolik(tmp_path, telegram, **UNHURRIED) as stolik:
        await stolik.start()
        async with duel_at(stolik.url, players) as duel:
            status, _, errors = await run_beside(stolik, "copy-to-postgres", target)
            assert (status, contents(target)) == (1, {})
            assert "Stolik is running" in errors
            await duel.move()
            then = [(page.seen, page.offers) for page in duel.pages]
        # The last moves are then in the write-ahead log alone.
        await stolik.kill()

        status, printed, errors = await run_beside(stolik, "copy-to-postgres", target)
        assert (status, errors) == (0, "")
        assert printed.startswith("Copied and checked")
        assert PASSWORD not in printed

        shutil.rmtree(tmp_path / "stolik")
        stolik.settings["database_url"] = target
        await stolik.start()
        async with duel_at(stolik.url, players, duel.table) as moved:
            assert [(page.seen, page.offers) for page in moved.pages] == then
            await moved.play_out()

    assert f"Table {duel.table[:8]} finished" in stolik.log


@every_format
def test_a_stored_format_is_copied_as_it_would_be_upgraded_and_is_left_as_it_was(tmp_path, target, dump):
    file = tmp_path / "old.sqlite3"
    restore(dump, f"sqlite:///{file}")
    before = file.read_bytes()

    assert copy_to_postgres(target, file) == 0

    assert file.read_bytes() == before
    open_engine(f"sqlite:///{file}").dispose()
    assert contents(target) == contents(f"sqlite:///{file}")


async def test_the_first_releases_games_are_finished_from_the_copy(file, target, clock):
    assert copy_to_postgres(target, None) == 0

    async with open_database(target) as database:
        playing = await database.read(rows.ids_at, [Stage.PLAYING])
        tables = Tables(database, HurriedClock(clock.now() + A_YEAR), Random(0))
        await keep_up(database, tables, seconds=1)
        one_of_each = {table.game_name: table for table in [await tables.get(each) for each in playing]}
        assert len(one_of_each) >= 3
        for table in one_of_each.values():
            await check_record(tables, await finish(Sitting(tables, table), Random(0)))


def test_a_later_migrations_table_is_copied_and_its_numbers_go_on(file, target, tmp_path, monkeypatch):
    migrations = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    (migrations / "versions" / "later.py").write_text(LATER_MIGRATION % revisions()[0])
    monkeypatch.setattr(connect, "MIGRATIONS", migrations)
    open_engine(f"sqlite:///{file}").dispose()
    change(file, """INSERT INTO Bets SELECT 41, min(id), '{"on": "B\\t"}' FROM tables""")

    assert copy_to_postgres(target, None) == 0

    assert contents(target)["Bets"] == contents(f"sqlite:///{file}")["Bets"]
    assert ask(target, 'INSERT INTO "Bets" DEFAULT VALUES RETURNING number') == 42
    assert ask(target, "INSERT INTO updates (body) VALUES ('') RETURNING number") > 0


def test_another_programs_table_is_named_and_left_out(file, target, capsys):
    change(file, "CREATE TABLE _litestream_seq (id INTEGER)")

    assert copy_to_postgres(target, None) == 0

    assert "not Stolik's: _litestream_seq." in capsys.readouterr().out
    assert "_litestream_seq" not in contents(target)


def test_a_target_with_any_table_is_refused(file, target, refusal):
    ask(target, "CREATE TABLE notes AS SELECT 'mine' AS note")

    assert "not empty" in refusal()


def test_a_target_that_cannot_hold_every_name_is_refused(file, target, refusal):
    ask(target, "CREATE DATABASE western ENCODING 'LATIN1' TEMPLATE template0")
    western = make_url(target).set(database="western").difference_update_query(["options"])

    assert "--encoding=UTF8" in refusal(western.render_as_string(hide_password=False))


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        ("UPDATE tables SET snapshot = snapshot || CAST(x'ff' AS TEXT)", "tables has damaged text at {'id'"),
        ("UPDATE tables SET snapshot = snapshot || char(0)", "tables has damaged text at {'id'"),
        ("UPDATE tables SET version = 1 << 40", "out of range"),
        ("UPDATE tables SET snapshot = CAST(snapshot AS BLOB)", "the table tables differs"),
        ("UPDATE seats SET is_taken = 'perhaps'", "boolean"),
        ("DROP TABLE seats", "lost its table seats"),
        ("UPDATE alembic_version SET version_num = '9999'", "newer Stolik"),
        ("DROP TABLE alembic_version", "no Stolik database"),
    ],
)
def test_a_failure_halfway_leaves_the_target_empty_and_quotes_no_hand(file, refusal, damage, said):
    change(file, damage)

    errors = refusal()

    assert said in errors
    assert "hands" not in errors


def test_the_check_notices_one_changed_value(file, refusal, monkeypatch):
    def copy_badly(source, table, target):
        copy_rows(source, table, target)
        if table.name == "results":
            target.exec_driver_sql("UPDATE results SET place = place + 1 WHERE ctid = '(0,1)'")

    copy_rows = copying._copy_rows
    monkeypatch.setattr(copying, "_copy_rows", copy_badly)

    assert "the table results differs" in refusal()


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("", "postgresql://USER"),
        ("sqlite:///other.sqlite3", "postgresql://USER"),
        (f"mysql://stolik:{PASSWORD}@127.0.0.1/stolik", "postgresql://USER"),
        (f"postgresql://stolik:my@{PASSWORD}@127.0.0.1/stolik", "%40"),
        (f"postgresql://stolik:{PASSWORD}@/stolik?host=FOLDER", "nothing was copied"),
        (f"postgresql://stolik@/stolik?host=FOLDER&password={PASSWORD}", "nothing was copied"),
    ],
)
def test_a_wrong_address_is_refused_without_its_password(file, refusal, tmp_path, address, said):
    assert said in refusal(address.replace("FOLDER", str(tmp_path)))


def test_a_source_that_is_not_there_is_not_made(tmp_path, set_only, target, refusal):
    set_only()
    assert "no Stolik database" in refusal()
    assert "no Stolik database" in refusal(source=tmp_path / "nowhere" / "file")
    set_only(database_url=target)
    assert "--from FILE" in refusal()
    assert list(tmp_path.iterdir()) == []
