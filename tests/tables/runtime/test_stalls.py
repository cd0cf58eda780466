"""The host is told when deadlines go unmet, and not when that has another cause."""

import asyncio
from contextlib import suppress
from unittest.mock import patch

import pytest

from core.cli.serve.health import Health, Play
from core.storage.database import StorageUnavailable
from core.tables.commands.base import Change
from core.tables.commands.play import Tick
from core.tables.runtime.sweeper import STALLED_AFTER, WELL_AFTER, Sweeper
from core.tables.service import Tables
from tests.clock import FakeClock
from tests.postgres import on_both_databases
from tests.tables.faults import failing_writes, overwrite
from tests.tables.sitting import dealt


class Watch:
    """A process's sweeper and heartbeat, a second at a time."""

    def __init__(self, tables, database):
        self._tables, self._sweeper = tables, Sweeper(tables, database)
        self.report = Health("process", database, self._sweeper, None, has_token=False).report

    async def run(self, seconds):
        """Gives whether play was ever said to have stalled."""
        clock, reports = self._tables.clock.system, []
        for _ in range(seconds):
            clock.advance(1)
            with suppress(StorageUnavailable):
                await self._tables.heartbeat.beat()
                await self._sweeper.sweep()
            # Until each waking has ended, or rests on the clock.
            while len(self._sweeper._waking) > clock.sleepers:  # noqa: ASYNC110
                await asyncio.sleep(0.001)
            reports.append(self.report().play)
        return Play.STALLED in reports


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
async def sitting(tables, clock):
    """Its first clock runs out now."""
    sitting = await dealt(tables)
    clock.advance(90)
    return sitting


def idle_ticks(clock):
    return patch.object(Tick, "apply", lambda tick, table, context: Change(table))


def hanging_wakes(clock):
    wake = Tables.wake

    async def hang(tables, table_id):
        await clock.sleep(STALLED_AFTER + 5)
        return await wake(tables, table_id)

    return patch.object(Tables, "wake", hang)


@on_both_databases
@pytest.mark.parametrize("fault", [idle_ticks, hanging_wakes])
async def test_an_unmet_deadline_shows_in_health_and_once_in_the_log(
    tables, database, sitting, caplog, fault
):
    watch = Watch(tables, database)

    with fault(sitting.clock):
        assert not await watch.run(STALLED_AFTER - 1)
        assert await watch.run(5)
    assert watch.report().status == "degraded"
    await watch.run(5 + WELL_AFTER)

    assert watch.report().play is Play.OK
    stall, recovery = [line for line in caplog.messages if line.startswith("Play")]
    assert stall.startswith(f"Play has stalled: table {sitting.id} is 3")
    assert recovery == "Play goes on again"


async def test_an_outage_of_the_database_is_no_stall(tables, database, sitting):
    watch = Watch(tables, database)
    await tables.heartbeat.beat()

    with failing_writes(database):
        assert not await watch.run(2 * STALLED_AFTER)

    assert not await watch.run(5)
    assert (await sitting.look()).journal_length > 1


async def test_one_damaged_table_is_no_stall(database, sitting):
    await overwrite(database, sitting.id, snapshot="")

    assert not await Watch(sitting.on_new_service(database).tables, database).run(2 * STALLED_AFTER)


async def test_a_slow_database_shows_in_health(tables, database, monkeypatch):
    monkeypatch.setattr("core.storage.availability.SLOW_COMMIT", 0)

    await tables.heartbeat.beat()

    report = Watch(tables, database).report()
    assert (report.status, report.database) == ("degraded", "slow")
