"""A table with no clock waits neither for one player nor for all of them for ever."""

import pytest

from core.engine.errors import Refused
from core.tables import deadlines
from core.tables.commands.attendance import ComeBack, HandOver, Leave, PauseGame, ResumeGame
from core.tables.commands.base import SYSTEM
from core.tables.commands.chat import Redraw
from core.tables.reasons import Reason
from core.tables.table import Closing, Pace, Stage
from core.tables.view import view_of
from tests.tables.sitting import KABU_TURN, at_position, dealt, person


@pytest.fixture
async def sitting(tables):
    return await at_position(tables, KABU_TURN, pace=Pace.NO_CLOCK)


def replaceable(sitting, who):
    return "".join(seat.name for seat in view_of(sitting.table, who and person(who).id).replaceable)


async def test_after_ten_minutes_another_player_hands_the_seat_to_a_computer(sitting):
    await sitting.wait(599)
    assert replaceable(sitting, "B") == ""
    await sitting.wait(1)
    assert [replaceable(sitting, who) for who in ("A", "B", "Z", None)] == ["", "A", "", "A"]

    await sitting.do("C", HandOver(0))
    await sitting.wait(20)

    assert (sitting.controls, sitting.awaited) == ("stand-in person person", "B")
    assert (await sitting.do("A", ComeBack())).host.name == "A"


async def test_somebody_who_asks_too_soon_is_told_how_long_is_left(sitting):
    await sitting.wait(61)

    with pytest.raises(Refused) as refusal:
        await sitting.do("B", HandOver(0))

    assert (refusal.value.reason, refusal.value.facts) == (Reason.HAND_OVER_LATER, {"count": 9})


@pytest.mark.parametrize(
    ("who", "seat", "reason"),
    [
        ("Z", 0, Reason.NOT_SEATED),
        ("C", 0, Reason.COME_BACK_FIRST),
        ("A", 0, Reason.STALE),
        ("A", 1, Reason.STALE),
        ("B", 9, Reason.STALE),
        ("B", -3, Reason.STALE),
    ],
)
async def test_only_a_player_hands_over_and_only_another_who_is_awaited(sitting, who, seat, reason):
    await sitting.do("C", Leave())
    await sitting.wait(600)

    assert await sitting.refusal(who, HandOver(seat)) is reason


async def test_a_move_within_the_turn_begins_the_wait_anew(sitting):
    await sitting.wait(600)

    await sitting.play("A draw")

    assert replaceable(sitting, "B") == ""
    assert await sitting.refusal("B", HandOver(0)) is Reason.HAND_OVER_LATER


async def test_a_pause_is_not_counted_against_the_player(sitting):
    await sitting.play("A draw; A discard")
    await sitting.do("A", PauseGame())
    await sitting.wait(3600)
    assert await sitting.refusal("A", HandOver(1)) is Reason.PAUSED

    await sitting.do("A", ResumeGame())

    assert await sitting.refusal("A", HandOver(1)) is Reason.HAND_OVER_LATER


async def test_where_a_clock_runs_a_player_has_all_of_its_time(tables):
    sitting = await at_position(tables, KABU_TURN, pace=Pace.SLOW)
    await sitting.wait(3600)

    assert await sitting.refusal("B", HandOver(0)) is Reason.STALE


async def test_a_game_that_nobody_plays_closes_after_two_weeks_whatever_the_bot_does_to_it(tables):
    sitting = await dealt(tables, people="A", computers=2, pace=Pace.NO_CLOCK)
    await sitting.wait(14 * deadlines.DAY - 1)
    assert (await tables.act(sitting.id, SYSTEM, Redraw())).stage is Stage.PLAYING

    await sitting.wait(1)

    assert (sitting.table.closing, deadlines.wake_at(sitting.table)) == (Closing.IDLE, None)


@pytest.mark.parametrize(
    "sign_of_life",
    [lambda sitting: sitting.play("A draw"), lambda sitting: sitting.open_page("C")],
    ids=["a move", "a look"],
)
async def test_a_sign_of_life_begins_the_two_weeks_anew(sitting, sign_of_life):
    await sitting.wait(13 * deadlines.DAY)

    await sign_of_life(sitting)

    assert deadlines.closes_at(sitting.table) == (sitting.clock.now() + 14 * deadlines.DAY, Closing.IDLE)
