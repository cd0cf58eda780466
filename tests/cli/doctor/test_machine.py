"""The settings, the port and the database."""

import os
import socket
import sqlite3
from contextlib import closing

import psycopg
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from core.storage import inspection
from core.storage.connect import open_engine, revisions
from tests.cli.running import health_becomes
from tests.postgres import eventually, on_both_databases, run_postgres
from tests.process import Stolik


@pytest.fixture
def file(tmp_path, database_url):
    open_engine(database_url).dispose()
    return tmp_path / "stolik.sqlite3"


def execute(file, sql):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(sql)


def is_taken(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


async def test_with_nothing_set_it_points_to_botfather_and_makes_no_file(doctor, tmp_path):
    report = await doctor()

    assert report.status == 0
    assert report.says("warning", "practice mode", "/newbot")
    assert report.says("ok", "practice.sqlite3 is empty")
    assert report.says("ok", "Stolik is not running here")
    assert not list(tmp_path.iterdir())


async def test_a_misspelt_setting_is_named_beside_the_failure_that_it_causes(doctor, tmp_path):
    (tmp_path / ".env").write_text("STOLIK_TOKEN=42:SECRET\nSTOLIK_PUBLIC_URL=https://cards.example\n")

    report = await doctor(colour="green")

    assert report.says("warning", "STOLIK_TOKEN is not a setting", "Did you mean STOLIK_BOT_TOKEN?")
    assert report.says("warning", "STOLIK_COLOUR is not a setting", "Remove it")
    assert report.says("FAILED", "STOLIK_BOT_TOKEN is not: set the token", "in .env")
    assert "SECRET" not in report.text


async def test_an_unreadable_env_file_fails(doctor, tmp_path):
    (tmp_path / ".env").write_text("STOLIK_PORT=9000", encoding="utf-16")

    assert (await doctor()).says("FAILED", ".env cannot be read", "Mend it")


async def test_a_port_that_another_program_has_fails(doctor):
    async with TestServer(web.Application()) as other:
        report = await doctor(port=other.port)

    assert report.says("FAILED", "something other than Stolik has", "change STOLIK_PORT")


async def test_a_busy_port_for_metrics_fails(doctor):
    with socket.create_server(("127.0.0.1", 0)) as other:
        report = await doctor(metrics_port=other.getsockname()[1])

    assert report.says("FAILED", "cannot listen on 127.0.0.1", "Change STOLIK_METRICS_PORT")


@on_both_databases
async def test_a_database_is_empty_then_current_and_one_day_older(doctor, database_url, monkeypatch):
    assert (await doctor(database_url=database_url)).says("ok", "is empty")
    open_engine(database_url).dispose()
    assert (await doctor(database_url=database_url)).says("ok", "is at the current version")
    monkeypatch.setattr(inspection, "revisions", lambda: ["next", *revisions()])
    assert (await doctor(database_url=database_url)).says("ok", "will be upgraded at the next start")


async def test_a_database_from_a_newer_stolik_fails_untouched(doctor, file, database_url):
    execute(file, "UPDATE alembic_version SET version_num = 'next'")
    before = file.read_bytes()

    assert (await doctor(database_url=database_url)).says("FAILED", "by a newer Stolik", "Upgrade Stolik")
    assert file.read_bytes() == before


async def test_another_programs_database_draws_a_warning(doctor, tmp_path, database_url):
    execute(tmp_path / "stolik.sqlite3", "CREATE TABLE recipes (name)")

    report = await doctor(database_url=database_url)

    assert report.says("warning", "another program's tables", "Set STOLIK_DATABASE_URL")


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"notes" * 100, lambda data: data[:5000], lambda data: data[:-4096] + bytes(4096)],
    ids=["no database", "cut short", "a page wiped"],
)
async def test_a_damaged_file_fails(doctor, file, database_url, damage):
    file.write_bytes(damage(file.read_bytes()))

    assert (await doctor(database_url=database_url)).says("FAILED", str(file), "the latest backup")


@pytest.mark.parametrize(
    ("address", "fact", "advice"),
    [
        ("mysql://stolik:hunter2@127.0.0.1/stolik", "names none that Stolik can use", "Write sqlite:///FILE"),
        ("postgresql://stolik:hunter2@/stolik?host={}", "cannot open postgresql", "Start PostgreSQL"),
        ("sqlite:///{}", "cannot be written to", "It is a folder"),
        ("sqlite:///{}/stolik.sqlite3/inside", "cannot be written to", "stolik.sqlite3 is not a folder"),
    ],
    ids=["another kind", "no server", "a folder", "under a file"],
)
async def test_an_address_that_leads_to_no_database_fails(doctor, file, address, fact, advice):
    report = await doctor(database_url=address.format(file.parent))

    assert report.says("FAILED", fact, advice)
    assert "hunter2" not in report.text


async def test_a_file_that_this_user_may_not_write_fails(doctor, file, database_url, monkeypatch):
    # Modes mean nothing to root, who may be running the tests.
    monkeypatch.setattr(os, "access", lambda path, mode: path != file)

    report = await doctor(database_url=database_url)

    assert report.says("FAILED", "cannot be written to", f"let it write to {file}")


async def test_a_role_that_may_not_make_tables_fails(doctor, postgres):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE ROLE onlooker LOGIN")

    report = await doctor(database_url=url.replace("//stolik@", "//onlooker@"))

    assert report.says("FAILED", "cannot be written to", "ALTER DATABASE")


async def test_a_server_that_is_starting_is_waited_for_and_its_database_is_told_from_another(
    doctor, tmp_path, database_url
):
    async with Stolik(tmp_path) as stolik:
        await stolik.spawn()
        await eventually(lambda: is_taken(stolik.port))
        same, other = await doctor(stolik), await doctor(stolik, database_url=database_url)

    assert same.says("ok", "Stolik is running at")
    assert same.says("ok", "is at the current version")
    assert not same.says("warning", "another one")
    assert other.says("warning", "seems to use another one", "by the same user")


async def test_a_server_that_has_lost_its_database_fails(doctor, tmp_path):
    with run_postgres() as postgres:
        async with Stolik(tmp_path, database_url=postgres.new_database()) as stolik:
            await stolik.start()
            postgres.crash()
            await health_becomes(stolik, status="failing")
            report = await doctor(stolik)

    assert report.says("FAILED", "cannot write to its database", "Its log gives the cause")
    assert report.says("FAILED", "cannot open postgresql", "Start PostgreSQL")
