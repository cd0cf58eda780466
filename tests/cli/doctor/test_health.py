"""What the doctor makes of a running server's own report."""

import time

import msgspec
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from core.cli.serve.health import PATH, Play, Report, Storage, Telegram
from core.storage.queries import heartbeat


def reporting(report):
    async def answer(request):
        return web.Response(body=msgspec.json.encode(report))

    app = web.Application()
    app.router.add_get(PATH, answer)
    return TestServer(app, host="127.0.0.1")


@pytest.mark.parametrize(
    ("storage", "play", "fact", "advice"),
    [
        (Storage.SLOW, Play.OK, "its database is slow", "disk"),
        (Storage.OK, Play.STALLED, "play has stalled", "Its log names the table"),
    ],
)
async def test_a_degraded_server_draws_a_warning(doctor, storage, play, fact, advice):
    async with reporting(Report("degraded", storage, Telegram.OFF, "one", play)) as server:
        assert (await doctor(port=server.port)).says("warning", fact, advice)


@pytest.mark.parametrize("seconds", [-7200, 0, 600], ids=["clock ahead", "clock right", "clock back"])
@pytest.mark.parametrize("beating", ["one", "another"])
async def test_a_server_is_matched_to_its_database_however_the_clock_is_set(
    doctor, database, database_url, seconds, beating
):
    await database.write(heartbeat.beat, beating, lambda: time.time() + seconds, 3, 0)

    async with reporting(Report("ok", Storage.OK, Telegram.OFF, "one")) as server:
        report = await doctor(port=server.port, database_url=database_url)

    assert ("seems to use another one" in report.text) == (beating == "another")
