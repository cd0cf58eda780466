"""The limits on one person, across all of their pages."""

from contextlib import AsyncExitStack, suppress

import pytest
from aiohttp import WSCloseCode

from core.i18n import texts_in
from core.settings import Settings
from core.tables.commands.lobby import AddComputer, SetPace
from core.tables.table import Pace
from tests.clock import FakeClock
from tests.webapp.client import connect
from tests.webapp.site import friends, serve
from webapp.socket.budgets import SECONDS_SAVED_UP, Budgets
from webapp.socket.limits import Limits

ANIA, BARTEK = friends(2)
TOO_FAST = texts_in("en")("refused-too-fast")


@pytest.fixture
def socket_clock():
    return FakeClock()


@pytest.fixture
async def as_shipped(tables, socket_clock):
    """A site with the default limits, whose sockets' clock stands still."""
    rate = Settings.model_fields["commands_per_second"].default
    async with serve(tables, clock=socket_clock, commands_per_second=rate) as site:
        yield site


async def pages_of(site, stack, user, count, target="home"):
    return [await stack.enter_async_context(site.page(user, target)) for _ in range(count)]


async def accepted(pages, times, do, **fields):
    """How many of the commands are accepted, when each page sends so many."""
    answers = [await page.ask(do, **fields) for _ in range(times) for page in pages]
    assert {answer.get("refusal") for answer in answers} <= {None, TOO_FAST}
    return sum("refusal" not in answer for answer in answers)


@pytest.mark.parametrize(
    ("do", "fields", "times", "allowed"),
    [
        ("SetVisible", {"visible": True}, 35, 300),
        ("ChooseLanguage", {"language": "en"}, 4, 30),
        ("ShowHelp", {"game": "kabu"}, 4, 30),
        ("AllowWriting", {}, 4, 30),
        ("OpenTable", {"game": "kabu", "with_computers": False}, 4, 30),
    ],
)
async def test_a_persons_pages_share_one_budget_in_which_costly_commands_count_for_more(
    as_shipped, socket_clock, do, fields, times, allowed
):
    table = await as_shipped.lobby("kabu", [BARTEK])
    async with AsyncExitStack() as stack:
        pages = await pages_of(as_shipped, stack, ANIA, 10, table.id)

        assert await accepted(pages, times, do, **fields) == allowed
        assert await accepted(await pages_of(as_shipped, stack, BARTEK, 1), 1, do, **fields) == 1

        socket_clock.advance(1)
        assert await accepted(pages, 1, do, **fields) >= 4


async def test_opening_page_after_page_spends_the_budget_too_and_coming_back_does_not_refill_it(
    as_shipped, socket_clock
):
    async def opens():
        async with connect(as_shipped.url, "help-kabu") as page:
            with suppress(ConnectionError):
                await page.say_hello(as_shipped.init_data(ANIA))
            assert page.is_shown or await page.closed() == WSCloseCode.TRY_AGAIN_LATER
        await as_shipped.until_connections(0)
        return page.is_shown

    assert [await opens() for _ in range(41)] == [True] * 40 + [False]
    socket_clock.advance(0.25)
    assert [await opens() for _ in range(2)] == [True, False]


async def test_quick_play_with_double_taps_and_a_few_pages_open_is_never_limited(as_shipped, socket_clock):
    """For 30 seconds: each second has four double taps, a look at the help and a new page."""
    table = await as_shipped.lobby("kabu", [ANIA])
    async with AsyncExitStack() as stack:
        playing, *others = await pages_of(as_shipped, stack, ANIA, 3, table.id)
        for _ in range(30):
            for pace in ("quick", "slow") * 2:
                assert await accepted([playing], 2, "SetPace", pace=pace) == 2
                socket_clock.advance(0.25)
            assert await accepted([playing], 1, "ShowHelp", game="kabu") == 1
            async with as_shipped.page(ANIA):
                assert await accepted(others, 1, "SetVisible", visible=True) == 2


async def test_a_page_whose_table_changes_too_often_waits_and_then_gets_the_latest(tables, socket_clock):
    async with serve(tables, clock=socket_clock, commands_per_second=1) as site:
        table = await site.lobby("kabu", [BARTEK])
        async with site.page(ANIA, table.id) as page:

            def updates():
                return sum('"update"' in message for message in page.received)

            for number in range(50):
                await tables.act(table.id, BARTEK.actor, SetPace((Pace.QUICK, Pace.SLOW)[number % 2]))
                await page.until(lambda number=number: updates() == number + 2)
            for _ in range(3):
                await tables.act(table.id, BARTEK.actor, AddComputer())
            assert updates() == 51

            socket_clock.advance(0.2)
            await page.until(lambda: "Pixel" in page.html)
            assert updates() == 52


def test_a_budget_is_kept_until_it_is_full_again_and_no_longer(clock):
    budgets = Budgets(Limits(commands_per_second=20), clock)
    with budgets.of("stays") as kept:
        with budgets.of("goes"):
            pass
        clock.advance(SECONDS_SAVED_UP - 1)
        with budgets.of("stays"):
            assert len(budgets) == 2

        clock.advance(1)
        with budgets.of("stays") as again:
            assert (len(budgets), again) == (1, kept)
