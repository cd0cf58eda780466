"""The benchmark runs, and says what is wrong with its options. No figure is judged here."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from bench import stats

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")

ROOT = Path(__file__).parent.parent


def bench(*arguments, folder=ROOT):
    command = [sys.executable, "-m", "bench", *arguments]
    return subprocess.run(command, cwd=folder, env={"PYTHONPATH": ROOT}, capture_output=True, text=True)


def test_real_games_end_in_a_line_of_json():
    done = bench("speed", "--rounds=1", "--seconds=4")

    assert done.returncode == 0, done.stderr
    figures = json.loads(done.stdout.splitlines()[-1])
    assert figures.pop("moves_per_s") > 0
    assert figures == {"vs_memory": None, "vs_flatfile": None}


async def test_every_view_of_the_part_stats_can_be_timed(tmp_path):
    await stats.prepare(tmp_path / "games.sqlite3", 20)

    for view in stats.VIEWS:
        assert await stats.milliseconds(tmp_path / "games.sqlite3", view) > 0


def test_a_peer_in_this_folder_that_prints_no_figures_is_named(tmp_path):
    script = tmp_path / "run.sh"
    script.write_text("#!/bin/sh\necho hello\n")
    assert "no executable run.sh" in bench("--peer=.", folder=tmp_path).stderr
    script.chmod(0o755)

    done = bench("speed", "--peer=.", "--rounds=1", "--seconds=4", folder=tmp_path)

    assert done.stderr == f"{script} did not end with its figures as a line of JSON\n"


@pytest.mark.parametrize("option", ["sped", "--rounds=0", "--seconds=nan"])
def test_a_wrong_option_is_refused_before_any_run(option):
    done = bench(option)

    assert (done.returncode, done.stdout) == (2, "")
    assert "error: " in done.stderr
