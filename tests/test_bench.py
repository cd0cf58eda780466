"""The benchmark runs, and says what is wrong with its options. No figure is judged here."""

import asyncio
import json
import subprocess
import sys
import time
from contextlib import closing
from math import inf
from pathlib import Path

import pytest

from bench import stats
from bench.builds import THIS_BUILD, find_build
from bench.computers import ComputerTable
from bench.groups import GroupTable, delays_at_the_limit
from bench.line import slow_line
from bench.run import Run, set_up
from core.games import GAMES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")

ROOT = Path(__file__).parent.parent


def bench(*arguments, folder=ROOT):
    command = [sys.executable, "-m", "bench", *arguments]
    return subprocess.run(command, cwd=folder, env={"PYTHONPATH": ROOT}, capture_output=True, text=True)


def test_real_games_end_in_a_line_of_json():
    done = bench("speed", "--rounds=1", "--seconds=4")

    assert done.returncode == 0, done.stderr
    figures = json.loads(done.stdout.splitlines()[-1])
    assert figures.pop("moves_per_s") > 0
    assert figures == {"vs_memory": None, "vs_flatfile": None}


async def test_a_group_plays_on_in_a_new_lobby_and_a_player_who_looks_away_is_notified():
    async with set_up(Run()) as setup:
        table = GroupTable(setup, 0)
        await setup.crowd.seat([table])
        while not setup.crowd.load.tally.games:
            await setup.crowd.wait(0.1)
        table.inattentive.append(table.players[0])
        while len(table.notifications) < 2:
            await setup.crowd.wait(0.1)

    first = table.notifications[0]
    assert first.due_at <= first.sent_at < inf


async def test_computers_play_beside_a_build_that_is_found_by_its_program():
    other = find_build(THIS_BUILD.program)
    assert other.players.__file__ == THIS_BUILD.players.__file__

    async with set_up(Run(build=other)) as setup:
        tables = [ComputerTable(setup, game, number) for number, game in enumerate(GAMES)]
        for table in tables:
            setup.crowd.start(table.play())
        await setup.crowd.seat_midway(setup.new_tables(2))
        while not (setup.crowd.load.tally.latencies and all(table.computers_moves for table in tables)):
            await setup.crowd.wait(0.1)


async def test_every_view_of_the_part_stats_can_be_timed(tmp_path):
    await stats.prepare(tmp_path / "games.sqlite3", 20)

    for view in stats.VIEWS:
        assert await stats.milliseconds(tmp_path / "games.sqlite3", view) > 0


def test_a_peer_in_this_folder_that_prints_no_figures_is_named(tmp_path):
    script = tmp_path / "run.sh"
    script.write_text("#!/bin/sh\necho hello\n")
    assert "no executable run.sh" in bench("--peer=.", folder=tmp_path).stderr
    script.chmod(0o755)

    done = bench("speed", "--peer=.", "--rounds=1", "--seconds=4", folder=tmp_path)

    assert done.stderr == f"{script} did not end with its figures as a line of JSON\n"


async def test_the_slow_line_holds_up_handshakes_and_its_connections_share_its_speed():
    async def answer(reader, writer):
        writer.write(await reader.readexactly(1) * 5000)
        writer.close()

    async def fetch(port):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(b"x")
        with closing(writer):
            return await reader.read()

    async with (
        await asyncio.start_server(answer, "127.0.0.1", 0) as server,
        slow_line(server.sockets[0].getsockname()[1], round_trip=0.1, bits_per_second=400_000) as line,
    ):
        began = time.monotonic()
        assert await asyncio.gather(fetch(line.port), fetch(line.port)) == [b"x" * 5000] * 2

    # Two round trips, and 10 kB at 50 kB a second. A busy machine can only make it longer.
    assert time.monotonic() - began > 0.39
    assert line.down.delivered == 10_000


def test_a_perfect_sender_is_late_only_with_what_exceeds_the_limit():
    assert delays_at_the_limit([0, 0, 0.25, 0.5, 0.5, 9], per_second=2) == [0, 0, 0.75, 0.5, 1.5, 0]


@pytest.mark.parametrize(
    "option", ["sped", "--rounds=0", "--seconds=nan", "--tables=1", "--other=nowhere", "--other=Makefile"]
)
def test_a_wrong_option_is_refused_before_any_run(option):
    done = bench(option)

    assert (done.returncode, done.stdout) == (2, "")
    assert "error: " in done.stderr
