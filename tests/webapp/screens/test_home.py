from core.i18n import texts_in
from core.tables.commands.attendance import Expel, Leave
from core.tables.commands.base import SYSTEM
from tests.webapp.positions import OSZUST
from tests.webapp.site import Site, friends

ANIA, BARTEK = friends(2)
YOUR_TURN = texts_in("en")("home-your-turn")


async def test_home_follows_a_persons_tables_and_shows_nobody_elses(site: Site) -> None:
    async with site.page(BARTEK, "home") as page:
        others = await site.lobby("kabu", [ANIA])
        table, _ = await site.set_out(OSZUST)
        await page.catch_up()
        assert table.id in page.html
        assert others.id not in page.html
        assert YOUR_TURN not in page.html

        await site.move(table, ANIA, "play 9c")
        await page.catch_up()
        assert YOUR_TURN in page.html


async def test_home_puts_the_tables_that_wait_first_and_keeps_the_others_still(site: Site) -> None:
    tables = []
    for _ in range(3):
        tables.append((await site.set_out(OSZUST))[0])
        site.tables.clock.system.advance(1)
    oldest, middle, newest = tables

    async with site.page(BARTEK, "home") as page:
        assert sorted(tables, key=lambda table: page.html.index(table.id)) == [newest, middle, oldest]
        for table in (oldest, middle):
            await site.move(table, ANIA, "play 9c")
        await page.catch_up()
        assert sorted(tables, key=lambda table: page.html.index(table.id)) == [oldest, middle, newest]


async def test_home_says_where_a_computer_keeps_the_seat_and_calls_its_turn_nobodys(site: Site) -> None:
    table, _ = await site.set_out(OSZUST)
    await site.tables.act(table.id, ANIA.actor, Leave())

    async with site.page(ANIA, "home") as page:
        assert texts_in("en")("home-stand-in") in page.html
        assert YOUR_TURN not in page.html


async def test_an_open_home_stops_offering_a_seat_to_somebody_who_has_left_the_group(site: Site) -> None:
    table, _ = await site.set_out(OSZUST)
    await site.tables.act(table.id, ANIA.actor, Leave())

    async with site.page(ANIA, "home") as page:
        await site.tables.act(table.id, SYSTEM, Expel(ANIA.actor.person.id))
        await page.until(lambda: texts_in("en")("home-stand-in") not in page.html)

        assert texts_in("en")("home-playing") in page.html
