"""Running the peer, boardgame.io, from a folder whose run.sh prints one line of JSON."""

import asyncio
import json
import os
from pathlib import Path

from bench.crowd import Figures
from bench.run import SEATS, Run


class PeerFailed(Exception):
    pass


async def measure_peer(folder: Path, run: Run, store: str) -> Figures:
    timing = {"WARMUP": f"{run.warm_up:g}", "THINK_MS": f"{1000 * run.think:g}"}
    process = await asyncio.create_subprocess_exec(
        folder / "run.sh",
        *(str(run.tables), f"{run.seconds:g}", store),
        env=os.environ | timing,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    output, errors = await process.communicate()
    if process.returncode:
        raise PeerFailed(f"{folder}/run.sh failed: {errors.decode()[-1000:]}")
    try:
        figures: Figures = json.loads(output.splitlines()[-1])
        grown = figures["rss_after_mb"] - figures["rss_before_mb"]
    except (LookupError, TypeError, ValueError):
        raise PeerFailed(f"{folder}/run.sh did not end with its figures as a line of JSON") from None
    return figures | {"kb_per_player": round(1048.6 * grown / (SEATS * run.tables), 1)}
