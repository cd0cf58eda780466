"""Pausing a game, and ending one with no result."""

import pytest

from core.engine.errors import Refused
from core.tables import deadlines
from core.tables.commands.attendance import ComeBack, Leave, PauseGame, ResumeGame, Stop
from core.tables.commands.play import Start
from core.tables.reasons import Reason
from core.tables.table import Closing, Stage
from core.tables.view import view_of
from tests.tables.sitting import KABU_TURN, at_position, dealt, in_lobby, person


@pytest.fixture
async def sitting(tables):
    return await at_position(tables, KABU_TURN)


def next_deadline_in(sitting):
    return deadlines.wake_at(sitting.table) - sitting.clock.now()


async def test_only_the_host_pauses(sitting):
    assert await sitting.refusal("B", PauseGame()) is Reason.HOST_ONLY

    await sitting.do("A", Leave())

    assert (await sitting.do("B", PauseGame())).pause.by_host


async def test_nobody_moves_in_a_pause(sitting):
    await sitting.do("A", PauseGame())

    assert view_of(sitting.table, person("A").id).offers == ()
    assert await sitting.refusal("A", sitting.move("draw")) is Reason.PAUSED


async def test_a_pause_stops_the_clock(sitting):
    await sitting.wait(60)
    await sitting.do("A", PauseGame())
    await sitting.wait(3600)
    await sitting.do("A", PauseGame())

    await sitting.do("A", ResumeGame())

    assert next_deadline_in(sitting) == 30


async def test_a_pause_stops_the_games_own_timer(tables):
    sitting = await at_position(tables, f"{KABU_TURN}; A kabu; B draw; B discard; C draw; C discard")
    await sitting.wait(1)
    await sitting.do("A", PauseGame())
    await sitting.wait(3600)

    await sitting.do("A", ResumeGame())

    assert next_deadline_in(sitting) == 2


@pytest.mark.parametrize(("paused_for", "minutes"), [(0, 10), (61, 9), (599, 1)])
async def test_another_player_is_told_how_long_until_they_may_resume(sitting, paused_for, minutes):
    await sitting.do("A", PauseGame())
    await sitting.wait(paused_for)

    with pytest.raises(Refused) as refusal:
        await sitting.do("B", ResumeGame())

    assert (refusal.value.reason, refusal.value.facts) == (Reason.RESUME_LATER, {"count": minutes})


async def test_after_ten_minutes_any_player_resumes(sitting):
    await sitting.do("A", PauseGame())
    await sitting.wait(600)

    assert await sitting.refusal("Z", ResumeGame()) is Reason.NOT_SEATED
    assert (await sitting.do("B", ResumeGame())).pause is None


async def test_the_stand_in_for_somebody_who_left_in_a_pause_moves_as_soon_as_it_ends(sitting):
    await sitting.do("A", PauseGame())
    await sitting.wait(deadlines.DAY)
    await sitting.do("A", Leave())

    await sitting.do("B", ResumeGame())

    assert next_deadline_in(sitting) == 0


async def test_somebody_who_came_back_in_a_pause_gets_one_turns_time_after_it(sitting):
    await sitting.do("A", Leave())
    await sitting.do("B", PauseGame())
    await sitting.wait(deadlines.DAY)
    assert (await sitting.do("A", ComeBack())).pause

    await sitting.do("A", ResumeGame())

    assert next_deadline_in(sitting) == 90


async def test_clocks_start_as_a_pause_ends_if_everybody_opened_the_table_in_it(tables):
    sitting = await in_lobby(tables, people="AB")
    await sitting.do("A", Start())
    await sitting.do("A", PauseGame())
    await sitting.wait(100)
    await sitting.open_page("A")
    await sitting.open_page("B")

    await sitting.do("A", ResumeGame())

    assert next_deadline_in(sitting) == 90


@pytest.mark.parametrize("command", [ComeBack(), ResumeGame()], ids=repr)
async def test_a_table_pauses_when_no_person_is_left_until_one_is_back(sitting, command):
    for who in "ABC":
        await sitting.do(who, Leave())
    await sitting.wait(60)
    assert await sitting.moves() == []

    await sitting.do("C", command)
    await sitting.wait(20)

    assert (sitting.controls, sitting.awaited) == ("stand-in stand-in person", "C")


async def test_computers_do_not_play_on_alone_when_the_only_person_has_wandered_off(tables):
    sitting = await dealt(tables, people="A", computers=2)

    await sitting.wait(3600)

    assert (sitting.controls, sitting.table.pause.by_host) == ("stand-in computer computer", False)


async def test_a_paused_table_closes_after_a_week_with_no_result(sitting):
    await sitting.do("A", PauseGame())

    await sitting.wait(7 * deadlines.DAY - 1)
    assert sitting.table.stage is Stage.PLAYING
    await sitting.wait(1)

    assert (sitting.table.closing, view_of(sitting.table).result) == (Closing.ABANDONED, None)
    assert deadlines.wake_at(sitting.table) is None
    assert await sitting.refusal("A", ResumeGame()) is Reason.CLOSED


async def test_a_view_offers_resume_to_a_guest_once_it_would_not_be_refused(sitting):
    await sitting.do("A", PauseGame())
    views = {who: view_of(sitting.table, person(who).id) for who in "ABZ"}
    assert [view.may_resume for view in views.values()] == [True, False, False]
    assert [view.resume_at for view in views.values()] == [None, sitting.clock.now() + 600, None]

    await sitting.wait(600)

    assert [view_of(sitting.table, person(who).id).may_resume for who in "ABZ"] == [True, True, False]


async def test_a_guest_takes_their_seat_back_in_the_hosts_pause_which_goes_on(sitting):
    await sitting.do("B", Leave())
    await sitting.do("A", PauseGame())
    away = view_of(sitting.table, person("B").id)

    back = view_of(await sitting.do("B", ComeBack()), person("B").id)

    assert (away.may_come_back, away.may_resume) == (True, False)
    assert (back.may_come_back, back.may_resume) == (False, False)
    assert (sitting.controls, sitting.table.pause.by_host) == ("person person person", True)


@pytest.mark.parametrize(("people", "needed"), [("A", 1), ("AB", 2), ("ABC", 2), ("ABCD", 3)])
async def test_ending_a_game_takes_most_of_its_people(tables, people, needed):
    sitting = await dealt(tables, people=people, computers=2)

    stages = [(await sitting.do(who, Stop())).stage for who in people[:needed]]

    assert stages == [Stage.PLAYING] * (needed - 1) + [Stage.CLOSED]
    assert sitting.table.closing is Closing.STOPPED


async def test_a_vote_counts_once_and_can_be_taken_back(sitting):
    await sitting.do("A", Stop())
    assert (await sitting.do("A", Stop())).votes_to_stop == (1, 2)

    await sitting.do("A", Stop(wanted=False))

    assert (await sitting.do("B", Stop())).stage is Stage.PLAYING


async def test_those_who_have_left_cannot_keep_a_game_going(sitting):
    await sitting.do("B", Leave())
    await sitting.do("C", Leave())

    assert (await sitting.do("A", Stop())).stage is Stage.CLOSED


async def test_somebody_who_has_left_cannot_end_the_game_of_those_who_stay(tables):
    sitting = await dealt(tables, people="AB")
    await sitting.do("B", Leave())

    assert (await sitting.do("B", Stop())).stage is Stage.PLAYING


@pytest.mark.parametrize("seated", [in_lobby, dealt])
async def test_an_admin_of_the_group_who_is_not_playing_ends_a_table_alone(tables, seated):
    sitting = await seated(tables)

    assert (await sitting.do("Z", Stop(), is_admin=True)).closing is Closing.STOPPED


async def test_an_admin_who_is_playing_has_one_vote_and_another_groups_admin_none(sitting):
    assert await sitting.refusal("Z", Stop()) is Reason.NOT_SEATED
    assert await sitting.refusal("Z", Stop(), is_admin=True, chat=-2002) is Reason.NOT_SEATED
    assert (await sitting.do("B", Stop(), is_admin=True)).stage is Stage.PLAYING
