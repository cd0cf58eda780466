"""Printing runs as rows of a table, and their medians and ratios."""

import statistics
from collections.abc import Iterable

from bench.crowd import Figures

_COLUMNS = {
    "moves_per_s": "moves/s",
    "server_cpu_ms_per_move": "CPU ms",
    "p50_ms": "p50 ms",
    "p99_ms": "p99 ms",
    "bytes_per_update_per_seat": "bytes",
    "client_cores": "client",
}


def print_heading() -> None:
    print(f"{'':<18}{''.join(f'{title:>10}' for title in _COLUMNS.values())}", flush=True)


def print_row(name: str, runs: list[Figures]) -> None:
    medians = "".join(f"{median(runs, column):>10g}" for column in _COLUMNS if column in runs[0])
    extremes = f"   moves/s {spread(run['moves_per_s'] for run in runs)}" if len(runs) > 1 else ""
    print(f"{name:<18}{medians}{extremes}", flush=True)


def median(runs: list[Figures], figure: str) -> float:
    return float(statistics.median(run[figure] for run in runs))


def spread(figures: Iterable[float]) -> str:
    ordered = sorted(figures)
    return f"{ordered[0]:g} to {ordered[-1]:g}"


def ratio(rounds: dict[str, list[Figures]], one: str, other: str, figure: str) -> float | None:
    """The median of each round's own ratio, or `None` if the other has no such figure."""
    if other not in rounds or not all(run[figure] for run in rounds[other]):
        return None
    ratios = [round(a[figure] / b[figure], 2) for a, b in zip(rounds[one], rounds[other], strict=True)]
    print(f"  {figure}, {one} over {other}: {statistics.median(ratios):g} ({spread(ratios)})", flush=True)
    return float(statistics.median(ratios))


def print_figures(name: str, runs: list[Figures], *figures: str) -> None:
    """Print figures that have no column, each as its median and its spread."""
    for figure in figures:
        extremes = f" ({spread(run[figure] for run in runs)})" if len(runs) > 1 else ""
        print(f"  {figure}, {name}: {median(runs, figure):g}{extremes}", flush=True)
