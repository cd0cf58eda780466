"""How many tables at a human pace one process carries before taps slow down."""

from bench.crowd import Figures
from bench.run import Run, set_up

MOST_P99_MS = 50
GROWTH = 1.1
FAILURES_TO_STOP = 2
"""Steps in a row. One alone may be a hiccup of the machine's."""


async def find_capacity(run: Run) -> Figures:
    """Add tables to the run's, step by step, and give the figures of the last step that was quick enough."""
    best, failures, wanted = {"tables": 0}, 0, run.tables
    async with set_up(run) as setup:
        crowd = setup.crowd
        while failures < FAILURES_TO_STOP:
            await crowd.seat_midway(setup.new_tables(wanted - len(crowd.tables)))
            figures = await crowd.measure(run.seconds, run.warm_up)
            print(
                f"  {wanted} tables: p99 {figures['p99_ms']} ms, {figures['server_cores']} cores", flush=True
            )
            if figures["p99_ms"] < MOST_P99_MS:
                best, failures = figures | {"tables": wanted}, 0
            else:
                failures += 1
            wanted = round(wanted * GROWTH)
    return best
