"""A lobby waits only so long for its host."""

import pytest

from core.tables import deadlines
from core.tables.commands import timekeeping
from core.tables.commands.attendance import Leave
from core.tables.commands.lobby import AddComputer, Join
from core.tables.commands.play import Start
from core.tables.reasons import Reason
from core.tables.table import Pace, Stage
from tests.tables.sitting import in_lobby


async def assert_waits(sitting, guest, seconds):
    await sitting.wait(seconds - 1)
    assert await sitting.refusal(guest, Start()) is Reason.START_LATER
    await sitting.wait(1)
    assert (await sitting.do(guest, Start())).stage is Stage.PLAYING


@pytest.mark.parametrize(("pace", "longest_wait"), [(Pace.NORMAL, 300), (Pace.SLOW, 3600)])
async def test_a_guest_starts_once_the_wait_is_over_and_the_host_is_dealt_in(tables, pace, longest_wait):
    sitting = await in_lobby(tables, pace=pace)

    await assert_waits(sitting, "B", longest_wait)

    assert sitting.table.names == ("A", "B", "C")
    assert deadlines.anybody_starts_at(sitting.table) is None


async def test_starting_takes_a_seat_and_the_rest_stays_the_hosts(tables):
    sitting = await in_lobby(tables)
    await sitting.wait(300)

    assert await sitting.refusal("Z", Start()) is Reason.HOST_ONLY
    assert await sitting.refusal("B", AddComputer()) is Reason.HOST_ONLY


async def test_the_wait_begins_with_the_first_guest_and_later_ones_do_not_prolong_it(tables):
    sitting = await in_lobby(tables, people="A", chat=None)
    await sitting.wait(600)
    await sitting.do("B", Join())
    await sitting.wait(200)
    await sitting.do("C", Join())
    await sitting.open_page("B")

    await assert_waits(sitting, "B", 100)


async def look(sitting):
    await sitting.open_page("A")
    assert await sitting.refusal("C", Start()) is Reason.HOST_ONLY
    await sitting.close_page("A")


@pytest.mark.parametrize("waited", [200, 400])
@pytest.mark.parametrize(
    "stir",
    [look, lambda sitting: sitting.do("A", AddComputer()), lambda sitting: sitting.do("A", Leave())],
    ids=["a look", "a change", "a new host"],
)
async def test_the_wait_begins_anew_after(tables, stir, waited):
    sitting = await in_lobby(tables)
    await sitting.wait(waited)

    await stir(sitting)

    await assert_waits(sitting, "C", 300)


async def test_a_late_guest_may_start_before_the_lobby_closes(tables):
    sitting = await in_lobby(tables, people="A")
    await sitting.wait(27 * 60)
    await sitting.do("B", Join())

    await assert_waits(sitting, "B", 60)


async def test_time_in_which_nobody_could_play_is_not_held_against_the_host(tables):
    table = (await in_lobby(tables)).table

    assert deadlines.anybody_starts_at(timekeeping.postpone(table, 360)) == tables.clock.now() + 660
