"""What a page is sent besides the changes to its screen."""

import json
from random import Random

import pytest

from core.games import GAMES
from core.i18n import texts_in
from tests.clock import HurriedClock
from tests.webapp.client import Page
from tests.webapp.playing import deal, play_out
from tests.webapp.positions import OSZUST
from tests.webapp.site import Site, User, friends


@pytest.fixture
def clock() -> HurriedClock:
    return HurriedClock()


def languages_welcomed_in(page: Page) -> list[str]:
    return [message["language"] for message in map(json.loads, page.received) if message["type"] == "welcome"]


async def test_a_page_begins_afresh_in_a_new_language_with_its_log_translated(site: Site) -> None:
    table, (ania, *_) = await site.set_out(OSZUST + "A play 9c")
    async with site.page(ania, table.id) as page:
        english_log = list(page.log)

        await page.ask("ChooseLanguage", language="pl")

    assert languages_welcomed_in(page) == ["en", "pl"]
    assert texts_in("pl")("offline") in page.zones["offline"]
    assert len(page.log) == len(english_log) > 0
    assert not set(page.log) & set(english_log)


async def test_letting_the_bot_write_takes_the_request_for_it_off_the_page(site: Site) -> None:
    async with site.page(User(1, "Ania", allows_writing=False)) as page:
        assert "data-allow-writing" in page.html

        await page.ask("AllowWriting")

    assert "data-allow-writing" not in page.html
    assert languages_welcomed_in(page) == ["en"]


async def test_a_rematch_takes_along_the_pages_that_are_open_and_no_later_one(site: Site) -> None:
    random, users = Random(1), friends(2)
    table = await play_out(site, await deal(site, GAMES["oszust"], users, random), users, random)

    async with site.page(users[0], table.id) as asker, site.page(users[1], table.id) as other:
        rematch = (await asker.ask("Rematch"))["go"]
        assert (await other.until(lambda: other.answers.get("")))["go"] == rematch
    async with site.page(users[1], table.id) as later:
        await later.catch_up()
        assert "" not in later.answers
