"""What a table's pages cost: while idle, and at a change."""

import asyncio
from contextlib import AsyncExitStack

import webapp
from tests.clock import FakeClock
from tests.webapp.client import TIMEOUT
from tests.webapp.positions import MAKAO
from tests.webapp.site import User, serve
from webapp.render.log import Narrator

FOLDER = webapp.__path__[0]


def own_tasks():
    """The tasks that the Mini App has started, apart from aiohttp's one for each request."""
    return [task for task in asyncio.all_tasks() if task.get_coro().cr_code.co_filename.startswith(FOLDER)]


async def test_idle_sockets_have_no_tasks_of_their_own(tables):
    async with serve(tables, clock=FakeClock()) as site, AsyncExitStack() as stack:
        table, users = await site.set_out(MAKAO)
        for user in users:
            await stack.enter_async_context(site.page(user, table.id))
        await site.move(table, users[0], "play 5h")
        assert own_tasks()

        async with asyncio.timeout(TIMEOUT):
            while busy := own_tasks():
                await asyncio.wait(busy)


async def test_a_move_is_told_once_for_each_language_however_many_watch(site, monkeypatch):
    table, (ania, *_) = await site.set_out(MAKAO)
    watchers = [User(10 + number, "Wanda", language) for number, language in enumerate(["en", "pl"] * 3)]
    told, lines = [], Narrator.lines

    def counted(narrator, entries, **options):
        told.append(entries)
        return lines(narrator, entries, **options)

    async with AsyncExitStack() as stack:
        pages = [await stack.enter_async_context(site.page(user, table.id)) for user in watchers]
        monkeypatch.setattr(Narrator, "lines", counted)

        moved = await site.move(table, ania, "play 5h")
        for page in pages:
            await page.until(lambda page=page: page.seen == moved.journal_length)

    assert len(told) == len({page.log[-1] for page in pages}) == 2
