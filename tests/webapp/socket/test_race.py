"""The server times real pings and throws by a clock that the test moves. bench/race.py uses real time."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from core.tables.runtime.race import COLLECT_FOR
from tests.webapp.client import connect
from tests.webapp.positions import KABU
from tests.webapp.site import serve
from webapp.socket.latency import SAMPLES
from webapp.socket.pinger import FIRST_PINGS_EVERY

BARTEK, CELINA = 1, 2
THROWS = {BARTEK: "throw B1", CELINA: "throw C1"}
NEAR, FAR = 0.03, 0.23


@pytest.fixture
async def race(tables, clock):
    async with serve(tables, clock=clock) as site, AsyncExitStack() as stack:
        table, users = await site.set_out(KABU)

        async def sit_down(seat, pongs):
            page = await stack.enter_async_context(connect(site.url, table.id, autoping=False))
            await page.say_hello(site.init_data(users[seat]))
            for delay in pongs:
                await page.until(lambda: page.pings)
                clock.advance(delay)
                await page.socket.pong(page.pings.pop(0))
                await page.catch_up()
                clock.advance(max(0, FIRST_PINGS_EVERY - delay) + 0.001)
            return page

        async def race(round_trips, reactions, pongs=None, claims=None):
            """Gives the winner's seat. Each argument is by seat, and `pongs` are five delays."""
            pongs = {seat: [seconds] * SAMPLES for seat, seconds in round_trips.items()} | (pongs or {})
            pages = {seat: await sit_down(seat, pongs[seat]) for seat in THROWS}
            seen, opened = (await site.move(table, users[0], "keep 1")).journal_length, clock.now()
            for arrival, seat in sorted((round_trips[seat] + reactions[seat], seat) for seat in THROWS):
                clock.advance(opened + arrival - clock.now())
                throw = {"do": "Move", "move": THROWS[seat], "seen": seen, **(claims or {}).get(seat, {})}
                await pages[seat].socket.send_json({"id": "throw", "command": throw})
                await pages[seat].catch_up()
            clock.advance(COLLECT_FOR + 0.001)
            await asyncio.gather(
                *(page.until(lambda page=page: "throw" in page.answers) for page in pages.values())
            )
            return (await tables.get(table.id)).state.race.winner

        yield race


@pytest.mark.parametrize("quicker", THROWS, ids=["near", "far"])
@pytest.mark.parametrize(("reaction", "lead"), [(0.25, 0.08), (0.9, 0.08), (0.5, 0.005)])
async def test_the_quicker_hand_wins_on_either_connection(race, quicker, reaction, lead):
    reactions = dict.fromkeys(THROWS, reaction + lead) | {quicker: reaction}

    assert await race({BARTEK: NEAR, CELINA: FAR}, reactions) == quicker


@pytest.mark.parametrize(("later_by", "winner"), [(0.215, CELINA), (0.225, BARTEK)])
async def test_delaying_pongs_gains_the_cap_less_the_true_round_trip_and_no_more(race, later_by, winner):
    both_near, reactions = dict.fromkeys(THROWS, NEAR), {BARTEK: 0.5, CELINA: 0.5 + later_by}

    assert await race(both_near, reactions, pongs={CELINA: [1] * SAMPLES}) == winner


async def test_two_slow_pongs_in_five_gain_nothing(race):
    pongs = {CELINA: [0.6, NEAR, NEAR, NEAR, 0.6]}

    assert await race(dict.fromkeys(THROWS, NEAR), {BARTEK: 0.5, CELINA: 0.51}, pongs) == BARTEK


async def test_what_a_page_says_about_time_is_not_believed(race):
    claims = {CELINA: {"round_trip": 0.25, "at": 0, "now": 0}}

    assert await race(dict.fromkeys(THROWS, NEAR), {BARTEK: 0.5, CELINA: 0.51}, claims=claims) == BARTEK
