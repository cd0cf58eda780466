"""`python -m bench [PART...]`: measure, print a table, and end with one line of JSON. It needs Linux."""

import argparse
import json
from pathlib import Path

import uvloop

from bench.parts import Bench, print_heading
from bench.run import Figures

PARTS = ("speed", "pace", "headroom", "memory", "scale", "compression", "games", "postgres", "engine")


async def run_parts(bench: Bench, parts: list[str]) -> Figures:
    print_heading()
    figures: Figures = {}
    for part in parts:
        figures |= await getattr(bench, part)()
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m bench",
        description=__doc__,
        epilog="\n".join(f"{part:<12} {getattr(Bench, part).__doc__}" for part in PARTS),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "parts", nargs="*", default=["speed", "pace"], metavar="PART", help="default: speed pace"
    )
    parser.add_argument("--peer", type=Path, help="the folder with the peer's run.sh")
    parser.add_argument("--rounds", type=int, default=5, help="of alternating runs")
    parser.add_argument(
        "--seconds", type=float, default=10, help="of a short run; the long ones are multiples"
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()!r}: choose from {', '.join(PARTS)}")
    if options.peer and not (options.peer / "run.sh").exists():
        parser.error(f"{options.peer} holds no run.sh")
    if options.rounds < 1 or options.seconds < 1:
        parser.error("--rounds and --seconds must be at least 1")
    print(
        json.dumps(uvloop.run(run_parts(Bench(options.peer, options.rounds, options.seconds), options.parts)))
    )


if __name__ == "__main__":
    main()
