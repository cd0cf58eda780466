"""The sweeper: deadlines that are rows, restarts, and tables that cannot be read."""

import asyncio
from contextlib import asynccontextmanager, suppress

import pytest
from sqlalchemy import update

from core.storage import heartbeat, schema
from core.storage import tables as rows
from core.tables import clocks, stored
from core.tables.attendance import PauseGame, ResumeGame
from core.tables.live import IDLE_FOR
from core.tables.reasons import Reason
from core.tables.sweeper import BEAT_EVERY, SWEEP_EVERY, Sweeper
from core.tables.table import Closing
from tests.clock import FakeClock
from tests.postgres import on_both_databases
from tests.tables.faults import failing_reads, failing_writes, overwrite
from tests.tables.sitting import (
    GROUP,
    KABU_TURN,
    at_position,
    dealt,
    every_game,
    in_lobby,
    refusal_of,
)

DAMAGE = {
    "cut short": {"snapshot": '{"id": "'},
    "not a table": {"snapshot": "[]"},
    "newer format": {"format": stored.FORMAT + 1},
}


@pytest.fixture
def clock():
    return FakeClock()


async def restarted(sitting, database, down):
    await Sweeper(sitting.tables, database).sweep()
    sitting.clock.advance(down)
    again = sitting.on_new_service(database)
    await Sweeper(again.tables, database).recover()
    await again.look()
    return again


@asynccontextmanager
async def sweeping(tables, database):
    task = asyncio.create_task(Sweeper(tables, database).run())
    try:
        yield
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


@asynccontextmanager
async def until_changed(sitting):
    changed = asyncio.Event()
    async with sitting.tables.watch(sitting.id, changed.set), asyncio.timeout(30):
        yield
        await changed.wait()
    await sitting.look()


@on_both_databases
@every_game
async def test_a_restart_resumes_a_game_and_charges_nobody_for_the_time_down(tables, database, clock, game):
    sitting = await dealt(tables, game)
    clock.advance(60)

    again = await restarted(sitting, database, down=3600)

    assert again.table.state == sitting.table.state
    assert again.awaited == sitting.awaited
    assert await database.read(rows.ids_due, clock.now() + 29) == []
    assert await database.read(rows.ids_due, clock.now() + 30) == [sitting.id]


async def test_time_down_is_given_back_once_however_many_restarts_follow(tables, database, clock):
    sitting = await dealt(tables)
    clock.advance(60)
    again = await restarted(sitting, database, down=100)

    clock.advance(100)
    await Sweeper(again.tables, database).recover()

    assert clocks.wake_at(await again.look()) == clock.now() + 30


async def test_a_restart_postpones_a_lobbys_end_and_a_games_own_timer(tables, database, clock):
    lobby = await in_lobby(tables)
    await at_position(tables, f"{KABU_TURN}; A kabu; B draw; B discard; C draw; C discard")
    clock.advance(1)

    again = await restarted(lobby, database, down=7200)

    deadlines = map(clocks.wake_at, await again.tables.archive.tables_in(GROUP.id))
    assert sorted(deadline - clock.now() for deadline in deadlines) == [2, 1799]


async def test_time_down_within_a_pause_is_not_given_back_twice(tables, database, clock):
    sitting = await dealt(tables)
    clock.advance(60)
    await sitting.do("A", PauseGame())
    again = await restarted(sitting, database, down=3600)

    assert clocks.wake_at(await again.do("A", ResumeGame())) == clock.now() + 30


async def test_after_a_restart_nobody_counts_as_looking(tables, database):
    sitting = await dealt(tables)
    assert all(player.watching for player in sitting.table.players)

    again = await restarted(sitting, database, down=1)

    assert not any(player.watching for player in again.table.players)


@on_both_databases
async def test_the_sweeper_acts_on_a_deadline_with_nobody_connected(tables, database, clock):
    sitting = await in_lobby(tables)

    async with sweeping(tables, database), until_changed(sitting):
        await clock.asleep()
        clock.advance(clocks.LOBBY_LIFE)

    assert sitting.table.closing is Closing.NEVER_STARTED
    assert await database.read(rows.ids_due, clock.now() * 2) == []


async def test_the_sweeper_outlasts_an_unreachable_database(tables, database, clock):
    sitting = await in_lobby(tables)
    clock.advance(clocks.LOBBY_LIFE)

    async with sweeping(tables, database), until_changed(sitting):
        with failing_reads(database):
            await clock.asleep()
        clock.advance(SWEEP_EVERY)

    assert sitting.table.closing is Closing.NEVER_STARTED


async def test_pages_hear_of_an_unanswered_commit_once_the_database_is_back(tables, database):
    sitting = await at_position(tables, KABU_TURN)

    async with until_changed(sitting):
        with failing_writes(database, committed=True), failing_reads(database):
            assert await refusal_of(sitting.play("A draw")) is Reason.TRY_AGAIN
        await Sweeper(tables, database).sweep()

    assert await sitting.moves() == ["A draw"]


async def test_the_heartbeat_is_written_every_few_seconds_and_not_at_every_sweep(tables, database, clock):
    sweeper, start, beats = Sweeper(tables, database), clock.now(), []

    for seconds in (0, BEAT_EVERY - 1, 1):
        clock.advance(seconds)
        await sweeper.sweep()
        beats.append(await database.read(heartbeat.last_beat) - start)

    assert beats == [0, 0, BEAT_EVERY]


@on_both_databases
@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
async def test_an_unreadable_snapshot_stops_its_table_alone(tables, database, clock, caplog, damage):
    broken, sound = await dealt(tables), await dealt(tables)
    await overwrite(database, broken.id, **damage)
    row = await database.read(rows.by_id, broken.id)

    sound = await restarted(sound, database, down=3600)
    async with sweeping(sound.tables, database), until_changed(sound):
        await clock.asleep(2)
        clock.advance(90)

    assert "overdue" in sound.controls
    assert await refusal_of(sound.tables.get(broken.id)) is Reason.NO_SUCH_TABLE
    assert [table.id for table in await sound.tables.archive.tables_in(GROUP.id)] == [sound.id]
    assert await database.read(rows.by_id, broken.id) == row
    assert f"Table {broken.id} cannot be opened" in caplog.text


async def test_an_unreadable_table_does_not_fill_the_log(tables, database, clock, caplog):
    broken = (await dealt(tables)).on_new_service(database)
    await overwrite(database, broken.id, snapshot="")
    clock.advance(90)

    async with sweeping(broken.tables, database):
        for _ in range(5):
            await clock.asleep(2)
            clock.advance(60)

    assert caplog.text.count("cannot be opened") == 1


async def test_a_damaged_journal_is_refused_like_a_damaged_snapshot(tables, database):
    sitting = await dealt(tables)
    await database.write(lambda connection: connection.execute(update(schema.journal).values(events="[")))

    assert await refusal_of(sitting.on_new_service(database).look()) is Reason.NO_SUCH_TABLE


async def test_an_idle_table_leaves_memory_and_a_watched_one_stays(tables, database, clock):
    idle, watched = await dealt(tables), await dealt(tables)

    async with tables.watch(watched.id, lambda: None):
        clock.advance(IDLE_FOR - 1)
        recent = await in_lobby(tables)
        clock.advance(1)
        tables.drop_idle()
        with failing_reads(database):
            assert await tables.get(watched.id) == watched.table
            assert await tables.get(recent.id) == recent.table
            assert await refusal_of(tables.get(idle.id)) is Reason.TRY_AGAIN

    assert await tables.get(idle.id) == idle.table
