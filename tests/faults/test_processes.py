"""What the real command does beside others, and when it is told to stop."""

import asyncio
import re
import signal
import sqlite3
from contextlib import asynccontextmanager, closing

import psycopg
import pytest

from tests.postgres import eventually, on_postgres
from tests.process import PUBLIC_URL, Stolik
from tests.telegram import UNLIMITED, run_telegram
from tests.webapp.client import open_page

GUEST = "1:" + "a" * 32


@asynccontextmanager
async def in_a_lobby(stolik):
    await stolik.start()
    async with open_page(stolik.url, "home", GUEST) as home:
        table_id = (await home.ask("OpenTable", game="makao", with_computers=True))["go"]
    async with open_page(stolik.url, table_id, GUEST) as page:
        yield page


async def start_the_deal(page):
    await page.socket.send_json({"id": "deal", "command": {"do": "Start"}})
    # Commands are taken in order, so the deal is under way once the next one is answered.
    await page.ask("ShowHelp", game="makao")
    assert "deal" not in page.answers


async def complaint(stolik):
    await stolik.spawn()
    assert await stolik.process.wait() == 1
    (line,) = stolik.log.splitlines()
    return line


async def test_a_second_process_on_one_sqlite_file_is_refused_in_one_line(tmp_path):
    async with Stolik(tmp_path) as first, Stolik(tmp_path) as second, in_a_lobby(first) as page:
        assert (await complaint(second)).startswith("stolik: another Stolik is using ")
        assert "refusal" not in await page.ask("Start")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl+C"])
async def test_a_commit_in_flight_is_finished_before_the_exit(tmp_path, ending):
    file = tmp_path / "stolik.sqlite3"
    async with Stolik(tmp_path, database_url=f"sqlite:///{file}") as stolik, in_a_lobby(stolik) as page:
        with closing(sqlite3.connect(file, isolation_level=None)) as holder:
            holder.execute("BEGIN IMMEDIATE")
            await start_the_deal(page)
            stolik.process.send_signal(ending)
            await page.closed()
            holder.execute("ROLLBACK")

            await stolik.process.wait()
            assert holder.execute("SELECT stage FROM tables").fetchall() == [("playing",)]


@on_postgres
async def test_a_database_that_hangs_does_not_hold_up_the_exit(tmp_path, database_url):
    async with Stolik(tmp_path, database_url=database_url) as stolik, in_a_lobby(stolik) as page:
        with psycopg.connect(database_url) as holder:
            holder.execute("LOCK tables IN EXCLUSIVE MODE")
            await start_the_deal(page)

            assert await stolik.stop() == 1

    assert "stops without waiting" in stolik.log


@on_postgres
async def test_an_update_that_reaches_a_process_without_aiogram_is_answered(
    tmp_path, database_url, monkeypatch
):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    async with run_telegram(limits=UNLIMITED) as telegram:
        shared = {"telegram": telegram, "database_url": database_url, "webhook": True}
        async with Stolik(tmp_path, **shared) as leader, Stolik(tmp_path, pages_only=True, **shared) as pages:
            await asyncio.gather(leader.start(), pages.start())
            await eventually(lambda: telegram.webhook.url)
            telegram.webhook.route(PUBLIC_URL, to=pages.url)
            ann, bob = telegram.user("Ann"), telegram.user("Bob")
            group = telegram.group(ann, bob)

            telegram.webhook.lose_next_answer()
            ann.command(group, "/help")
            await group.shows()
            ann.command(group, "/kabu")
            lobby = await group.shows(button="Join")
            link = lobby.button("Open table").url
            async with open_page(pages.url, link.rpartition("=")[2], ann.init_data()) as page:
                telegram.webhook.route(PUBLIC_URL, to=leader.url)
                await bob.press(lobby, "Join").answered()
                await page.until(lambda: "Bob" in page.html)
            with psycopg.connect(database_url, autocommit=True) as onlooker:
                await eventually(lambda: not onlooker.execute("SELECT * FROM updates").fetchall())

    assert len(group.bot_messages) == 2
    assert [bool(re.search(r"\| +aiogram", each.log)) for each in (leader, pages)] == [True, False]


async def test_pages_alone_make_no_sense_on_sqlite(tmp_path):
    assert "STOLIK_PAGES_ONLY" in await complaint(Stolik(tmp_path, pages_only=True))


@on_postgres
async def test_a_process_for_pages_names_a_refused_token_without_printing_it(tmp_path, database_url):
    async with run_telegram() as telegram:
        stolik = Stolik(tmp_path, telegram, database_url=database_url, pages_only=True, bot_token="1:WRONG")

        said = await complaint(stolik)

    assert "does not accept STOLIK_BOT_TOKEN" in said
    assert "WRONG" not in said
