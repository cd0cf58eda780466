"""Profile photos, from Telegram's stand-in to Stolik's own origin."""

import asyncio
import logging
import re

import aiohttp
import pytest

from core.storage import schema
from core.tables.people import photos
from core.tables.people.forget import forget
from tests.postgres import on_both_databases
from tests.telegram.outages import Fault
from tests.webapp.accounts import at_page, portrait

GAME = "game oszust; hand A 2c 3c 4c; hand B 5s 6s; pile 5h; turn A".replace("; ", "\n")
PICTURE = portrait()


class Party:
    """Ann, who has a photo, and Bob, who has none, at a running game."""

    def __init__(self, site, telegram):
        self.site = site
        self.ann, self.bob = telegram.user("Ann"), telegram.user("Bob")
        self.ann.photo = PICTURE

    async def sit(self):
        self.table, self.users = await self.site.set_out(GAME, [at_page(self.ann), at_page(self.bob)])
        async with self.site.page(self.users[1], self.table.id) as page:
            self.paths, self.html = paths_on(page), page.html
        return self

    async def get(self, seat=0):
        async with (
            aiohttp.ClientSession() as session,
            session.get(self.site.url + self.paths[seat]) as response,
        ):
            return response.status, response.content_type, await response.read()

    async def shows(self, seat=0):
        status, _, content = await self.get(seat)
        assert (status, bool(content)) in [(200, True), (204, False)]
        return status == 200


def paths_on(page):
    return re.findall(r'url\("(.+?)"\)', page.zones["photos"])


def cached(connection):
    return connection.execute(schema.photos.select()).all()


@pytest.fixture
async def party(telegram_site, telegram):
    return await Party(telegram_site, telegram).sit()


@on_both_databases
async def test_a_photo_is_fetched_once_for_all_pages_and_again_the_next_day(party, telegram, clock):
    assert telegram.calls_to("getUserProfilePhotos") == []

    assert await asyncio.gather(*(party.get() for _ in range(4))) == [(200, "image/jpeg", PICTURE)] * 4
    assert not await party.shows(1)
    assert not await party.shows(1)
    assert (len(telegram.calls_to("getUserProfilePhotos")), len(telegram.calls_to("file"))) == (2, 1)

    party.ann.photo = portrait("navy")
    clock.advance(photos.KEPT_FOR)
    assert (await party.get())[2] == party.ann.photo


async def test_no_page_holds_the_token_or_a_telegram_id_and_a_made_up_address_gives_nothing(party, telegram):
    assert telegram.token.partition(":")[2] not in party.html
    assert str(party.ann.id) not in party.html

    party.paths[0] = re.sub(r"/\w+\?", "/0123456789abcdef?", party.paths[0])

    assert not await party.shows()


@pytest.mark.parametrize(
    "content",
    [PICTURE + bytes(photos.LARGEST), b"<svg onload='alert(1)'/>", b"<html>", b""],
    ids=["huge", "svg", "html", "empty"],
)
async def test_a_file_that_is_huge_or_no_picture_is_neither_served_nor_kept(party, database, content):
    party.ann.photo = content

    assert not await party.shows()
    assert [row.picture for row in await database.read(cached)] == [None]


@pytest.mark.parametrize("method", ["getUserProfilePhotos", "getFile", "file"])
@pytest.mark.parametrize("fault", [Fault.HANG, Fault.BAD_GATEWAY])
async def test_a_slow_or_failing_fetch_is_given_up_and_tried_again_later(
    party, telegram, clock, monkeypatch, caplog, method, fault
):
    caplog.set_level(logging.DEBUG, "tgbot")
    with monkeypatch.context() as patch, telegram.fail(fault, method=method):
        if fault is Fault.HANG:
            patch.setattr("tgbot.lookups.TIMEOUT", 0.2)
        assert not await party.shows()
    assert not await party.shows()

    clock.advance(photos.RETRY_AFTER)

    assert await party.shows()
    assert not [
        each
        for each in caplog.records
        if each.name != "aiohttp.access" and telegram.token in each.getMessage()
    ]


async def test_moves_go_on_while_a_fetch_hangs_and_do_not_change_a_photos_address(party, telegram):
    with telegram.fail(Fault.HANG, method="file"):
        fetch = asyncio.create_task(party.shows())
        await telegram.until(lambda: telegram.calls_to("file"))
        async with party.site.page(party.users[1], party.table.id) as page:
            await party.site.move(party.table, party.users[0], "play 2c 3c")
            await page.until(lambda: page.seen == 2)
            assert (fetch.done(), paths_on(page)) == (False, party.paths)

    assert await fetch


async def test_turning_it_off_reaches_open_pages_and_empties_the_cache(party, database):
    assert await party.shows()
    ann, bob = (party.site.page(user, party.table.id) for user in party.users)
    async with ann as own, bob as other:
        await own.ask("ShowPhoto", shown=False)
        await other.catch_up()

        assert paths_on(other)[0] != party.paths[0]
        assert not await party.shows()
        assert await database.read(cached) == []

        await own.ask("ShowPhoto", shown=True)
    assert await party.shows()


@on_both_databases
async def test_forget_removes_it_even_while_it_is_being_fetched(party, telegram, tables, database):
    with telegram.fail(Fault.HANG, method="file"):
        fetch = asyncio.create_task(party.get())
        await telegram.until(lambda: telegram.calls_to("file"))
        await forget(party.users[0].actor.person, tables, database)
    await fetch

    assert await database.read(cached) == []
    assert not await party.shows()


@on_both_databases
async def test_the_cache_is_bounded(party, database, clock, monkeypatch):
    monkeypatch.setattr(photos, "MOST_CACHED", 1)
    await party.shows(0)
    clock.advance(1)

    await party.shows(1)

    assert [row.person_id for row in await database.read(cached)] == [party.users[1].actor.person.id]
