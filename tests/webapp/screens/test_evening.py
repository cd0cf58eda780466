"""Which pages go on to the next game, in one process and across two."""

from random import Random

from core.games import GAMES
from core.storage.database import open_database
from core.tables.commands.base import SYSTEM
from core.tables.evenings.commands import DealMeIn, DealNext, EndEvening, SitOut
from core.tables.links import replay_target
from core.tables.service import Tables
from tests.postgres import on_postgres
from tests.tables.sitting import FinishInOrder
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


async def test_a_replay_says_that_the_others_are_waiting_and_gives_way_to_the_deal(site):
    table, (ania, bartek, celina) = await site.set_out(WON)
    async with site.page(bartek, replay_target(table.id)) as page:
        await site.tables.evenings.choose_next(table.id, ania.actor, GAMES["kabu"])
        await page.until(lambda: "The next game is waiting: Kabu." in page.zones["banner"])

        for user in (bartek, celina):
            following = await site.tables.evenings.act(table.id, user.actor, DealMeIn())

        assert (await page.until(lambda: page.sent_to), page.zones["banner"]) == (following.id, "")


async def test_a_replay_says_that_the_others_have_dealt_without_its_viewer(site):
    table, (ania, bartek, celina) = await site.set_out(WON)
    async with site.page(bartek, replay_target(table.id)) as page:
        await site.tables.evenings.choose_next(table.id, ania.actor, GAMES["kabu"])
        await page.until(lambda: "The next game is waiting" in page.zones["banner"])

        await site.tables.evenings.act(table.id, celina.actor, DealMeIn())
        await site.tables.evenings.act(table.id, ania.actor, DealNext())

        await page.until(lambda: "A game of Kabu is under way." in page.zones["banner"])
        assert not page.sent_to


async def test_somebody_whom_all_have_left_is_told_so_and_led_to_more_players(site):
    table, (ania, *others) = await site.set_out(WON)
    for user in others:
        await site.tables.evenings.act(table.id, user.actor, SitOut())

    async with site.page(ania, table.id) as page:
        assert "Not playing: \u2068Bartek\u2069, \u2068Celina" in page.html
        await page.ask("ChooseNext", game="kabu")
        await page.until(lambda: "Add players" in page.html)


async def test_an_earlier_result_leads_to_the_podium(site):
    table, users = await site.set_out(WON)
    await site.tables.evenings.choose_next(table.id, users[0].actor, GAMES["makao"])
    for user in users[1:]:
        last = await site.tables.evenings.act(table.id, user.actor, DealMeIn())
    await site.tables.act(last.id, SYSTEM, FinishInOrder([0, 1, 2]))

    async with site.page(users[1], table.id) as page:
        await site.tables.evenings.act(table.id, users[0].actor, EndEvening())
        await page.until(lambda: f'data-go="{last.id}">Podium' in page.html)
