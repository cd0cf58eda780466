"""The long run: `python -m tests.faults --help`."""

import argparse
import asyncio
import secrets
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

from tests.faults import faults
from tests.faults.audit import audit
from tests.faults.inside import SABOTAGE
from tests.faults.trial import open_trial
from tests.postgres import run_postgres

DATABASES = {"sqlite": faults.ON_SQLITE, "postgresql": faults.ON_POSTGRESQL}
SECONDS_PROMISED = {"exit after SIGTERM": 5, "take-over after a kill": 10, "take-over after a freeze": 10}


def read_options():
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description="Play on through faults.")
    parser.add_argument("--database", choices=DATABASES, help="both, if left out")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--others", type=int, default=5, help="how often each other fault strikes")
    parser.add_argument("--tables", type=int, default=12, help="how many play at once")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="of the faults' order")
    parser.add_argument("--sabotage", choices=SABOTAGE, nargs="+", default=(), help="to see the run fail")
    return parser.parse_args()


async def try_out(database, postgres, folder, options):
    async with open_trial(folder, postgres, options.seed, options.sabotage) as trial:
        plan = [faults.kill] * options.kills + list(DATABASES[database]) * options.others
        trial.random.shuffle(plan)
        await trial.run(plan, options.tables)
        problems = audit(trial)

    for name, count in sorted(trial.tally.items()):
        print(f"  {name}: {count}")
    for name, seconds in trial.timings.items():
        median, longest = statistics.median(seconds), max(seconds)
        print(f"  {name}: {median:.1f} s median, {longest:.1f} s longest of {len(seconds)}")
        if longest > SECONDS_PROMISED[name]:
            problems.append(f"{name} took longer than {SECONDS_PROMISED[name]} s")
    return problems


def main():
    options, has_failed = read_options(), False
    for database in [options.database] if options.database else DATABASES:
        folder, began = Path(tempfile.mkdtemp(prefix="stolik-faults-")), time.monotonic()
        print(f"{database}, seed {options.seed}; the logs are kept in {folder} if it fails", flush=True)
        with run_postgres() if database == "postgresql" else nullcontext() as postgres:
            problems = asyncio.run(try_out(database, postgres, folder, options))
        for problem in problems:
            print(f"  BROKEN: {problem}")
        print(f"  {len(problems)} broken promises in {time.monotonic() - began:.0f} s", flush=True)
        if not problems:
            shutil.rmtree(folder)
        has_failed |= bool(problems)
    return has_failed


if __name__ == "__main__":
    sys.exit(main())
