"""Deadlines that are rows, restarts, and time in which nobody could play."""

import pytest
from sqlalchemy import delete

from core.storage import schema
from core.storage.queries import tables as rows
from core.tables import deadlines
from core.tables.commands.attendance import PauseGame, ResumeGame
from core.tables.reasons import Reason
from core.tables.runtime.cache import IDLE_FOR
from core.tables.runtime.heartbeat import LONGEST_GAP
from core.tables.runtime.sweeper import SWEEP_EVERY
from core.tables.table import Closing
from tests.clock import FakeClock
from tests.postgres import on_both_databases
from tests.tables.faults import (
    failing_reads,
    failing_writes,
    keep_up,
    overwrite,
    restarted,
    started,
    sweeping,
    until_changed,
)
from tests.tables.sitting import (
    GROUP,
    KABU_TURN,
    at_position,
    dealt,
    every_game,
    in_lobby,
    refusal_of,
)

LATER_LINES = delete(schema.journal).where(schema.journal.c.number > 1)


@pytest.fixture
def clock():
    return FakeClock()


@on_both_databases
@every_game
async def test_a_restart_resumes_a_game_and_charges_nobody_for_the_time_down(tables, database, clock, game):
    sitting = await dealt(tables, game)
    clock.advance(60)

    again = await restarted(sitting, database, down=3600)

    assert again.table.state == sitting.table.state
    assert again.awaited == sitting.awaited
    assert await database.read(rows.deadlines, clock.now() + 29) == {}
    assert list(await database.read(rows.deadlines, clock.now() + 30)) == [sitting.id]


async def test_time_down_is_given_back_once_however_many_restarts_follow(tables, database, clock):
    sitting = await dealt(tables)
    clock.advance(60)
    again = await restarted(sitting, database, down=100)

    clock.advance(100)
    again = await started(again, database)

    assert deadlines.wake_at(await again.look()) == clock.now() + 30


async def test_a_restart_postpones_a_lobbys_end_and_a_games_own_timer(tables, database, clock):
    lobby = await in_lobby(tables, people="A")
    await at_position(tables, f"{KABU_TURN}; A kabu; B draw; B discard; C draw; C discard")
    clock.advance(1)

    again = await restarted(lobby, database, down=7200)

    due = map(deadlines.wake_at, await again.tables.directory.tables_in(GROUP.id))
    assert sorted(deadline - clock.now() for deadline in due) == [2, 1799]


async def test_time_down_within_a_pause_is_not_given_back_twice(tables, database, clock):
    sitting = await dealt(tables)
    clock.advance(60)
    await sitting.do("A", PauseGame())
    again = await restarted(sitting, database, down=3600)

    assert deadlines.wake_at(await again.do("A", ResumeGame())) == clock.now() + 30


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
        clock.advance(deadlines.LOBBY_LIFE)

    assert sitting.table.closing is Closing.NEVER_STARTED
    assert await database.read(rows.deadlines, clock.now() * 2) == {}


async def test_the_sweeper_outlasts_an_unreachable_database(tables, database, clock):
    sitting = await in_lobby(tables)
    clock.advance(deadlines.LOBBY_LIFE)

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
        await tables.reconcile()

    assert await sitting.moves() == ["A draw"]


@on_both_databases
async def test_time_without_a_database_is_given_back_before_any_deadline_is_acted_on(tables, database, clock):
    sitting = await dealt(tables)
    clock.advance(60)
    await tables.heartbeat.beat()

    with failing_writes(database):
        clock.advance(600)
        assert await refusal_of(tables.wake(sitting.id)) is Reason.TRY_AGAIN
    await tables.wake(sitting.id)

    assert deadlines.wake_at(await sitting.look()) == clock.now() + 30
    assert sitting.controls == "person person person"


async def test_an_outage_is_given_back_though_the_process_that_noted_it_died_at_once(tables, database, clock):
    sitting = await dealt(tables)
    clock.advance(60)
    await tables.heartbeat.beat()

    for _ in range(3):
        clock.advance(100)
        await sitting.on_new_service(database).tables.heartbeat.beat()
    again = await started(sitting, database)

    assert deadlines.wake_at(await again.look()) == clock.now() + 30


async def test_time_with_a_heartbeat_is_charged(tables, database, clock):
    sitting = await dealt(tables)

    await keep_up(database, tables, seconds=10 * LONGEST_GAP)

    assert deadlines.wake_at(await sitting.look()) == clock.now() + 90 - 10 * LONGEST_GAP


async def test_a_page_that_closed_while_the_database_was_away_is_noted_later(tables, database):
    sitting = await dealt(tables)
    with failing_writes(database):
        await sitting.close_page("A")
    assert sitting.table.players[0].watching

    await tables.reconcile()

    assert [player.watching for player in (await sitting.look()).players] == [False, True, True]


async def test_a_table_plays_on_from_where_a_restored_database_has_it(tables, database):
    sitting = await at_position(tables, KABU_TURN)
    backup = await database.read(rows.by_id, sitting.id)
    await sitting.play("A draw; A discard")
    await overwrite(database, sitting.id, **backup.columns())
    await database.write(lambda connection: connection.execute(LATER_LINES).close())

    assert await refusal_of(sitting.play("B draw")) is Reason.STALE
    await sitting.look()
    await sitting.play("A kabu")

    assert await sitting.moves() == ["A kabu"]


async def test_an_idle_table_leaves_memory_and_a_watched_one_stays(tables, database, clock):
    idle, watched = await dealt(tables), await dealt(tables)

    async with tables.watch(watched.id):
        clock.advance(IDLE_FOR - 1)
        recent = await in_lobby(tables)
        clock.advance(1)
        tables.drop_idle()
        with failing_reads(database):
            assert await tables.get(watched.id) == watched.table
            assert await tables.get(recent.id) == recent.table
            assert await refusal_of(tables.get(idle.id)) is Reason.TRY_AGAIN

    assert await tables.get(idle.id) == idle.table
