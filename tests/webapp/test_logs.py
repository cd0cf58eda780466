"""The log, as the server formats it, holds no card, token or initData, whatever goes wrong."""

import asyncio
import logging
import re
from urllib.parse import parse_qs

import aiohttp
import pytest

from core.logs import DiscreetFormatter
from core.tables.commands import play
from tests.webapp.client import connect, open_page
from tests.webapp.positions import OSZUST
from tests.webapp.site import TOKEN, friends
from webapp.auth.providers import TelegramAuthenticator
from webapp.screens.table import TableScreen
from webapp.socket.transport import Transport

(ANIA,) = friends(1)
CARD = re.compile(r"\b[2-9TJQKA][cdhs]\b")


@pytest.fixture
def no_errors_logged():
    """Turn the check off, since things are meant to fail here."""


@pytest.fixture
async def table(site):
    return (await site.set_out(OSZUST))[0]


@pytest.fixture
def checked_log(site, caplog):
    def checked_log():
        records = [record for record in caplog.records if record.levelno >= logging.WARNING]
        log = "\n".join(map(DiscreetFormatter().format, records))
        assert not CARD.search(log)
        assert TOKEN not in log
        assert parse_qs(site.init_data(ANIA))["hash"][0] not in log
        return log

    return checked_log


@pytest.fixture
def failure(site, table):
    """Raises an error that quotes every secret, from another that does."""
    secrets = (table.state, TOKEN, site.init_data(ANIA))

    def fail(*_):
        raise ValueError(secrets) from KeyError(secrets)

    return fail


async def test_refusals_are_not_logged_at_all(site, table, checked_log):
    async with open_page(site.url, table.id, site.init_data(ANIA) + "&x=1") as page:
        await page.closed()
    async with site.page(ANIA, table.id) as page:
        for move in ("play Kd", "play 9c crooked", "play 9c 2d"):
            await page.move(move)
        await page.socket.send_str("9c " * 3000)
        await page.closed()

    assert checked_log() == ""


async def test_a_fault_in_a_move(site, table, failure, checked_log, monkeypatch):
    async with site.page(ANIA, table.id) as page:
        monkeypatch.setattr(play, "_advance", failure)

        assert "refusal" in await page.move("play 9c 2d")

    assert "ValueError" in checked_log()


@pytest.mark.parametrize(
    ("owner", "name"),
    [(TelegramAuthenticator, "sign_in"), (TableScreen, "__init__"), (TableScreen, "render")],
)
async def test_a_fault_in_opening_a_page(site, table, failure, checked_log, monkeypatch, owner, name):
    monkeypatch.setattr(owner, name, failure)

    async with connect(site.url, table.id) as page:
        await page.socket.send_json({"credentials": site.init_data(ANIA)})
        await page.until(lambda: page.is_closed or page.is_shown)

    assert "ValueError" in checked_log()


async def test_a_fault_that_only_the_event_loop_hears_of(failure, checked_log):
    async def work():
        failure()

    asyncio.get_running_loop().call_soon(failure, "9c")
    await asyncio.wait([asyncio.create_task(work())])

    assert checked_log().count("raise ValueError") == 2


async def test_a_malformed_http_request(site, checked_log):
    reader, writer = await asyncio.open_connection(site.server.host, site.server.port)
    writer.write(f"GET /?{site.init_data(ANIA)} 9c HTTP/1.1\r\n\r\n".encode())

    assert b" 400 " in await reader.readline()
    writer.close()
    assert "Traceback" in checked_log()


async def test_a_page_that_goes_before_its_handshake_is_answered(site, checked_log, monkeypatch):
    prepare, cut = Transport.prepare, asyncio.Event()

    async def too_late(transport, request):
        transport.abort()
        cut.set()
        return await prepare(transport, request)

    monkeypatch.setattr(Transport, "prepare", too_late)
    with pytest.raises(aiohttp.ClientError):
        async with connect(site.url, "home"):
            pass

    assert cut.is_set()
    assert checked_log() == ""
