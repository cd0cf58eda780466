"""Short runs of the harness, with every kind of fault once."""

import sys

import pytest

from core.games import GAMES
from tests.postgres import run_postgres

if sys.platform != "linux":
    pytest.skip("the harness fills a disk by a call that only Linux has", allow_module_level=True)

from tests.faults import faults
from tests.faults.audit import audit
from tests.faults.trial import open_trial


async def assert_promises_kept(folder, plan, postgres=None):
    async with open_trial(folder, postgres) as trial:
        await trial.run(plan, tables=len(GAMES))

        assert audit(trial) == []
        assert {party.game.name for party in trial.parties} == set(GAMES)


async def test_one_process_on_sqlite_loses_nothing(tmp_path):
    await assert_promises_kept(tmp_path, [faults.kill, faults.kill, *faults.ON_SQLITE])


async def test_three_processes_on_postgresql_lose_nothing(tmp_path):
    # A server of its own, since this one is made to crash.
    with run_postgres() as postgres:
        await assert_promises_kept(tmp_path, [faults.kill_the_leader, *faults.ON_POSTGRESQL], postgres)


async def test_the_harness_finds_lost_moves_and_a_clock_that_is_charged(tmp_path):
    async with open_trial(tmp_path, sabotage=["lose-moves", "charge-downtime"]) as trial:
        await trial.run([faults.kill_all], tables=1)

        problems = "\n".join(audit(trial))

    assert "moves confirmed, which are not the" in problems
    assert "time down was charged" in problems


async def test_the_harness_finds_a_lost_ending_without_waiting_for_its_result(tmp_path):
    async def nothing(trial):
        pass

    async with open_trial(tmp_path, sabotage=["lose-endings"]) as trial:
        await trial.run([nothing], tables=1)

        assert {problem.partition(": ")[2] for problem in audit(trial)} == {
            "it was shown as over, but is not stored so"
        }
