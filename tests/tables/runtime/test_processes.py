"""Several services on one PostgreSQL database, each with connections of its own as a process has."""

import asyncio
from random import Random
from unittest.mock import patch

import pytest

from core.storage.database import StorageUnavailable, open_database
from core.storage.queries import tables as rows
from core.tables import deadlines
from core.tables.commands.attendance import Leave, PauseGame, ResumeGame
from core.tables.commands.base import SYSTEM
from core.tables.commands.lobby import Join, Remove
from core.tables.commands.play import ComputerMove, Start
from core.tables.reasons import Reason
from core.tables.runtime.maintenance import DEAD_AFTER, Maintenance
from core.tables.runtime.sweeper import CLAIMED_FOR, HEAD_START, Sweeper
from core.tables.service import Tables
from tests.clock import FakeClock
from tests.postgres import eventually, hang_up_on, on_postgres
from tests.tables.faults import failing_reads, keep_up, until_changed
from tests.tables.sitting import KABU_TURN, Sitting, at_position, dealt, in_lobby, person, refusal_of

pytestmark = on_postgres


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
async def other_database(database_url, database):
    async with open_database(database_url) as other:
        await eventually(lambda: other.is_listening)
        yield other


@pytest.fixture
def other(other_database, clock):
    return Tables(other_database, clock, Random(1))


async def watchers(sitting, database):
    table = await sitting.on_new_service(database).look()
    return "".join(player.name for player in table.players if player.watching)


async def test_a_page_hears_of_a_move_made_through_another_process(tables, other):
    here = await at_position(tables, KABU_TURN)
    there = Sitting(other, here.table)

    async with until_changed(there):
        await here.play("A draw")

    assert there.table == here.table
    async with other.watch(here.id) as subscription:
        assert [entry.record for entry in subscription.recent] == ["", "A draw\n"]


async def test_a_persons_list_hears_of_their_tables_in_another_process_and_of_no_others(
    tables, other, other_database
):
    heard, told = {}, []
    other_database.change_listeners.append(lambda versions: heard.update(versions or {}))

    async def tellings(table):
        told.clear()
        await eventually(lambda: heard.get(table.id) == table.version)
        await other.reconcile()
        return len(told)

    old = await in_lobby(tables, people="AB")
    await tellings(old.table)
    async with other.watch_person(person("B").id, lambda: told.append(True)):
        new = await in_lobby(tables, people="A")
        assert await tellings(new.table) == 0
        assert await tellings(await new.do("B", Join())) == 1
        assert await tellings(await new.do("A", Start())) == 1
        assert await tellings(await old.do("A", Remove(1, "B"))) == 1
        assert await tellings(await old.do("C", Join())) == 0


async def test_a_persons_list_is_told_after_changes_may_have_been_missed(other, other_database, database_url):
    heard, told = [], []
    await other.reconcile()
    other_database.change_listeners.append(heard.append)

    async with other.watch_person(person("A").id, lambda: told.append(True)):
        assert hang_up_on(database_url, "stolik changes")
        await eventually(lambda: None in heard)
        with failing_reads(other_database), pytest.raises(StorageUnavailable):
            await other.reconcile()
        await other.reconcile()

    assert told == [True]


@pytest.mark.parametrize("error", [-7200, 7200], ids=["behind", "ahead"])
async def test_a_process_whose_machine_has_the_wrong_time_costs_no_clock_anything(
    tables, database, other_database, clock, error
):
    await tables.heartbeat.beat()
    here = await at_position(tables, KABU_TURN)
    clock.step(error)
    there = Sitting(Tables(other_database, clock, Random(1)), here.table)
    await there.tables.heartbeat.beat()

    await there.play("A draw; A discard")
    await here.do("C", Leave())
    await keep_up(database, tables, seconds=1)

    assert tables.clock.now() == there.tables.clock.now()
    assert deadlines.clock_ends(await here.look(), here.table.players[1]) == tables.clock.now() + 89


async def test_moves_that_share_a_commit_share_a_notification(tables, other_database):
    sittings = [await at_position(tables, KABU_TURN) for _ in range(5)]
    heard = []
    other_database.change_listeners.append(heard.append)

    await asyncio.gather(*(sitting.play("A draw") for sitting in sittings))

    await eventually(lambda: {sitting.id: sitting.table.version for sitting in sittings} in heard)


async def test_more_changes_than_one_notification_holds_are_all_told(database, other_database):
    versions, heard = {f"{number:024}": 2**31 - 1 for number in range(1000)}, {}
    other_database.change_listeners.append(lambda versions: heard.update(versions or {}))

    await database.write(database._channel.publish, versions)

    await eventually(lambda: heard == versions)


async def test_a_page_catches_up_with_what_it_missed_while_nobody_listened(
    tables, database, database_url, other
):
    here = await at_position(tables, KABU_TURN)
    there = Sitting(other, here.table)

    async with until_changed(there):
        with patch.object(database._writer, "publish"):
            await here.play("A draw; A discard")
        assert hang_up_on(database_url, "stolik changes")

    assert there.table == here.table


async def test_processes_that_write_the_same_tables_at_once_lose_nothing(tables, other, database):
    sittings = [await in_lobby(tables, people="A", chat=None) for _ in range(10)]
    twins = [Sitting(other, sitting.table) for sitting in reversed(sittings)]
    await asyncio.gather(*(twin.look() for twin in twins))

    await asyncio.gather(
        *(each.do("B", Join()) for each in sittings), *(each.do("C", Join()) for each in twins)
    )

    assert [await database.read(rows.version_of, each.id) for each in sittings] == [3] * 10


async def test_each_deadline_falls_to_one_process(tables, database, other, other_database, clock):
    table_ids = [(await in_lobby(tables, people="A")).id for _ in range(8)]
    clock.advance(deadlines.LOBBY_LIFE + HEAD_START)

    with patch.object(Tables, "wake"):
        mine, theirs = await asyncio.gather(
            Sweeper(tables, database).sweep(), Sweeper(other, other_database).sweep()
        )

    assert sorted(mine + theirs) == sorted(table_ids)


async def test_a_deadline_goes_first_to_the_players_process_and_to_another_if_that_fails(
    tables, database, other, other_database, clock
):
    sitting = await in_lobby(tables, people="A")
    clock.advance(deadlines.LOBBY_LIFE)
    elsewhere = Sweeper(other, other_database)

    with patch.object(Tables, "wake"):
        assert await elsewhere.sweep() == []
        async with tables.watch(sitting.id):
            assert await Sweeper(tables, database).sweep() == [sitting.id]
        clock.advance(HEAD_START)
        assert await elsewhere.sweep() == []
        clock.advance(CLAIMED_FOR)
        assert await elsewhere.sweep() == [sitting.id]


async def test_a_computer_does_not_move_before_its_time_for_a_second_process(tables):
    sitting = await dealt(tables, people="A", computers=1)

    assert await refusal_of(tables.act(sitting.id, SYSTEM, ComputerMove("peek 1 2", 1, 1))) is Reason.STALE


async def test_a_process_that_starts_beside_another_resets_nothing(tables, database, other, other_database):
    sitting = await dealt(tables)
    await keep_up(database, tables, seconds=2 * DEAD_AFTER)

    await keep_up(other_database, other, seconds=1)

    assert await other.get(sitting.id) == sitting.table


async def test_a_dead_process_loses_its_pages_and_no_clock_stops(tables, database, other, other_database):
    await tables.heartbeat.beat()
    here = await dealt(tables)
    await Sitting(other, here.table).open_page("B")

    await keep_up(other_database, other, seconds=DEAD_AFTER)
    assert await watchers(here, database) == "ABC"
    await keep_up(other_database, other, seconds=1)

    assert await watchers(here, database) == "B"
    assert deadlines.wake_at(await other.get(here.id)) == deadlines.wake_at(here.table)


async def test_a_process_that_was_taken_for_dead_gets_its_pages_back(tables, database, other, other_database):
    await tables.heartbeat.beat()
    here = await dealt(tables)
    async with until_changed(here):
        await keep_up(other_database, other, seconds=DEAD_AFTER + 1)
    assert await watchers(here, database) == ""

    await keep_up(database, tables, seconds=1)

    assert await watchers(here, database) == "ABC"


async def test_a_process_that_signs_off_loses_its_pages_at_once(tables, database, other, other_database):
    await tables.heartbeat.beat()
    here = await dealt(tables)

    await Maintenance(tables, database).leave()
    await keep_up(other_database, other, seconds=1)

    assert await watchers(here, database) == ""


async def test_an_outage_is_given_back_once_and_kills_nobody(tables, database, other, other_database, clock):
    await tables.heartbeat.beat()
    await other.heartbeat.beat()
    here = await dealt(tables)
    clock.advance(600)

    await keep_up(other_database, other, seconds=0)
    await Maintenance(other, other_database).tidy()
    await tables.wake(here.id)

    assert deadlines.wake_at(await here.look()) == clock.now() + 90
    assert await watchers(here, database) == "ABC"


@pytest.fixture
async def here_and_deaf(tables, database):
    """A table, and the same in a service that has it cached and is told of no change."""
    here = await at_position(tables, KABU_TURN)
    there = here.on_new_service(database)
    database.change_listeners.clear()
    await there.look()
    return here, there


async def test_an_outdated_cache_refuses_nothing(here_and_deaf):
    here, there = here_and_deaf
    await here.play("A draw; A discard")

    await there.do("B", here.move("draw"))

    assert await there.moves() == ["A draw", "A discard", "B draw"]


async def test_an_outdated_cache_does_not_pass_a_command_over_as_done_already(here_and_deaf, database):
    here, there = here_and_deaf
    await here.do("A", PauseGame())

    await there.do("A", ResumeGame())

    assert (await here.on_new_service(database).look()).pause is None
