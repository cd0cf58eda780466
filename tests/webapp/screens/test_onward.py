"""A table that needs nothing of a player offers them another that does."""

from core.tables.commands.attendance import Leave, PauseGame
from core.tables.table import Pace
from tests.webapp.site import friends

ANIA, BARTEK = friends(2)
TURN = "game oszust\nhand A 2c 3c 4c 6c 7c\nhand B 5s 6s 7s 8s 9s\npile 5h\nturn A"


async def waiting_table(site, pace=Pace.SLOW):
    return (await site.set_out(TURN, pace=pace))[0]


def offers(page, table):
    return page.until(lambda: table.id in page.zones["onward"])


def offers_nothing(page):
    return page.until(lambda: page.zones["onward"] == "")


async def test_the_offer_comes_with_the_move_and_goes_with_the_next_turn(site):
    here, there = await waiting_table(site), await waiting_table(site)
    async with site.page(ANIA, here.id) as page, site.page(BARTEK, here.id) as rival:
        await page.move("play 2c")
        await offers(page, there)
        assert there.id not in rival.html

        await site.move(here, BARTEK, "play 5s")
        await offers_nothing(page)


async def test_it_follows_the_other_tables_the_nearest_deadline_first(site):
    here, no_clock = await waiting_table(site), await waiting_table(site, Pace.NO_CLOCK)
    await site.move(here, ANIA, "play 2c")
    async with site.page(ANIA, here.id) as page:
        await offers(page, no_clock)
        dealt_since = await waiting_table(site)
        await offers(page, dealt_since)

        await site.move(dealt_since, ANIA, "play 2c")
        await offers(page, no_clock)
        await site.tables.act(no_clock.id, ANIA.actor, PauseGame())
        await offers_nothing(page)

        await site.move(dealt_since, BARTEK, "play 5s")
        await offers(page, dealt_since)
        await site.tables.act(dealt_since.id, ANIA.actor, Leave())
        await offers_nothing(page)


async def test_computers_with_no_clock_can_wait(site):
    await site.against_computers(TURN, ANIA)
    here, there = await waiting_table(site), await waiting_table(site)
    async with site.page(ANIA, here.id) as page:
        await page.move("play 2c")
        await offers(page, there)

        await site.move(there, ANIA, "play 2c")
        await offers_nothing(page)


async def test_no_move_at_either_table_reads_the_database(site, database, monkeypatch):
    here, there, reads = await waiting_table(site), await waiting_table(site), []
    async with site.page(ANIA, here.id) as page:
        await page.move("play 2c")
        await offers(page, there)
        read = database.read
        monkeypatch.setattr(
            database, "read", lambda query, *given: reads.append(query) or read(query, *given)
        )

        await site.move(here, BARTEK, "play 5s")
        await offers_nothing(page)
        await page.move("play 3c")
        await offers(page, there)
        await site.move(there, ANIA, "play 2c")
        await offers_nothing(page)

        assert reads == []
