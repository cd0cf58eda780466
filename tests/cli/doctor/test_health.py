"""What the doctor makes of a running server's own report."""

import msgspec
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from core.cli.serve.health import PATH, Play, Report, Storage, Telegram


@pytest.mark.parametrize(
    ("storage", "play", "fact", "advice"),
    [
        (Storage.SLOW, Play.OK, "its database is slow", "disk"),
        (Storage.OK, Play.STALLED, "play has stalled", "Its log names the table"),
    ],
)
async def test_a_degraded_server_draws_a_warning(doctor, storage, play, fact, advice):
    async def answer(request):
        return web.Response(body=msgspec.json.encode(Report("degraded", storage, Telegram.OFF, "one", play)))

    app = web.Application()
    app.router.add_get(PATH, answer)
    async with TestServer(app, host="127.0.0.1") as server:
        assert (await doctor(port=server.port)).says("warning", fact, advice)
