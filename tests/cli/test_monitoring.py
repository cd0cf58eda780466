"""What a running `stolik` tells its host: the greeting, /healthz, metrics and the log."""

import asyncio
import re
import resource
import socket
import sys

import pytest

from tests.cli.duel import UNHURRIED, duel_at, guests, users_of
from tests.cli.running import get, health_becomes, metrics_when, run_beside
from tests.postgres import run_postgres
from tests.process import Stolik, free_port
from tests.telegram import Fault


async def test_a_game_shows_in_the_metrics_and_in_three_lines_of_the_log(tmp_path):
    port = free_port()
    async with Stolik(tmp_path, metrics_port=port, **UNHURRIED) as stolik:
        await stolik.start()
        async with duel_at(stolik.url, guests()) as duel:
            during = await metrics_when(port, lambda figures: figures["stolik_sockets"] == 2)
            await duel.play_out()
        after = await metrics_when(port, lambda figures: figures["stolik_sockets"] == 0)
        assert (await get(f"{stolik.url}metrics")).status == 404

    assert (during["stolik_tables playing"], during["stolik_move_seconds_count"]) == (1, 0)
    assert (after["stolik_tables playing"], after["stolik_move_seconds_count"]) == (0, duel.moves)
    assert after["stolik_move_seconds_sum"] > 0
    assert [line.partition(": ")[2] for line in stolik.log.splitlines()] == [
        f"Table {duel.table[:8]} opened: makao, private",
        f"Table {duel.table[:8]} dealt: people 2, computers 0",
        f"Table {duel.table[:8]} finished: moves {duel.moves}",
    ]


async def test_while_telegram_is_down_stolik_says_so_and_stays_in_service(tmp_path, telegram):
    port, ann = free_port(), telegram.user("Ann")
    group = telegram.group(ann)
    async with Stolik(tmp_path, telegram, metrics_port=port, **UNHURRIED) as stolik:
        await stolik.start()
        assert await stolik.process.stdout.readline() == (
            b"Add it to a group: https://t.me/stolik_bot?startgroup=added\n"
        )
        await telegram.until(lambda: telegram.is_polling and telegram.bot.descriptions)
        await health_becomes(stolik, status="ok", database="ok", telegram="ok")

        with telegram.fail(Fault.BAD_GATEWAY, method="getUpdates"):
            ann.say(ann.private, "This ends the poll that is waiting")
            assert (await health_becomes(stolik, status="degraded", telegram="not-receiving"))[0] == 200

        await health_becomes(stolik, telegram="ok")
        with telegram.fail(Fault.BAD_GATEWAY, method="sendMessage"):
            ann.command(group, "/kabu")
            await telegram.until(lambda: [call for call in telegram.refusals() if call.is_for(group.id)])
            with telegram.fail(Fault.BAD_GATEWAY, method="getMe"):
                assert (await health_becomes(stolik, status="degraded", telegram="not-sending"))[0] == 200
                stuck = await metrics_when(port, lambda figures: figures["stolik_outbox_age_seconds"] > 0)

        await group.shows(button="Join")
        await health_becomes(stolik, status="ok")
        await metrics_when(port, lambda figures: figures["stolik_outbox_depth"] == 0)
        credentials = users_of(telegram)
        async with duel_at(stolik.url, credentials) as duel:
            await duel.move()

    assert (stuck["stolik_outbox_depth"], stuck["stolik_tables lobby"]) == (1, 1)
    assert stuck["stolik_telegram_errors_total down"] >= 2
    assert stuck["stolik_telegram_errors_total flood"] == 0
    assert "opened: kabu, group" in stolik.log
    for secret in (telegram.token, duel.table, "auth_date", "Ann"):
        assert secret not in stolik.log


async def test_without_its_database_stolik_is_out_of_service_until_that_is_back(tmp_path, telegram):
    port = free_port()
    with run_postgres() as postgres:
        settings = {"database_url": postgres.new_database(), "pages_only": True, "metrics_port": port}
        async with Stolik(tmp_path, telegram, **settings) as stolik:
            await stolik.start()
            await health_becomes(stolik, status="ok", telegram="elsewhere")

            await asyncio.to_thread(postgres.crash)
            status, report = await health_becomes(stolik, status="failing")
            figures = await metrics_when(port)

            await asyncio.to_thread(postgres.start)
            assert (await health_becomes(stolik, status="ok"))[0] == 200

    assert status == 503
    assert re.fullmatch("[0-9a-f]{12}", report.pop("process"))
    assert report == {"status": "failing", "database": "unavailable", "telegram": "elsewhere"}
    assert "stolik_sockets" in figures
    assert "stolik_outbox_depth" not in figures


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells another process's limits")
async def test_a_plain_start_has_no_metrics_and_all_the_open_files_that_it_may(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    async with Stolik(tmp_path) as stolik:
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(1024, hard - 1), hard))
        try:
            await stolik.start()
        finally:
            resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))

        assert resource.prlimit(stolik.process.pid, resource.RLIMIT_NOFILE) == (hard, hard)
        assert (await health_becomes(stolik, status="ok", telegram="off"))[0] == 200

    assert "aiohttp" in stolik.log
    assert "prometheus" not in stolik.log


async def test_a_busy_port_for_metrics_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        status, _, errors = await run_beside(Stolik(tmp_path), metrics_port=other.getsockname()[1])

    assert status == 1
    assert "Change STOLIK_METRICS_PORT" in errors
