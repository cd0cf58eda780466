"""One run: start Stolik with a token, seat the tables, let them play, and read the figures."""

import asyncio
import gc
import os
import resource
import statistics
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import aiohttp

from bench.players import Load, Table, Tally
from tests.process import Stolik
from tests.telegram import run_telegram, sign_init_data

SEATS = 4
SEATING_AT_ONCE = 25
SAMPLES_OF_MEMORY = 10

Figures = dict[str, Any]


@dataclass(frozen=True)
class Run:
    """The settings of one run."""

    tables: int = 50
    seconds: float = 10
    warm_up: float = 3
    think: float = 0
    game: str = "makao"
    compress: bool = False
    database_url: str | None = None
    processes: int = 1


async def measure(run: Run) -> Figures:
    _allow_many_sockets()
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="stolik-bench-"))
        telegram = await stack.enter_async_context(run_telegram())
        settings: dict[str, object] = {"commands_per_second": 100_000, "compress": run.compress}
        if run.database_url:
            settings["database_url"] = run.database_url
        servers = [Stolik(folder, telegram, **settings) for _ in range(run.processes)]
        for server in servers:
            await (await stack.enter_async_context(server)).start()
        session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        load = Load(await stack.enter_async_context(session), run.game, run.think, run.compress)
        tables = [
            Table(load, servers[number % len(servers)].url, _sign_in(number, telegram.token), Random(number))
            for number in range(run.tables)
        ]
        figures = await _play(run, load, tables, [server.process.pid for server in servers])
        if complaints := "".join(server.log for server in servers if " ERROR " in server.log):
            raise RuntimeError(f"the server logged errors:\n{complaints[-3000:]}")
        return figures


def _sign_in(table: int, token: str) -> list[str]:
    numbers = range(table * SEATS + 1, (table + 1) * SEATS + 1)
    users = ({"id": number, "first_name": f"Player {number}", "language_code": "en"} for number in numbers)
    return [sign_init_data(user, token=token, auth_date=time.time()) for user in users]


async def _play(run: Run, load: Load, tables: list[Table], pids: Sequence[int]) -> Figures:
    idle = _memory_mb(pids)
    for first in range(0, len(tables), SEATING_AT_ONCE):
        await asyncio.gather(*(table.sit_down() for table in tables[first : first + SEATING_AT_ONCE]))

    def received() -> int:
        still_open = sum(player.bytes_received for table in tables for player in table.players)
        return still_open + load.tally.closed_sockets_bytes

    # The client's own collections would count as the server's delay.
    gc.freeze()
    playing = asyncio.gather(*(table.play() for table in tables))
    try:
        await _let_play(playing, run.warm_up)
        load.tally = tally = Tally()
        bytes_before, began, cpu_before = received(), time.perf_counter(), _cpu_seconds(pids)
        client_before, memory = time.process_time(), []
        for _ in range(SAMPLES_OF_MEMORY):
            await _let_play(playing, run.seconds / SAMPLES_OF_MEMORY)
            memory.append(_memory_mb(pids))
        elapsed, cpu = time.perf_counter() - began, _cpu_seconds(pids) - cpu_before
        percentiles, moves = statistics.quantiles(tally.latencies, n=100), len(tally.latencies)
        return {
            "moves_per_s": round(moves / elapsed),
            "server_cpu_ms_per_move": round(1000 * cpu / moves, 3),
            "p50_ms": round(1000 * percentiles[49], 1),
            "p99_ms": round(1000 * percentiles[98], 1),
            "bytes_per_update_per_seat": round(tally.update_bytes / tally.updates),
            "received_bytes_per_update": round((received() - bytes_before) / tally.updates),
            "rss_before_mb": idle,
            "rss_mb": memory,
            "kb_per_player": round(1000 * (max(memory) - idle) / (len(tables) * SEATS), 1),
            "moves": moves,
            "games": tally.games,
            "server_cores": round(cpu / elapsed, 2),
            "client_cores": round((time.process_time() - client_before) / elapsed, 2),
        }
    finally:
        playing.cancel()
        await asyncio.gather(playing, return_exceptions=True)
        gc.unfreeze()


async def _let_play(playing: asyncio.Future[Any], seconds: float) -> None:
    """Wait while the tables play. A refused move or a lost socket ends the run."""
    await asyncio.wait([playing], timeout=seconds)
    if playing.done():
        playing.result()


def _cpu_seconds(pids: Sequence[int]) -> float:
    """The processes' user and system time, over all their threads."""
    fields = [Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split() for pid in pids]
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


def _memory_mb(pids: Sequence[int]) -> float:
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in pids)
    return round(pages * resource.getpagesize() / 1e6, 1)


def _allow_many_sockets() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
