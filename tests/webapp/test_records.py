import re
from random import Random

import aiohttp
import pytest

from core.engine.records.reading import read_record
from core.engine.records.replay import replay
from core.games import GAMES
from core.tables.commands import attendance
from tests.clock import HurriedClock
from tests.webapp.playing import deal, play_out
from tests.webapp.positions import OSZUST
from tests.webapp.site import User, friends
from webapp.auth.providers import TelegramAuthenticator
from webapp.records import record_path

ANIA, BARTEK, CELINA = USERS = friends(3)
WATCHER = User(99, "Olek")


@pytest.fixture
def clock():
    return HurriedClock()


async def link_for(site, table, user):
    async with site.page(user, table.id) as page:
        found = re.search(r"records/[\w/.-]+", "".join(page.received))
    return found and found[0]


async def download(site, path):
    async with aiohttp.ClientSession() as session, session.get(site.url + path) as response:
        return response, await response.text()


async def finished(site, game="oszust"):
    random = Random(game)
    return await play_out(site, await deal(site, GAMES[game], USERS, random), USERS, random)


@pytest.mark.parametrize("game", GAMES)
async def test_a_player_downloads_a_record_that_replays_to_the_same_end(site, game):
    table = await finished(site, game)

    response, text = await download(site, await link_for(site, table, BARTEK))

    played = replay(read_record(text, GAMES))
    assert played.refused == []
    assert table.game.summary(played.state) == table.game.summary(table.state)
    assert table.game.result(played.state) == table.game.result(table.state)
    assert response.headers["Content-Disposition"].startswith(f'attachment; filename="{game}-')
    assert response.headers["Cache-Control"] == "no-store"


async def test_there_is_no_record_of_a_game_that_runs_or_was_stopped_even_by_a_signed_link(site):
    table, _ = await site.set_out(OSZUST)
    signed = record_path(table, 0, site.auth.secret)

    assert await link_for(site, table, ANIA) is None
    assert (await download(site, signed))[0].status == 404

    for user in (ANIA, BARTEK):
        await site.tables.act(table.id, user.actor, attendance.Stop())
    assert await link_for(site, table, ANIA) is None
    assert (await download(site, signed))[0].status == 404


async def test_a_spectator_gets_no_link_and_cannot_make_one(site, clock):
    table = await finished(site)
    other_table = await site.lobby("oszust", [WATCHER])
    real = record_path(table, 0, site.auth.secret)
    forged = [
        real.replace("/0/", "/1/"),
        re.sub("/[0-9a-f]{32}/", f"/{'0' * 32}/", real),
        re.sub("/([0-9a-f])[0-9a-f]{31}/", r"/\1/", real),
        record_path(other_table, 0, site.auth.secret).replace(other_table.id, table.id),
        record_path(table, 0, TelegramAuthenticator("43:OTHER", clock, str).secret),
    ]

    assert await link_for(site, table, WATCHER) is None
    assert [(await download(site, path))[0].status for path in [real, *forged]] == [200] + [404] * 5
