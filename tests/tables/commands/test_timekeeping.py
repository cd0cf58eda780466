"""Paces, and the computers that stand in for people who wander off."""

import pytest

from core.tables import deadlines
from core.tables.commands.attendance import ComeBack, Leave
from core.tables.commands.base import SYSTEM
from core.tables.commands.lobby import Join
from core.tables.commands.play import ComputerMove, Start
from core.tables.reasons import Reason
from core.tables.table import Pace, Stage
from core.tables.view import view_of
from tests.tables.sitting import KABU_TURN, at_position, dealt, every_game, in_lobby, refusal_of


@pytest.fixture
async def sitting(tables):
    return await at_position(tables, KABU_TURN)


async def until_turn_of(who, sitting):
    await sitting.wait(100, until=lambda table: sitting.awaited == who)
    assert sitting.awaited == who


async def round_with_a_absent(sitting):
    await until_turn_of("B", sitting)
    await sitting.play("B draw; B keep 2; C draw; C keep 2")


def time_left(sitting):
    return min(clock.ends for clock in view_of(sitting.table).countdowns) - sitting.clock.now()


@pytest.mark.parametrize(("pace", "seconds"), [(Pace.QUICK, 30), (Pace.NORMAL, 90), (Pace.SLOW, 86400)])
async def test_a_computer_makes_the_move_when_the_clock_ends(tables, pace, seconds):
    sitting = await at_position(tables, KABU_TURN, pace=pace)

    await sitting.wait(seconds - 1)
    assert await sitting.moves() == []
    await sitting.wait(1)
    assert await sitting.moves() == ["A draw"]


async def test_with_no_clock_a_turn_takes_as_long_as_it_takes(tables):
    sitting = await at_position(tables, KABU_TURN, pace=Pace.NO_CLOCK)

    await sitting.wait(deadlines.IDLE_LIFE - 1)
    await tables.wake(sitting.id)

    assert await sitting.moves() == []
    assert (sitting.table.stage, sitting.controls) == (Stage.PLAYING, "person person person")


async def test_one_clock_covers_a_whole_turn_and_the_next_turn_has_its_own(sitting):
    await sitting.wait(50)
    await sitting.play("A draw")
    assert time_left(sitting) == 40

    await sitting.play("A discard")
    assert time_left(sitting) == 90


async def test_moves_out_of_turn_do_not_wind_the_clock(sitting, clock):
    await sitting.play("A draw; A discard")
    ends = clock.now() + 90
    await sitting.wait(50)

    await sitting.play("B throw B1; C throw C1")

    assert deadlines.wake_at(sitting.table) == ends


async def test_after_one_timeout_the_seat_is_the_persons_again(sitting):
    await round_with_a_absent(sitting)

    assert (sitting.controls, sitting.awaited) == ("person person person", "A")
    assert time_left(sitting) == 90


async def test_after_two_timeouts_in_a_row_a_computer_keeps_the_seat_at_its_own_speed(sitting):
    await round_with_a_absent(sitting)
    await round_with_a_absent(sitting)
    assert sitting.controls == "stand-in person person"

    await sitting.wait(5)

    assert sitting.awaited == "B"


async def test_timeouts_that_are_not_in_a_row_cost_no_seat(sitting):
    await round_with_a_absent(sitting)
    await sitting.play("A draw; A keep 2")
    await round_with_a_absent(sitting)

    await round_with_a_absent(sitting)

    assert sitting.controls == "person person person"


async def test_coming_back_gives_the_same_hand_and_a_fresh_clock(sitting):
    state = sitting.table.state
    await sitting.wait(60)
    await sitting.do("A", Leave())
    assert await sitting.refusal("A", Join()) is Reason.ALREADY_STARTED

    await sitting.do("A", ComeBack())
    await sitting.wait(89)

    assert (sitting.table.state, sitting.controls) == (state, "person person person")


async def test_somebody_who_never_left_gains_no_time_by_coming_back(sitting):
    await sitting.wait(60)

    await sitting.do("A", ComeBack())

    assert time_left(sitting) == 30


async def test_a_move_takes_the_seat_back_and_both_kinds_of_move_are_counted(sitting):
    await sitting.wait(90)
    assert sitting.controls == "overdue person person"

    await sitting.play("A keep 1")

    player = sitting.table.players[0]
    assert (sitting.controls, player.own_moves, player.stand_in_moves) == ("person person person", 1, 1)


async def test_a_stand_in_does_not_move_for_somebody_who_came_back_while_it_thought(sitting, tables):
    await sitting.do("A", Leave())
    chosen = ComputerMove("draw", sitting.table.journal_length, seat=0)

    await sitting.do("A", ComeBack())

    assert await refusal_of(tables.act(sitting.id, SYSTEM, chosen)) is Reason.STALE


async def test_leaving_twice_changes_nothing(sitting, clock):
    left = await sitting.do("B", Leave())
    clock.advance(1)

    assert await sitting.do("B", Leave()) == left


async def test_only_somebody_with_a_seat_can_leave_or_come_back(sitting):
    assert await sitting.refusal("Z", Leave()) is Reason.NOT_SEATED
    assert await sitting.refusal("Z", ComeBack()) is Reason.NOT_SEATED


@every_game
async def test_clocks_start_at_the_deal_if_everybody_is_looking(tables, game):
    assert time_left(await dealt(tables, game)) == 90


@every_game
async def test_clocks_start_after_three_minutes_if_somebody_never_opens_the_table(tables, game):
    sitting = await in_lobby(tables, game)
    await sitting.open_page("A")
    await sitting.open_page("B")

    await sitting.do("A", Start())

    assert time_left(sitting) == 180 + 90


async def test_clocks_start_when_the_last_person_opens_the_table(tables):
    sitting = await in_lobby(tables, people="AB")
    await sitting.do("A", Start())
    await sitting.open_page("A")
    await sitting.close_page("A")
    await sitting.open_page("Z")
    await sitting.wait(40)
    assert time_left(sitting) == 140 + 90

    await sitting.open_page("B")

    assert time_left(sitting) == 90


async def test_clocks_do_not_wait_for_somebody_who_has_left_to_open_the_table(tables):
    sitting = await in_lobby(tables, people="AB", computers=1)
    await sitting.do("A", Start())
    await sitting.open_page("A")

    await sitting.do("B", Leave())

    assert deadlines.clock_ends(sitting.table, sitting.table.players[0]) == sitting.clock.now() + 90


async def test_somebody_is_looking_until_their_last_page_closes(sitting, clock):
    await sitting.open_page("B")
    await sitting.open_page("B")
    await sitting.close_page("B")
    await sitting.play("A draw")
    assert sitting.table.players[1].watching

    await sitting.close_page("B")

    player = sitting.table.players[1]
    assert (player.watching, player.looked_away_at, player.seen) == (False, clock.now(), 2)
