"""What is measured. Each part prints its runs, and gives its figures for the closing line."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import engines
from bench.builds import THIS_BUILD, Build
from bench.capacity import find_capacity
from bench.computers import decision_p99_ms, measure_beside_computers
from bench.crowd import Figures
from bench.groups import BOT_FIGURES, measure_groups, measure_without_bot
from bench.history import add_finished_games
from bench.peer import measure_peer
from bench.report import median, print_figures, print_row, ratio
from bench.run import Run, measure
from core.games import GAMES
from tests.postgres import run_postgres

ROUNDS = 5
FINISHED_GAMES = 100_000

Contender = Callable[[], Awaitable[Figures]]


@dataclass(frozen=True)
class Bench:
    """The benchmark, with a method for each part. Their docstrings are its help."""

    peer: Path | None
    other: Build | None
    rounds: int | None
    """`None` leaves it to each part."""
    seconds: float
    tables: int | None
    """The same."""

    async def speed(self) -> Figures:
        """50 tables as fast as they can go, against the peer and the other build."""
        run, stores = Run(seconds=self.seconds), ("memory", "flatfile")
        runs = {name: replace(run, build=build) for name, build in self._builds.items()}
        rounds = await self._alternate(_ours(runs) | self._peers(run, *stores))

        def figures_of(name: str, prefix: str = "") -> Figures:
            ratios = {
                f"{prefix}vs_{store}": ratio(rounds, name, f"peer, {store}", "moves_per_s")
                for store in stores
            }
            return ratios | {f"{prefix}moves_per_s": median(rounds[name], "moves_per_s")}

        figures = figures_of("stolik")
        if self.other:
            figures |= figures_of("other", "other_")
            figures["vs_other"] = ratio(rounds, "stolik", "other", "moves_per_s")
        return figures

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

    async def capacity(self) -> Figures:
        """The most tables at that pace with a p99 under 50 ms, against the other build. One round."""
        run = Run(tables=self.tables or 400, seconds=self.seconds / 2, warm_up=2, think=2)
        contenders = {
            name: partial(find_capacity, replace(run, build=build)) for name, build in self._builds.items()
        }
        rounds = await _take_turns(contenders, self.rounds or 1)
        for name, runs in rounds.items():
            print_figures(name, runs, "tables")
        return {
            "capacity": median(rounds["stolik"], "tables"),
            "capacity_vs_other": ratio(rounds, "stolik", "other", "tables"),
        }

    async def groups(self) -> Figures:
        """500 groups' tables at that pace with the bot at work: its CPU, and a notification's delay."""
        run = Run(tables=self.tables or 500, seconds=4 * self.seconds, warm_up=20, think=2)
        groups = await measure_groups(run)
        print_row("groups", [groups])
        alone = await measure_without_bot(run, groups["moves"] / run.seconds)
        print_row("no groups", [alone])
        cpu = "server_cpu_ms_per_move"
        figures = {name: groups[name] for name in BOT_FIGURES}
        figures["bot_cores"] = round(groups["server_cores"] * (1 - alone[cpu] / groups[cpu]), 2)
        figures["cpu_groups_over_none"] = round(groups[cpu] / alone[cpu], 2)
        for name, figure in figures.items():
            print(f"  {name}: {figure}", flush=True)
        return figures

    async def computers(self) -> Figures:
        """200 tables of people at that pace, alone and beside 200 of hard computers. Three rounds."""
        count = self.tables or 200
        run = Run(tables=count, seconds=self.seconds, warm_up=5, think=2)
        beside = partial(measure_beside_computers, run, count)
        rounds = await self._alternate(_ours({"alone": run}) | {"with computers": beside}, self.rounds or 3)
        print_figures("with computers", rounds["with computers"], "computers_moves_per_s", "server_cores")
        decisions = {game: await decision_p99_ms(game) for game in GAMES}
        print(f"  decision_p99_ms: {decisions}", flush=True)
        return {
            "p99_alone_ms": median(rounds["alone"], "p99_ms"),
            "p99_with_computers_ms": median(rounds["with computers"], "p99_ms"),
            "p99_with_computers_over_alone": ratio(rounds, "with computers", "alone", "p99_ms"),
            "decision_p99_ms": decisions,
        }

    async def opening(self) -> Figures:
        """From a link to one's cards on a slow phone and line, cold and warm, against the other build."""
        # Imported late, as the load client of the other parts is better without Playwright.
        from bench.opening import opener_of

        async with AsyncExitStack() as stack:
            contenders = {
                name: (await stack.enter_async_context(opener_of(build))).measure
                for name, build in self._builds.items()
            }
            rounds = await _take_turns(contenders, self.rounds or ROUNDS)
        for name, runs in rounds.items():
            print_figures(name, runs, *runs[0])
        figures: Figures = {}
        for cache in ("cold", "warm"):
            figures[f"{cache}_open_ms"] = median(rounds["stolik"], f"{cache}_ms")
            figures[f"{cache}_open_vs_other"] = ratio(rounds, "stolik", "other", f"{cache}_ms")
        return figures

    async def memory(self) -> Figures:
        """2,000 tables at that pace for ten minutes, with the server's memory at every minute."""
        figures = await measure(self._human_pace(minutes=10))
        print_row("stolik, 2 s", [figures])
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
            "cpu_500_over_50": ratio(rounds, "500 tables", "50 tables", cpu),
            "cpu_history_over_empty": ratio(rounds, "with history", "50 tables", cpu),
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
        for _ in range(self.rounds or ROUNDS):
            rounds["makao"].append({"moves_per_s": round(engines.makao_steps_a_second(self.seconds / 5))})
            rounds["uno"].append({"moves_per_s": round(engines.uno_steps_a_second(self.seconds / 5))})
        for name, runs in rounds.items():
            print_row(name, runs)
        return {"engine_vs_rlcard": ratio(rounds, "makao", "uno", "moves_per_s")}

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
                for _ in range(self.rounds or ROUNDS):
                    for name, file in files.items():
                        rounds[name].append({"cpu_ms": await stats.milliseconds(file, view)})
                times = (f"{median(runs, 'cpu_ms'):.1f} ms with {name}" for name, runs in rounds.items())
                print(f"{view:<18}{', '.join(times)}", flush=True)
                figures[f"{view}_many_over_few"] = ratio(rounds, many, few, "cpu_ms")
        return figures

    @property
    def _builds(self) -> dict[str, Build]:
        return {"stolik": THIS_BUILD} | ({"other": self.other} if self.other else {})

    def _human_pace(self, tables: int = 2000, minutes: int = 1) -> Run:
        """The minutes are those of the default `--seconds`, and scale with it."""
        return Run(tables=tables, seconds=6 * minutes * self.seconds, warm_up=15, think=2)

    def _peers(self, run: Run, *stores: str) -> dict[str, Contender]:
        if self.peer is None:
            return {}
        pace = f", {run.think:g} s" if run.think else ""
        return {f"peer, {store}{pace}": partial(measure_peer, self.peer, run, store) for store in stores}

    async def _alternate(self, contenders: dict[str, Contender], rounds: int = 0) -> dict[str, list[Figures]]:
        results = await _take_turns(contenders, rounds or self.rounds or ROUNDS)
        for name, runs in results.items():
            print_row(name, runs)
        return results


async def _take_turns(contenders: dict[str, Contender], rounds: int) -> dict[str, list[Figures]]:
    results: dict[str, list[Figures]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, contender in contenders.items():
            results[name].append(await contender())
    return results


def _ours(runs: dict[str, Run]) -> dict[str, Contender]:
    return {name: partial(measure, run) for name, run in runs.items()}
