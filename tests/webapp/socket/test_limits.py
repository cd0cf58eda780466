"""The limits on one socket, and on how many there may be."""

import asyncio
import json
import socket
from contextlib import AsyncExitStack, suppress

import pytest
from aiohttp import WSCloseCode

from core.i18n import texts_in
from tests.clock import FakeClock
from tests.tables.faults import kept_busy
from tests.webapp.client import TIMEOUT, connect
from tests.webapp.positions import OSZUST
from tests.webapp.site import friends, serve

ANIA, BARTEK = friends(2)
TOO_FAST, NOT_UNDERSTOOD = map(texts_in("en"), ("refused-too-fast", "refused-not-understood"))


def request(request_id, **more):
    return json.dumps({"id": request_id, "command": {"do": "SetVisible", "visible": True}, **more})


async def refusals_of(page, count):
    return [(await page.ask("SetVisible", visible=True)).get("refusal") for _ in range(count)]


@pytest.mark.parametrize("compress", [0, 15])
async def test_a_message_over_8_kb_closes_the_socket_however_well_it_compresses(tables, compress):
    async with serve(tables, compress=True) as site, connect(site.url, "home", compress=compress) as page:
        await page.say_hello(site.init_data(ANIA))
        await page.socket.send_str(request("large").ljust(8191))
        assert "refusal" not in await page.until(lambda: page.answers.get("large"))

        await page.socket.send_str(request("too large").ljust(8193))

        assert await page.closed() == WSCloseCode.MESSAGE_TOO_BIG


@pytest.mark.parametrize("depth", [15, 4000])
async def test_a_deeply_nested_request_is_refused_and_the_socket_goes_on(site, depth):
    async with site.page(ANIA) as page:
        await page.socket.send_str(request("deep", more="here").replace('"here"', "[" * depth + "]" * depth))

        assert await refusals_of(page, 1) == [None]
        assert page.answers[""]["refusal"] == NOT_UNDERSTOOD


async def test_a_deeply_nested_hello_is_denied(site):
    async with connect(site.url, "home") as page:
        await page.say_hello(site.init_data(ANIA), more=json.loads("[" * 16 + "]" * 16))

    assert page.is_denied


async def test_commands_over_the_rate_are_refused_until_time_has_passed(tables):
    clock = FakeClock()
    async with serve(tables, clock=clock, commands_per_second=5) as site, site.page(ANIA) as page:
        assert await refusals_of(page, 11) == [None] * 10 + [TOO_FAST]

        clock.advance(1)
        assert await refusals_of(page, 5) == [None] * 4 + [TOO_FAST]

        clock.advance(10)
        assert await refusals_of(page, 11) == [None] * 10 + [TOO_FAST]


async def test_a_move_over_the_rate_is_not_made_and_other_players_are_not_held_to_account(tables):
    async with serve(tables, clock=FakeClock(), commands_per_second=1) as site:
        table, _ = await site.set_out(OSZUST)
        async with site.page(ANIA, table.id) as ania, site.page(BARTEK, table.id) as bartek:
            await refusals_of(ania, 2)

            assert (await ania.move("play 9c"))["refusal"] == TOO_FAST
            assert await refusals_of(bartek, 1) == [None]
            assert (await tables.get(table.id)).journal_length == table.journal_length


@pytest.mark.parametrize("kind", ["send_str", "ping", "pong"])
async def test_a_flood_of_any_kind_closes_the_socket(tables, kind):
    async with serve(tables, clock=FakeClock(), commands_per_second=5) as site, site.page(ANIA) as page:
        for _ in range(21):
            await getattr(page.socket, kind)(request("again") if kind == "send_str" else b"again")

        assert await page.closed() == WSCloseCode.POLICY_VIOLATION


async def test_only_so_many_commands_wait_for_a_busy_table(site):
    table, _ = await site.set_out(OSZUST)
    async with site.page(ANIA, table.id) as page:
        async with kept_busy(site.tables, table.id):
            for number in range(17):
                await page.socket.send_json({"id": str(number), "command": {"do": "ComeBack"}})
            await page.until(lambda: page.answers)

            assert page.answers == {"16": {"type": "answer", "id": "16", "refusal": TOO_FAST}}
        await page.until(lambda: len(page.answers) == 17)


async def test_a_persons_eleventh_page_stops_their_oldest_and_nobody_elses(site):
    async with AsyncExitStack() as stack:
        bartek, oldest, *others = [
            await stack.enter_async_context(site.page(user)) for user in [BARTEK] + [ANIA] * 11
        ]

        await oldest.closed()

        assert oldest.is_denied
        assert "too many windows" in oldest.html
        assert [await refusals_of(page, 1) for page in (bartek, *others)] == [[None]] * 11


async def test_pages_that_have_closed_do_not_count(tables):
    async with serve(tables, pages_per_person=2) as site, site.page(ANIA) as kept:
        for _ in range(3):
            async with site.page(ANIA):
                pass
            await site.until_connections(1)

        assert await refusals_of(kept, 1) == [None]


async def test_sockets_that_never_sign_in_keep_nobody_out_and_push_nobody_out(tables):
    async with serve(tables, anonymous_sockets=2, seconds_to_sign_in=600) as site, AsyncExitStack() as stack:
        early = await stack.enter_async_context(site.page(ANIA))
        *oldest, newest = [await stack.enter_async_context(connect(site.url, "home")) for _ in range(4)]

        late = await stack.enter_async_context(site.page(BARTEK))

        for page in oldest:
            await page.closed()
        await newest.say_hello(site.init_data(ANIA))
        assert [await refusals_of(page, 1) for page in (early, late, newest)] == [[None]] * 3


async def test_a_socket_that_is_slow_to_sign_in_is_closed_but_may_try_again(tables):
    async with serve(tables, seconds_to_sign_in=0.01) as site, connect(site.url, "home") as page:
        assert await page.closed() == WSCloseCode.POLICY_VIOLATION
        assert page.received == []


async def test_a_page_that_answers_no_ping_is_dropped_and_marked_away(tables):
    clock = FakeClock()
    async with serve(tables, clock=clock) as site:
        table, _ = await site.set_out(OSZUST)
        async with connect(site.url, table.id, autoping=False) as page:
            await page.say_hello(site.init_data(ANIA))
            await clock.asleep()
            clock.advance(14)
            assert await refusals_of(page, 1) == [None]
            assert (await tables.get(table.id)).players[0].watching

            clock.advance(1)
            await page.closed()
        await site.until_connections(0)

    assert not (await tables.get(table.id)).players[0].watching


async def test_a_page_that_stops_reading_is_cut_off_while_its_table_plays_on(tables):
    async with serve(tables, clock=FakeClock()) as site:
        table, (ania, _, celina) = await site.set_out(OSZUST)
        async with site.page(celina, table.id) as deaf:
            (sending,) = [connection.transport for connection in site.connections]
            sending.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
            receiving = deaf.socket._writer.transport
            receiving.pause_reading()

            async def ask_for_more(until):
                most_held = 0
                async with asyncio.timeout(TIMEOUT):
                    while not until():
                        with suppress(ConnectionError):
                            await deaf.socket.send_json(
                                {"id": "", "command": {"do": "ShowHelp", "game": "kabu"}}
                            )
                        await asyncio.sleep(0)
                        most_held = max(most_held, sending.get_write_buffer_size())
                return most_held

            await ask_for_more(until=lambda: sending.get_write_buffer_size() > 50_000)
            async with site.page(ania, table.id) as page:
                assert "refusal" not in await page.move("play 9c")

                assert await ask_for_more(until=sending.is_closing) < 150_000
                await site.until_connections(1)
            receiving.resume_reading()


@pytest.mark.parametrize("compress", [False, True])
async def test_compression_is_agreed_only_when_it_is_turned_on(tables, compress):
    async with serve(tables, compress=compress) as site, connect(site.url, "home", compress=15) as page:
        await page.say_hello(site.init_data(ANIA))

        assert bool(page.socket.compress) is compress
        assert page.is_shown
