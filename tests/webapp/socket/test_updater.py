"""A page is sent only what has changed, and a fault in rendering it stays on that page."""

import json
from typing import NoReturn

import pytest

from core.engine.errors import Refused
from core.i18n import texts_in
from core.tables.commands.base import Command, Context
from core.tables.reasons import Reason
from core.tables.runtime.cache import STOPPED_FOR
from core.tables.table import Table
from tests.clock import FakeClock
from tests.webapp.positions import OSZUST
from tests.webapp.site import Site, User
from webapp.screens.home import HomeScreen
from webapp.screens.table import TableScreen
from webapp.socket import updater

WATCHER = User(99, "Olek", "ru")


async def test_the_table_plays_on_and_the_page_mends_itself(site, monkeypatch, caplog):
    render, failures = TableScreen.render, []

    async def faulty_for_the_watcher(screen, viewer, afresh):
        if viewer.language == WATCHER.language and len(failures) < 4:
            failures.append(ValueError())
            raise failures[-1]
        return await render(screen, viewer, afresh)

    monkeypatch.setattr(TableScreen, "render", faulty_for_the_watcher)
    monkeypatch.setattr(updater, "RETRY_AFTER", 0.2)
    table, users = await site.set_out(OSZUST)

    async with site.page(users[0], table.id) as player, site.page(WATCHER, table.id) as watcher:
        assert texts_in("ru")("page-fault") in watcher.received[1]
        assert "refusal" not in await player.move("play 9c")
        await watcher.until(lambda: watcher.seen == table.journal_length + 1)

    assert texts_in("ru")("page-fault") not in watcher.html
    assert caplog.text.count("could not be drawn") == 1
    caplog.clear()


async def test_a_fault_on_a_screen_with_no_table_is_mended_too(
    site: Site, monkeypatch: pytest.MonkeyPatch, caplog: pytest.LogCaptureFixture
) -> None:
    monkeypatch.setattr(updater, "RETRY_AFTER", 0.01)
    with monkeypatch.context() as fault:
        fault.setattr(HomeScreen, "render", lambda *_: 1 / 0)
        async with site.page(WATCHER, "home") as page:
            assert texts_in("ru")("page-fault") in page.html

            fault.undo()
            await page.until(lambda: 'id="home"' in page.html)

    assert caplog.text.count("could not be drawn") == 1
    caplog.clear()


class Crash(Command, frozen=True):
    def apply(self, table: Table, context: Context) -> NoReturn:
        raise ValueError


async def test_a_damaged_table_shows_no_cards_until_it_is_back_and_then_shows_all_afresh(
    site: Site, clock: FakeClock, caplog: pytest.LogCaptureFixture
) -> None:
    table, (ania, *_) = await site.set_out(OSZUST + "A play 9c")
    async with site.page(ania, table.id) as page:
        hand, log = page.zones["hand"], list(page.log)

        with pytest.raises(Refused):
            await site.tables.act(table.id, ania.actor, Crash())
        await page.catch_up()
        assert texts_in("en")(f"refused-{Reason.DAMAGED}") in page.zones["screen"]
        assert (page.zones["hand"], page.offers) == ("", ())

        clock.advance(STOPPED_FOR)
        await site.tables.reconcile()
        await page.catch_up()
        assert (page.zones["screen"], page.zones["hand"], page.log) == ("", hand, log)
    caplog.clear()


async def test_an_update_holds_only_the_zones_that_differ_from_what_the_page_has(site: Site) -> None:
    table, (ania, *_) = await site.set_out(OSZUST)
    async with site.page(ania, table.id) as page:
        before = dict(page.zones)

        await page.move("play 9c")

    *_, update = (message for message in map(json.loads, page.received) if message["type"] == "update")
    assert "hand" in update["zones"]
    assert all(html != before[name] for name, html in update["zones"].items())
