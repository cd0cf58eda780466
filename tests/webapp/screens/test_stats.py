"""Recent games, the page of one's own figures, and the change of rating on a result."""

import re
from html import unescape

import pytest

from core.tables.commands.base import SYSTEM
from core.tables.commands.lobby import AddComputer
from core.tables.commands.play import Start
from core.tables.links import replay_target
from core.tables.people.forget import forget
from core.tables.table import Chat
from tests.tables.history.games import RandomGames
from tests.tables.sitting import FinishInOrder
from tests.webapp.site import User, friends
from webapp.render.stats import chart

ANIA, BARTEK, CELINA = friends(3)
LAST_CARD = "game makao\nhand A 5h\nhand B 5d 9c\npile 5c\ndeck 6d\nturn A"


async def won(site, winner, loser, chat=None):
    site.tables.clock.system.advance(60)
    table, _ = await site.set_out(LAST_CARD, [winner, loser], chat=chat)
    return await site.move(table, winner, "play 5h")


def text(page):
    return " ".join(unescape(re.sub("<[^>]*>|[\u2068\u2069]", " ", page.zones["screen"])).split())


def targets(page):
    return re.findall(r'data-go="([^"]*)"', page.zones["screen"])


async def seen(site, user, target):
    async with site.page(user, target) as page:
        return text(page)


async def test_home_lists_the_last_games_as_they_end_each_with_its_result_and_replay(site):
    async with site.page(BARTEK) as page:
        assert "Recent games" not in text(page)
        tables = [await won(site, ANIA, BARTEK) for _ in range(4)]
        await won(site, ANIA, CELINA)
        await page.until(lambda: replay_target(tables[-1].id) in targets(page))

        listed = [target for table in tables[:0:-1] for target in (table.id, replay_target(table.id))]
        assert targets(page)[:7] == ["stats", *listed]
        assert "Recent games" in text(page)
        assert "Celina" not in text(page)
    assert "Place 2 Makao 2 min ago Ania Replay" in await seen(site, BARTEK, "home")


async def test_the_page_has_ones_own_figures_with_a_rating_for_each_group_and_for_none(site):
    for winner, loser, chat in ((ANIA, BARTEK, None), (ANIA, BARTEK, Chat(-1)), (BARTEK, ANIA, Chat(-1))):
        await won(site, winner, loser, chat)
    await won(site, CELINA, BARTEK)

    everything, makao = await seen(site, ANIA, "stats"), await seen(site, ANIA, "stats-makao")

    assert "Games 3 Wins 2 Win rate 67% Against friends you 2 : 1 Bartek A point" in everything
    assert "Games 3 Wins 2 Best streak 2" in makao
    assert re.search(r"In a group Last 2 games · best \d+ \d+ .* With no group After one game 10\d\d", makao)
    assert "Celina" not in everything + makao
    assert "Nothing here yet" in await seen(site, ANIA, "stats-kabu")


async def test_games_against_computers_count_but_are_not_rated(site):
    table = await site.lobby("makao", [ANIA])
    for command in (AddComputer(), Start()):
        await site.tables.act(table.id, ANIA.actor, command)
    await site.tables.act(table.id, SYSTEM, FinishInOrder([0, 1]))

    page = await seen(site, ANIA, "stats-makao")

    assert "Games 1 Wins 1 Best streak 1 Games with only computers: 1 Rating A rating takes" in page
    assert "rating" not in await seen(site, ANIA, table.id)


async def test_earlier_games_lead_back_to_the_first_and_only_through_ones_own(site, database, clock):
    await RandomGames(database, clock.now(), {f"tg:{number}": "X" for number in range(1, 5)}).play(60, None)
    everything = [game.table_id for game in await site.tables.stats.recent_games("tg:1", 100)]
    listed, earlier, pages = [], ["stats"], []
    while earlier:
        pages += earlier
        async with site.page(ANIA, earlier[0]) as page:
            listed += [target for target in targets(page) if "-" not in target and target != "stats"]
            earlier = [target for target in targets(page) if target.startswith("stats-until-")]

    assert (listed, len(pages)) == (everything, 3)
    assert "Nothing here yet" in await seen(site, User(9, "Stranger"), pages[-1])


@pytest.mark.parametrize("target", ["stats-chess", "stats-until-", "stats-until-%00", "stats-tg:2"])
async def test_a_target_that_names_nothing_gives_ones_own_page(site, target):
    await won(site, ANIA, BARTEK)

    assert await seen(site, ANIA, target) == await seen(site, ANIA, "stats")


async def test_a_result_shows_the_changes_in_a_group_and_with_none_only_ones_own(site):
    in_group, no_group = await won(site, ANIA, BARTEK, Chat(-1)), await won(site, ANIA, BARTEK)
    gain, loss = r"Ania rating 10\d\d \(\+\d+\)", r"Bartek rating 9\d\d \(−\d+\)"

    for user, table, shown in (
        (BARTEK, in_group, [True, True]),
        (BARTEK, no_group, [False, True]),
        (CELINA, in_group, [False, False]),
    ):
        result = await seen(site, user, table.id)
        assert [bool(re.search(pattern, result)) for pattern in (gain, loss)] == shown


async def test_a_name_stays_text_and_goes_when_its_person_is_forgotten(site, database):
    odd = User(7, "<b>Odd</b>")
    await won(site, odd, ANIA)
    async with site.page(ANIA, "stats") as page:
        assert ("<b>Odd" in page.html, text(page).count("<b>Odd</b>")) == (False, 2)

    await forget(odd.actor.person, site.tables, database)

    for target in ("home", "stats", "stats-makao"):
        assert "Odd" not in await seen(site, ANIA, target)
    assert "Nothing here yet" in await seen(site, odd, "stats")


def test_a_chart_fills_its_height_unless_the_change_is_small():
    assert chart([1000, 1100, 1050]) == ([(0, 100), (50, 0), (100, 50)], [(1100, 0), (1000, 100)])
    assert chart([1000, 1004]) == ([(0, 55), (100, 45)], [(1004, 45)])
    assert chart([1000, 1000]) == ([(0, 50), (100, 50)], [(1000, 50)])
