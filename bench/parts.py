"""What is measured. Each part prints its runs, and gives its figures for the closing line."""

import statistics
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import engines
from bench.history import add_finished_games
from bench.peer import measure_peer
from bench.run import Figures, Run, measure
from tests.postgres import run_postgres

FINISHED_GAMES = 100_000
_COLUMNS = {
    "moves_per_s": "moves/s",
    "server_cpu_ms_per_move": "CPU ms",
    "p50_ms": "p50 ms",
    "p99_ms": "p99 ms",
    "bytes_per_update_per_seat": "bytes",
    "client_cores": "client",
}

Contender = Callable[[], Awaitable[Figures]]


@dataclass(frozen=True)
class Bench:
    """The benchmark, with a method for each part. Their docstrings are its help."""

    peer: Path | None
    rounds: int
    seconds: float

    async def speed(self) -> Figures:
        """50 tables as fast as they can go, against the peer."""
        run = Run(seconds=self.seconds)
        rounds = await self._alternate(_ours({"stolik": run}) | self._peers(run, "memory", "flatfile"))
        ratios = {
            f"vs_{store}": _ratio(rounds, "stolik", f"peer, {store}", "moves_per_s")
            for store in ("memory", "flatfile")
        }
        return ratios | {"moves_per_s": _median(rounds["stolik"], "moves_per_s")}

    async def pace(self) -> Figures:
        """2,000 tables with 2 s to think."""
        run = self._human_pace()
        rounds = await self._alternate(_ours({"stolik, 2 s": run}) | self._peers(run, "memory"), 1)
        return {name: rounds["stolik, 2 s"][0][name] for name in ("p99_ms", "kb_per_player")}

    async def headroom(self) -> Figures:
        """The same pace at 500, 1,000 and 1,500 tables."""
        runs = {f"{tables} tables": self._human_pace(tables) for tables in (500, 1000, 1500)}
        await self._alternate(_ours(runs), 1)
        return {}

    async def memory(self) -> Figures:
        """2,000 tables at that pace for ten minutes, with the server's memory at every minute."""
        figures = await measure(self._human_pace(minutes=10))
        _print_row("stolik, 2 s", [figures])
        return {f"long_{name}": figures[name] for name in ("p99_ms", "kb_per_player", "rss_mb", "games")}

    async def scale(self) -> Figures:
        """The CPU for a move with 500 tables, and with 100,000 finished games stored."""
        run, cpu = Run(seconds=self.seconds), "server_cpu_ms_per_move"
        with TemporaryDirectory(prefix="stolik-bench-") as folder:
            file = Path(folder, "history.sqlite3")
            with_history = replace(run, database_url=f"sqlite:///{file}")
            await measure(replace(with_history, tables=5))
            add_finished_games(file, FINISHED_GAMES)
            runs = {
                "50 tables": run,
                "500 tables": replace(run, tables=500, warm_up=15),
                "with history": with_history,
            }
            rounds = await self._alternate(_ours(runs))
        return {
            "cpu_500_over_50": _ratio(rounds, "500 tables", "50 tables", cpu),
            "cpu_history_over_empty": _ratio(rounds, "with history", "50 tables", cpu),
        }

    async def compression(self) -> Figures:
        """An update's bytes, and the same with its share of all else: sign-ins, lobbies and deals."""
        runs = {"plain": Run(seconds=self.seconds), "compressed": Run(seconds=self.seconds, compress=True)}
        rounds = await self._alternate(_ours(runs), 1)
        sizes = {"update": "bytes_per_update_per_seat", "all": "received_bytes_per_update"}
        return {f"{size}_bytes_{name}": rounds[name][0][sizes[size]] for name in runs for size in sizes}

    async def games(self) -> Figures:
        """Oszust and Kabu. Kabu's rules hold each discard for 1.5 s, so it needs more tables."""
        runs = {
            "oszust": Run(seconds=self.seconds, game="oszust"),
            "kabu": Run(seconds=self.seconds, game="kabu", tables=500, warm_up=6),
        }
        await self._alternate(_ours(runs), 1)
        return {}

    async def postgres(self) -> Figures:
        """One and two processes on PostgreSQL, with each table's players on one of them."""
        with run_postgres(durable=True) as server:

            async def on(processes: int) -> Figures:
                return await measure(
                    Run(seconds=self.seconds, database_url=server.new_database(), processes=processes)
                )

            await self._alternate({"PostgreSQL, 1": partial(on, 1), "PostgreSQL, 2": partial(on, 2)}, 1)
        return {}

    async def engine(self) -> Figures:
        """Random Makao with no server, against RLCard's UNO environment."""
        rounds: dict[str, list[Figures]] = {"makao": [], "uno": []}
        for _ in range(self.rounds):
            rounds["makao"].append({"moves_per_s": round(engines.makao_steps_a_second(self.seconds / 5))})
            rounds["uno"].append({"moves_per_s": round(engines.uno_steps_a_second(self.seconds / 5))})
        for name, runs in rounds.items():
            _print_row(name, runs)
        return {"engine_vs_rlcard": _ratio(rounds, "makao", "uno", "moves_per_s")}

    async def stats(self) -> Figures:
        """The CPU for Home, /stats and /top with 10,000 games behind them, over the same with 100."""
        # Imported late, as it brings aiogram, which the load client of the other parts is better without.
        from bench import stats

        figures: Figures = {}
        with TemporaryDirectory(prefix="stolik-bench-") as folder:
            files = {
                f"{games:,} games": Path(folder, f"{games}.sqlite3") for games in (stats.FEW, stats.MANY)
            }
            few, many = files
            await stats.prepare(files[few], stats.FEW)
            figures["first_count_s"] = round(await stats.prepare(files[many], stats.MANY), 2)
            for view in stats.VIEWS:
                rounds: dict[str, list[Figures]] = {name: [] for name in files}
                for _ in range(self.rounds):
                    for name, file in files.items():
                        rounds[name].append({"cpu_ms": await stats.milliseconds(file, view)})
                times = (f"{_median(runs, 'cpu_ms'):.1f} ms with {name}" for name, runs in rounds.items())
                print(f"{view:<18}{', '.join(times)}", flush=True)
                figures[f"{view}_many_over_few"] = _ratio(rounds, many, few, "cpu_ms")
        return figures

    def _human_pace(self, tables: int = 2000, minutes: int = 1) -> Run:
        """The minutes are those of the default `--seconds`, and scale with it."""
        return Run(tables=tables, seconds=6 * minutes * self.seconds, warm_up=15, think=2)

    def _peers(self, run: Run, *stores: str) -> dict[str, Contender]:
        if self.peer is None:
            return {}
        pace = f", {run.think:g} s" if run.think else ""
        return {f"peer, {store}{pace}": partial(measure_peer, self.peer, run, store) for store in stores}

    async def _alternate(self, contenders: dict[str, Contender], rounds: int = 0) -> dict[str, list[Figures]]:
        results: dict[str, list[Figures]] = {name: [] for name in contenders}
        for _ in range(rounds or self.rounds):
            for name, contender in contenders.items():
                results[name].append(await contender())
        for name, runs in results.items():
            _print_row(name, runs)
        return results


def _ours(runs: dict[str, Run]) -> dict[str, Contender]:
    return {name: partial(measure, run) for name, run in runs.items()}


def print_heading() -> None:
    print(f"{'':<18}{''.join(f'{title:>10}' for title in _COLUMNS.values())}", flush=True)


def _print_row(name: str, runs: list[Figures]) -> None:
    medians = "".join(f"{_median(runs, column):>10g}" for column in _COLUMNS if column in runs[0])
    spread = f"   moves/s {_spread(run['moves_per_s'] for run in runs)}" if len(runs) > 1 else ""
    print(f"{name:<18}{medians}{spread}", flush=True)


def _median(runs: list[Figures], figure: str) -> float:
    return float(statistics.median(run[figure] for run in runs))


def _spread(figures: Iterable[float]) -> str:
    ordered = sorted(figures)
    return f"{ordered[0]:g} to {ordered[-1]:g}"


def _ratio(rounds: dict[str, list[Figures]], one: str, other: str, figure: str) -> float | None:
    """The median of each round's own ratio, or `None` if the other did not run."""
    if other not in rounds:
        return None
    ratios = [round(a[figure] / b[figure], 2) for a, b in zip(rounds[one], rounds[other], strict=True)]
    print(f"  {figure}, {one} over {other}: {statistics.median(ratios):g} ({_spread(ratios)})", flush=True)
    return float(statistics.median(ratios))
