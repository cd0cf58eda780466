"""What a page is sent besides the changes to its screen."""

import json

import pytest

from core.i18n import texts_in
from tests.clock import HurriedClock
from tests.webapp.client import Page
from tests.webapp.positions import MAKAO, OSZUST
from tests.webapp.site import Site, User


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


async def test_the_cards_come_before_the_closed_sheets(site):
    table, (ania, *_) = await site.set_out(MAKAO)

    async with site.page(ania, table.id) as page:
        await page.catch_up()

    _, update, sheets, *_ = map(json.loads, page.received)
    assert "hand" in update["zones"]
    assert sheets["zones"].keys() - update["zones"].keys() == {"menu", "talk", "picker"}
