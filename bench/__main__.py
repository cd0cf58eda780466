"""`python -m bench [PART...]`: measure, print a table, and end with one line of JSON. It needs Linux."""

import argparse
import json
import os
import sys
from importlib.util import find_spec
from pathlib import Path

import uvloop

from bench.parts import Bench, print_heading
from bench.peer import PeerFailed
from bench.run import Figures

PARTS = (
    "speed",
    "pace",
    "headroom",
    "memory",
    "scale",
    "compression",
    "games",
    "postgres",
    "engine",
    "stats",
)


async def run_parts(bench: Bench, parts: list[str]) -> Figures:
    print_heading()
    figures: Figures = {}
    for part in parts:
        figures |= await getattr(bench, part)()
    return figures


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
    parser.add_argument("--rounds", type=int, default=5, help="how often the runs alternate (default: 5)")
    parser.add_argument(
        "--seconds", type=int, default=10, help="a short run's length; long ones are multiples (default: 10)"
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()!r}: choose from {', '.join(PARTS)}")
    if options.peer and not os.access(options.peer / "run.sh", os.X_OK):
        parser.error(f"{options.peer} holds no executable run.sh")
    if options.rounds < 1 or options.seconds < 1:
        parser.error("--rounds and --seconds must be at least 1")
    if "engine" in options.parts and not find_spec("rlcard"):
        parser.error("the part engine needs rlcard, which `make bench ARGS=engine` installs")
    return options


def main() -> None:
    options = read_options()
    try:
        figures = uvloop.run(run_parts(Bench(options.peer, options.rounds, options.seconds), options.parts))
    except PeerFailed as failure:
        sys.exit(str(failure))
    except KeyboardInterrupt:
        sys.exit(130)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
