"""Starting the real `stolik`, as a host does."""

import asyncio
import re
import signal
import socket

import aiohttp
import pytest

from tests.process import PUBLIC_URL, TIMEOUT, Stolik

WRONG_TOKEN = "7000000042:NOT-THE-TOKEN"


async def complaint(stolik):
    """The one line with which a start fails."""
    async with stolik:
        process = await stolik.spawn()
        printed, _ = await asyncio.wait_for(process.communicate(), TIMEOUT)
    assert (process.returncode, printed) == (1, b""), stolik.log
    (line,) = stolik.log.splitlines()
    assert line.startswith("stolik: ")
    return line


async def front_page(url):
    async with aiohttp.ClientSession(raise_for_status=True) as session, session.get(url) as response:
        return await response.text()


def databases(folder):
    return [file.name for file in folder.rglob("*.sqlite3")]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"bot_token": "NOT-THE-TOKEN"}, "STOLIK_BOT_TOKEN is wrong"),
        ({"public_url": ""}, "STOLIK_PUBLIC_URL is missing"),
        (
            {"public_url": "http://cards.example"},
            "STOLIK_PUBLIC_URL is wrong: Telegram opens only a public HTTPS",
        ),
        ({"bot_token": "", "public_url": PUBLIC_URL}, "STOLIK_PUBLIC_URL is set but STOLIK_BOT_TOKEN is not"),
    ],
    ids=["malformed token", "no address", "plain HTTP", "no token"],
)
async def test_a_wrong_setting_is_named_before_anything_is_touched(tmp_path, telegram, settings, cause):
    line = await complaint(Stolik(tmp_path, telegram, **settings))

    assert cause in line
    assert "NOT-THE-TOKEN" not in line
    assert not telegram.calls
    assert not databases(tmp_path)


async def test_a_token_that_telegram_refuses_is_named_but_not_printed(tmp_path, telegram):
    line = await complaint(Stolik(tmp_path, telegram, bot_token=WRONG_TOKEN))

    assert "Telegram does not accept STOLIK_BOT_TOKEN" in line
    assert WRONG_TOKEN not in line


async def test_an_unreachable_bot_api_is_named_without_the_token(tmp_path, telegram):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        line = await complaint(Stolik(tmp_path, telegram, bot_api_url=f"http://{address}"))

    assert "cannot reach the Bot API" in line
    assert address in line
    assert telegram.token not in line


async def test_a_busy_port_is_named_before_anything_is_touched(tmp_path, telegram):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        line = await complaint(Stolik(tmp_path, telegram, port=port))

    assert f"cannot listen on 127.0.0.1:{port}" in line
    assert "STOLIK_PORT" in line
    assert not telegram.calls
    assert not databases(tmp_path)


async def test_with_a_token_it_serves_the_bot_and_the_mini_app(tmp_path, telegram):
    ann = telegram.user("Ann")
    async with Stolik(tmp_path, telegram) as stolik:
        assert "https://t.me/stolik_bot" in await stolik.start()

        ann.start_bot()
        await ann.private.shows(button="Add to a group")
        assert 'data-sign-in="telegram"' in await front_page(stolik.url)
        assert await stolik.stop() == 0

    assert not stolik.complaints
    assert databases(tmp_path) == ["stolik.sqlite3"]


@pytest.mark.parametrize(
    ("arguments", "ending"),
    [((), signal.SIGINT), (("serve",), signal.SIGTERM)],
    ids=["stolik, then Ctrl+C", "stolik serve, then SIGTERM"],
)
async def test_with_no_token_it_serves_practice_at_the_address_that_it_prints(tmp_path, arguments, ending):
    async with Stolik(tmp_path) as stolik:
        greeting = await stolik.start(*arguments)

        assert "practice mode" in greeting
        assert greeting.split()[-1] == stolik.url
        assert 'data-sign-in="guest"' in await front_page(stolik.url)
        assert await stolik.stop(ending) == 0

    assert not stolik.complaints
    assert databases(tmp_path) == ["practice.sqlite3"]


async def test_practice_listens_on_loopback_alone_and_imports_no_aiogram(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    async with Stolik(tmp_path) as stolik:
        await stolik.start()
        await front_page(stolik.url)
        # The port would be taken at every address if Stolik listened on all of them.
        socket.create_server(("127.0.0.2", stolik.port)).close()

    imported = set(re.findall(r"\| +(\w+)", stolik.log))
    assert {"aiohttp", "webapp"} <= imported
    assert "aiogram" not in imported


async def test_a_misspelt_setting_is_pointed_out_at_the_start(tmp_path):
    async with Stolik(tmp_path, databse_url="sqlite:///cards.db") as stolik:
        await stolik.start()

    (warning,) = stolik.complaints
    assert warning.endswith("is ignored. Did you mean STOLIK_DATABASE_URL?")
