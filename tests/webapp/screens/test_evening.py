"""Which pages go on to the next game, in one process and across two."""

from random import Random

from core.games import GAMES
from core.storage.database import open_database
from core.tables.evenings.commands import DealMeIn, DealNext
from core.tables.service import Tables
from tests.postgres import on_postgres
from tests.webapp.site import serve

WON = "game makao\nhand A 5h\nhand B 5d\nhand C 5s\npile 5c\ndeck 6d\nturn A\nA play 5h"


async def test_those_who_are_ready_are_taken_to_the_deal_and_nobody_else(site):
    table, (ania, bartek, celina) = await site.set_out(WON)
    async with (
        site.page(ania, table.id) as host,
        site.page(bartek, table.id) as guest,
        site.page(celina, table.id) as slow,
    ):
        assert "go" not in await host.ask("ChooseNext", game="kabu")
        await guest.until(lambda: "has set up Kabu" in guest.html)
        await guest.ask("DealMeIn")
        assert (host.sent_to, guest.sent_to) == (None, None)

        await host.ask("DealNext")

        following = (await site.tables.get(table.id)).next_table
        for page in (host, guest):
            assert await page.until(lambda page=page: page.sent_to) == following
        await slow.until(lambda: "Kabu is under way" in slow.html)
        assert slow.sent_to is None


async def test_a_page_that_was_in_a_pocket_follows_and_an_old_link_only_leads_there(site):
    table, (ania, bartek, _) = await site.set_out(WON)
    await site.tables.evenings.choose_next(table.id, ania.actor, GAMES["kabu"])
    await site.tables.evenings.act(table.id, bartek.actor, DealMeIn())
    following = await site.tables.evenings.act(table.id, ania.actor, DealNext())

    async with site.page(bartek, table.id, seen=2) as back, site.page(bartek, table.id) as opened:
        assert (back.sent_to, opened.sent_to) == (following.id, None)
        assert f'data-go="{following.id}"' in opened.zones["screen"]


@on_postgres
async def test_readiness_and_the_deal_reach_a_result_in_another_process(site, database_url, clock):
    table, (ania, bartek, celina) = await site.set_out(WON)
    async with (
        open_database(database_url) as database,
        serve(Tables(database, clock, Random(5))) as other,
        other.page(bartek, table.id) as page,
    ):
        await site.tables.evenings.choose_next(table.id, ania.actor, GAMES["oszust"])
        await page.until(lambda: "has set up Oszust" in page.html)
        await page.ask("DealMeIn")

        following = await site.tables.evenings.act(table.id, celina.actor, DealMeIn())

        assert await page.until(lambda: page.sent_to) == following.id
