"""`python -m bench [PART...]`: measure, print a table, and end with one line of JSON. It needs Linux."""

import argparse
import json
import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import uvloop

from bench.builds import THIS_BUILD, Build, NoBuild, find_build
from bench.crowd import Figures
from bench.parts import Bench
from bench.peer import PeerFailed
from bench.report import print_heading

PARTS = (
    "speed",
    "pace",
    "headroom",
    "capacity",
    "groups",
    "computers",
    "opening",
    "memory",
    "scale",
    "compression",
    "games",
    "postgres",
    "engine",
    "stats",
)
FEWEST_TABLES = 10


async def run_parts(bench: Bench, parts: list[str]) -> Figures:
    if bench.other:
        print(f"stolik is {THIS_BUILD}, and other is {bench.other}")
    print_heading()
    figures: Figures = {}
    for part in parts:
        figures |= await getattr(bench, part)()
    return figures


def read_build(program: str) -> Build:
    try:
        return find_build(Path(program))
    except NoBuild as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def missing_for_opening() -> str | None:
    from tests.browser.chromium import what_is_missing

    if not (shutil.which("caddy") and shutil.which("openssl")):
        return "the part opening needs Caddy and OpenSSL: apt-get install caddy openssl"
    return what_is_missing()


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m bench",
        description=__doc__,
        epilog="\n".join(f"{part:<12} {getattr(Bench, part).__doc__}" for part in PARTS),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "parts", nargs="*", default=["speed", "pace"], metavar="PART", help="default: speed pace"
    )
    parser.add_argument("--peer", type=lambda path: Path(path).resolve(), help="the folder with its run.sh")
    parser.add_argument(
        "--other",
        type=read_build,
        metavar="PROGRAM",
        help="another build's .venv/bin/stolik, to compare with",
    )
    parser.add_argument(
        "--rounds", type=int, help="how often the runs alternate (default: 5, or as a part says)"
    )
    parser.add_argument(
        "--tables", type=int, help="how many in groups and computers, and at first in capacity"
    )
    parser.add_argument(
        "--seconds", type=int, default=10, help="a short run's length; long ones are multiples (default: 10)"
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()!r}: choose from {', '.join(PARTS)}")
    if options.peer and not os.access(options.peer / "run.sh", os.X_OK):
        parser.error(f"{options.peer} holds no executable run.sh")
    if any(number is not None and number < 1 for number in (options.rounds, options.seconds)):
        parser.error("--rounds and --seconds must be at least 1")
    if options.tables is not None and options.tables < FEWEST_TABLES:
        parser.error(f"--tables must be at least {FEWEST_TABLES}")
    if "opening" in options.parts and (missing := missing_for_opening()):
        parser.error(missing)
    if "engine" in options.parts and not find_spec("rlcard"):
        parser.error("the part engine needs rlcard, which `make bench ARGS=engine` installs")
    return options


def main() -> None:
    options = read_options()
    bench = Bench(options.peer, options.other, options.rounds, options.seconds, options.tables)
    try:
        figures = uvloop.run(run_parts(bench, options.parts))
    except PeerFailed as failure:
        sys.exit(str(failure))
    except KeyboardInterrupt:
        sys.exit(130)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
