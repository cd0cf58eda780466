"""The tables that play on a run's servers, and the figures of a stretch of their play."""

import asyncio
import gc
import os
import resource
import statistics
import time
from collections.abc import Coroutine, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, Self

from bench.players import Load, Table

SEATING_AT_ONCE = 25
SAMPLES_OF_MEMORY = 10
MOVES_A_GAME = 60

Figures = dict[str, Any]


class Crowd:
    """Tables that play until the block ends. A refused move or a lost socket at any of them ends the run."""

    def __init__(self, load: Load, pids: Sequence[int]) -> None:
        self.load = load
        self.tables: list[Table] = []
        self._pids = pids
        self._idle_mb = self._memory_mb()
        self._random = Random(0)
        self._tasks: list[asyncio.Task[None]] = []
        self._ended: asyncio.Queue[asyncio.Task[None]] = asyncio.Queue()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        gc.unfreeze()

    def start(self, play: Coroutine[Any, Any, None]) -> None:
        """Run play that goes on for good."""
        self._tasks.append(asyncio.create_task(play))
        self._tasks[-1].add_done_callback(self._ended.put_nowait)

    async def seat(self, tables: Sequence[Table]) -> None:
        """Seat the tables, and then deal at all of them."""
        for first in range(0, len(tables), SEATING_AT_ONCE):
            await asyncio.gather(*(table.sit_down() for table in tables[first : first + SEATING_AT_ONCE]))
        for table in tables:
            self.start(table.play())
        self.tables += tables

    async def seat_midway(self, tables: Sequence[Table]) -> None:
        """Seat the tables, and hurry each to a random point of a game.

        At a human pace a game outlasts a short run, which would otherwise never pay for an end or a deal.
        """
        room = asyncio.Semaphore(SEATING_AT_ONCE)

        async def seat(table: Table, moves: int) -> None:
            async with room:
                table.load = replace(self.load, think=0, tally=self._new_tally())
                await table.sit_down()
                self.start(table.play())
                while len(table.load.tally.latencies) < moves:
                    await self.wait(0.02)
                table.load = self.load

        await asyncio.gather(*(seat(table, self._random.randrange(MOVES_A_GAME)) for table in tables))
        self.tables += tables

    async def wait(self, seconds: float) -> None:
        """Let the tables play."""
        try:
            ended = await asyncio.wait_for(self._ended.get(), seconds)
        except TimeoutError:
            return
        ended.result()

    async def measure(self, seconds: float, warm_up: float) -> Figures:
        """Let the tables play, and give the figures of the time after the warm-up."""
        # The client's own collections would count as the server's delay.
        gc.freeze()
        await self.wait(warm_up)
        self.load.tally = tally = self._new_tally()
        bytes_before, began, cpu_before = self._received(), time.perf_counter(), self._cpu_seconds()
        client_before, memory = time.process_time(), []
        for _ in range(SAMPLES_OF_MEMORY):
            await self.wait(seconds / SAMPLES_OF_MEMORY)
            memory.append(self._memory_mb())
        elapsed, cpu = time.perf_counter() - began, self._cpu_seconds() - cpu_before
        moves, players = len(tally.latencies), sum(len(table.players) for table in self.tables)
        return {
            "moves_per_s": round(moves / elapsed),
            "server_cpu_ms_per_move": round(1000 * cpu / moves, 3),
            "p50_ms": round(1000 * percentile(tally.latencies, 50), 1),
            "p99_ms": round(1000 * percentile(tally.latencies, 99), 1),
            "bytes_per_update_per_seat": round(tally.update_bytes / tally.updates),
            "received_bytes_per_update": round((self._received() - bytes_before) / tally.updates),
            "rss_before_mb": self._idle_mb,
            "rss_mb": memory,
            "kb_per_player": round(1000 * (max(memory) - self._idle_mb) / players, 1),
            "moves": moves,
            "games": tally.games,
            "server_cores": round(cpu / elapsed, 2),
            "client_cores": round((time.process_time() - client_before) / elapsed, 2),
        }

    def _new_tally(self) -> Any:
        """An empty tally of the load's own kind, which may be another build's."""
        return type(self.load.tally)()

    def _received(self) -> int:
        still_open = sum(player.bytes_received for table in self.tables for player in table.players)
        return still_open + self.load.tally.closed_sockets_bytes

    def _cpu_seconds(self) -> float:
        """The servers' user and system time, over all their threads."""
        fields = [Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split() for pid in self._pids]
        return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")

    def _memory_mb(self) -> float:
        pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in self._pids)
        return round(pages * resource.getpagesize() / 1e6, 1)


def percentile(samples: Sequence[float], percent: int) -> float:
    """The value that this share of the samples lies below. It is never beyond the largest of them."""
    return statistics.quantiles(samples, n=100, method="inclusive")[percent - 1]
