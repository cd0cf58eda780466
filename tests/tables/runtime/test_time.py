"""A system's clock that is set either way, long stops, and a disk that is slow."""

from unittest.mock import patch

import pytest

from core.storage.queries import tables as rows
from core.tables import deadlines
from core.tables.commands.attendance import HandOver, PauseGame, ResumeGame, Stop
from core.tables.commands.lobby import SetPace
from core.tables.reasons import Reason
from core.tables.runtime.heartbeat import TRUST_SYSTEM_CLOCK_AFTER
from core.tables.runtime.sweeper import Sweeper
from core.tables.table import Closing, Pace, Stage
from tests.clock import FakeClock
from tests.postgres import on_both_databases
from tests.tables.faults import keep_up, restarted, started, stay_up
from tests.tables.sitting import KABU_TURN, at_position, dealt, in_lobby

either_way = pytest.mark.parametrize("step", [-7200, 7200], ids=["back", "ahead"])


@pytest.fixture
def clock():
    return FakeClock()


async def time_left(sitting):
    return deadlines.wake_at(await sitting.look()) - sitting.tables.clock.now()


@either_way
async def test_setting_the_clock_moves_no_deadline_and_is_logged_once(tables, database, clock, caplog, step):
    sitting = await dealt(tables)
    await keep_up(database, tables, seconds=10)

    clock.step(step)
    await keep_up(database, tables, seconds=10)
    assert await time_left(sitting) == 70
    clock.step(-step)
    await keep_up(database, tables, seconds=69)
    assert await Sweeper(tables, database).sweep() == []
    await keep_up(database, tables, seconds=1)

    assert "overdue" in {player.control for player in (await tables.wake(sitting.id)).players}
    way = "ahead of" if step > 0 else "behind"
    assert [line for line in caplog.messages if "clock" in line] == [
        f"The system's clock is 7200 s {way} Stolik's own time. No game is affected"
    ]


@on_both_databases
@either_way
async def test_a_start_under_a_wrong_clock_and_one_after_it_is_put_right_cost_nothing(
    tables, database, clock, step
):
    sitting = await dealt(tables)
    await keep_up(database, tables, seconds=10)

    for each in (step, -step):
        clock.step(each)
        sitting = await started(sitting, database)
        await keep_up(database, sitting.tables, seconds=10)
    new = await dealt(sitting.tables, people="A", computers=1)

    assert await time_left(sitting) == 60
    assert await time_left(new) <= max(deadlines.THINKING)


async def test_a_clock_that_stays_ahead_is_followed_at_no_cost_to_a_table(tables, database, clock):
    sitting = await dealt(tables, pace=Pace.SLOW)
    clock.step(7200)

    await stay_up(database, tables, TRUST_SYSTEM_CLOCK_AFTER - 1)
    assert tables.clock.now() == clock.now() - 7200
    await keep_up(database, tables, seconds=1)

    assert tables.clock.now() == clock.now()
    assert await time_left(sitting) == deadlines.DAY - (TRUST_SYSTEM_CLOCK_AFTER - 1)


@on_both_databases
async def test_days_down_neither_close_a_paused_game_nor_let_a_guest_resume_it(tables, database):
    sitting = await dealt(tables)
    await sitting.do("A", PauseGame())

    again = await restarted(sitting, database, down=8 * deadlines.DAY)
    await again.tables.wake(again.id)

    assert deadlines.closes_at(await again.look()) == (
        again.clock.now() + deadlines.PAUSE_LIFE,
        Closing.ABANDONED,
    )
    assert await again.refusal("B", ResumeGame()) is Reason.RESUME_LATER


async def test_time_down_counts_neither_against_a_vote_nor_against_an_awaited_player(tables, database):
    sitting = await at_position(tables, KABU_TURN, pace=Pace.NO_CLOCK)
    await sitting.do("B", Stop())

    again = await restarted(sitting, database, down=30 * deadlines.DAY)

    assert (await again.tables.wake(again.id)).vote.ends == again.clock.now() + deadlines.DAY
    assert await again.refusal("B", HandOver(0)) is Reason.HAND_OVER_LATER


@on_both_databases
@pytest.mark.parametrize("down", [5, 365 * deadlines.DAY])
async def test_a_start_rewrites_no_idle_game_and_each_closes_in_its_time(tables, database, clock, down):
    sitting = await at_position(tables, KABU_TURN, pace=Pace.NO_CLOCK)
    await sitting.wait(deadlines.DAY)

    again = await restarted(sitting, database, down)

    assert again.table == sitting.table
    assert await Sweeper(again.tables, database).sweep() == []
    for seconds, stage in [(13 * deadlines.DAY - 1, Stage.PLAYING), (1, Stage.CLOSED)]:
        await stay_up(database, again.tables, seconds)
        for table_id in await database.read(rows.deadlines, clock.now()):
            await again.tables.wake(table_id)
        assert (await again.look()).stage is stage


@pytest.mark.parametrize("pace", [Pace.QUICK, Pace.NORMAL, Pace.NO_CLOCK])
async def test_a_change_of_pace_begins_a_lobbys_life_anew(tables, pace):
    sitting = await in_lobby(tables, people="A", pace=Pace.SLOW)
    await sitting.wait(3600)

    await sitting.do("A", SetPace(pace))
    await sitting.wait(deadlines.LOBBY_LIFE - 1)
    assert (await sitting.do("A", SetPace(pace))).stage is Stage.LOBBY
    await sitting.wait(1)

    assert sitting.table.closing is Closing.NEVER_STARTED


def slow_flushes(database, clock, seconds):
    write, commits = database.write, iter(range(50))

    async def flush(*arguments):
        assert next(commits, None) is not None, "commit follows commit, and no command is answered"
        answer = await write(*arguments)
        clock.advance(seconds)
        return answer

    return patch.object(database, "write", flush)


@pytest.mark.parametrize("seconds", [3.2, 9])
async def test_on_a_slow_disk_moves_are_made_and_the_clocks_go_on(tables, database, clock, seconds):
    sitting = await at_position(tables, KABU_TURN, pace=Pace.SLOW)

    with slow_flushes(database, clock, seconds):
        await tables.heartbeat.beat()
        await sitting.play("A draw; A discard")
        left = await time_left(sitting)
        await keep_up(database, tables, seconds=3)

    assert await sitting.moves() == ["A draw", "A discard"]
    assert await time_left(sitting) <= left - 3 * seconds


async def test_a_single_slow_flush_is_given_back(tables, database, clock):
    sitting = await dealt(tables)
    await tables.heartbeat.beat()

    with slow_flushes(database, clock, 9):
        await tables.heartbeat.beat()
    await keep_up(database, tables, seconds=1)

    assert await time_left(sitting) == 89
