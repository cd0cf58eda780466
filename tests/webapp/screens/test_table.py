"""Zones are cached by their macros' arguments and sent only when they change, and no page is the worse."""

import functools
import sys
from contextlib import AsyncExitStack
from importlib import import_module
from itertools import count
from random import Random
from unittest.mock import patch

import pytest

from core.games import GAMES
from core.i18n import languages
from core.tables.table import Stage
from tests.clock import HurriedClock
from tests.webapp.playing import any_house_rules, step
from tests.webapp.site import NAMES, User, serve

# They are sent when there is an occasion, and are not part of the table.
SHEETS = {"away", "help", "language-offer"}
INTERRUPTIONS = 5


@pytest.fixture
def clock():
    return HurriedClock()


@pytest.fixture(scope="module")
def build_uncached_app():
    """A second copy of the package, which keeps its compiled templates and nothing that they render."""
    lru_cache, switched_off = functools.lru_cache, []

    def unbounded_only(maxsize, **options):
        switched_off.append(maxsize is not None)
        return lru_cache(None if maxsize is None else 0, **options)

    with patch.dict(sys.modules), patch("functools.lru_cache", unbounded_only):
        for name in [name for name in sys.modules if name.partition(".")[0] == "webapp"]:
            del sys.modules[name]
        build_app = import_module("webapp.app").build_app
    yield build_app
    assert any(switched_off)


def on_show(page, lines):
    zones = {name: html for name, html in page.zones.items() if name not in SHEETS}
    return zones | {"offers": page.offers, "clocks": page.clocks, "log": page.log[-lines:]}


class Followers:
    """Pages that follow one table from its lobby on."""

    def __init__(self, sites, table_id, pages):
        self.sites, self.table_id, self.pages = sites, table_id, pages

    async def compare(self, *users):
        """With fresh pages, which stay hidden so as not to change who is present."""
        for user in users or self.pages:
            follower = self.pages[user]
            await follower.catch_up()
            for site in self.sites:
                async with site.page(user, self.table_id, visible=False) as fresh:
                    assert on_show(follower, len(fresh.log)) == on_show(fresh, len(fresh.log))

    async def do(self, user, command, **fields):
        assert "refusal" not in await self.pages[user].ask(command, **fields)
        await self.compare()

    async def interrupt(self, kind, host, guest, random):
        match kind:
            case 0:
                await self.do(host, "PauseGame")
                await self.do(host, "ResumeGame")
            case 1:
                await self.do(guest, "Leave")
                await self.do(guest, "ComeBack")
            case 2:
                await self.pages[guest].set_visible(not self.pages[guest].is_visible)
            case 3:
                await self.do(guest, "Stop")
                await self.do(guest, "Stop", wanted=False)
            case 4:
                await self.do(guest, "ChooseLanguage", language=random.choice([None, *languages()]))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("seats", [2, 4])
async def test_a_page_that_followed_every_update_shows_what_a_fresh_one_and_an_uncached_one_do(
    site, build_uncached_app, game, seats
):
    random, spoken = Random(f"{game.name} {seats}"), list(languages())
    *players, watcher = (User(at + 1, NAMES[at], spoken[at % len(spoken)]) for at in range(seats + 1))
    host, *guests = players
    table = await site.lobby(game.name, [host], house_rules=any_house_rules(game, random))

    async with AsyncExitStack() as stack:
        uncached = await stack.enter_async_context(serve(site.tables, build=build_uncached_app))
        pages = {
            user: await stack.enter_async_context(site.page(user, table.id)) for user in (*players, watcher)
        }
        followers = Followers([site, uncached], table.id, pages)
        for guest in guests:
            await followers.do(guest, "Join")
        await followers.do(host, "Start")

        table = await site.tables.get(table.id)
        for number in count():
            if 0 < number <= INTERRUPTIONS or random.random() < 0.03:
                await followers.interrupt(number % INTERRUPTIONS, host, random.choice(guests), random)
            table = await step(site, table, players, random)
            if table.stage is Stage.OVER:
                break
            await followers.compare(random.choice(list(pages)))
        await followers.compare()
        await followers.do(host, "ChooseNext", game=game.name)

    assert number >= INTERRUPTIONS
