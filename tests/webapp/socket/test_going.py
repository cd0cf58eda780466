"""Going from one target to another on the same socket."""

import gc
import json

import pytest

from core.i18n import texts_in
from tests.webapp.positions import MAKAO, OSZUST
from tests.webapp.site import friends
from webapp.screens.base import Screen
from webapp.socket.session import Session

ANIA, BARTEK, CELINA = friends(3)


async def is_watching(site, table):
    return (await site.tables.get(table.id)).players[0].watching


async def finished_game(site):
    table, _ = await site.set_out("game makao\nhand A 5h\nhand B 6c 7c\npile 9h\nturn A")
    return await site.move(table, ANIA, "play 5h")


def sessions():
    """How many sessions and screens there are, in pairs."""
    return sum(type(each) is Session or Screen in type(each).__mro__ for each in gc.get_objects()) / 2


async def test_a_page_that_goes_on_shows_what_a_new_page_would(site):
    first, _ = await site.set_out(MAKAO)
    second, _ = await site.set_out(OSZUST)
    async with site.page(ANIA, first.id) as page:
        await page.go(second.id)

        async with site.page(ANIA, second.id) as fresh:
            await page.catch_up()
            await fresh.catch_up()
            assert (page.zones, page.log, page.offers) == (fresh.zones, fresh.log, fresh.offers)


@pytest.mark.parametrize("visible", [True, False])
async def test_the_person_is_present_only_where_the_page_is_now(site, visible):
    first, _ = await site.set_out(MAKAO)
    second, _ = await site.set_out(OSZUST)
    async with site.page(ANIA, first.id) as page:
        await page.go(second.id, visible)

        assert [await is_watching(site, each) for each in (first, second)] == [False, visible]


async def test_a_move_sent_before_going_is_made_and_nothing_more_is_heard_of_its_table(site):
    table, _ = await site.set_out(MAKAO)
    async with site.page(ANIA, table.id) as page:
        move = {"do": "Move", "move": "play 5h", "seen": page.seen}
        await page.socket.send_json({"id": "one", "command": move})
        await page.go("help-kabu")
        heard = len(page.received)

        assert (await site.tables.get(table.id)).journal_length == table.journal_length + 1
        await site.move(table, BARTEK, "draw")
        refusal = (await page.ask("Move", move="draw", seen=1))["refusal"]

    assert refusal == texts_in("en")("refused-no-such-table")
    assert [each for each in page.received[heard:] if json.loads(each)["type"] == "update"] == []


@pytest.mark.parametrize("target", ["home", "stats", "learn-makao", "help-kabu", "table", "result", "replay"])
async def test_a_screen_that_is_left_is_freed_with_no_garbage_collection(site, target):
    table, _ = await site.set_out(MAKAO)
    finished = await finished_game(site)
    target = {"table": table.id, "result": finished.id, "replay": f"replay-{finished.id}"}.get(target, target)
    gc.collect()
    gc.disable()
    try:
        before = sessions()
        async with site.page(ANIA, target) as page:
            await page.go("nowhere")
            await page.catch_up()
            assert sessions() == before + 1
    finally:
        gc.enable()


@pytest.mark.parametrize("target", ["nowhere", "a\0b", "../home", "replay-\0", "stats-until-\0", "ł" * 200])
async def test_a_target_that_leads_nowhere_leaves_the_socket_usable(site, target):
    async with site.page(ANIA) as page:
        await page.go(target)
        await page.go("home")

        assert "Makao" in page.html
