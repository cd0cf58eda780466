"""A vote on ending a game: its answers, its lapse, and what cannot carry it."""

import pytest

from core.tables import deadlines
from core.tables.commands.attendance import Expel, HandOver, Leave, PauseGame, Stop
from core.tables.commands.base import SYSTEM
from core.tables.people.forget import BeForgotten
from core.tables.reasons import Reason
from core.tables.table import Closing, Pace, Stage
from core.tables.view import view_of
from core.tables.votes import AnswerVote
from tests.tables.sitting import LAST_CARDS, at_position, dealt, person

YES, NO = AnswerVote(stop=True), AnswerVote(stop=False)


def tally(sitting):
    """Like `("A", "B", 2)`: who said yes, who said no, and how many it takes."""
    vote = view_of(sitting.table).vote
    return vote and (*("".join(seat.name for seat in side) for side in (vote.yes, vote.no)), vote.needed)


async def test_everybody_sees_the_answers_and_a_yes_carries_the_vote(tables):
    sitting = await dealt(tables)

    await sitting.do("A", Stop())
    await sitting.do("B", NO)
    assert tally(sitting) == ("A", "B", 2)
    assert [view_of(sitting.table, person(who).id).may_vote for who in "CZ"] == [True, False]
    await sitting.do("C", YES)

    assert (sitting.table.closing, sitting.table.stopped_by, tally(sitting)) == (Closing.STOPPED, 2, None)


async def test_an_answer_can_be_changed(tables):
    sitting = await dealt(tables)
    await sitting.do("A", Stop())
    await sitting.do("B", NO)

    assert (await sitting.do("B", YES)).closing is Closing.STOPPED


@pytest.mark.parametrize(("people", "against"), [("AB", "B"), ("ABC", "BC"), ("ABCD", "BC"), ("ABC", "A")])
async def test_a_vote_ends_when_it_cannot_be_won_or_nobody_backs_it(tables, people, against):
    sitting = await dealt(tables, people=people)
    await sitting.do("A", Stop())

    is_open = [bool((await sitting.do(who, NO)).vote) for who in against]

    assert is_open == [True] * (len(against) - 1) + [False]
    assert (sitting.table.stage, sitting.table.votes_to_stop[0]) == (Stage.PLAYING, 0)


@pytest.mark.parametrize(
    ("pace", "minutes"), [(Pace.QUICK, 5), (Pace.NORMAL, 5), (Pace.SLOW, 1440), (Pace.NO_CLOCK, 1440)]
)
async def test_a_vote_lapses_even_in_a_pause_and_answers_do_not_lengthen_it(tables, pace, minutes):
    sitting = await dealt(tables, pace=pace)
    await sitting.do("A", PauseGame())
    await sitting.do("A", Stop())
    await sitting.wait(60 * minutes - 1)
    await sitting.do("A", Stop())
    assert view_of(await sitting.do("B", NO)).vote.minutes == minutes

    await sitting.wait(1)

    assert tally(sitting) is None
    assert (await sitting.do("C", Stop())).stage is Stage.PLAYING
    assert tally(sitting) == ("C", "", 2)


@pytest.mark.parametrize("answer", [YES, NO], ids=repr)
async def test_a_late_answer_calls_no_vote(tables, answer):
    sitting = await dealt(tables, people="A", computers=1)

    assert await sitting.refusal("A", answer) is Reason.NO_VOTE


async def leaves(sitting):
    await sitting.do("B", Leave())


async def is_replaced(sitting):
    await sitting.wait(deadlines.HAND_OVER_AFTER)
    await sitting.do("A", HandOver(1))


async def is_expelled(sitting):
    await sitting.tables.act(sitting.id, SYSTEM, Expel(person("B").id))


async def is_forgotten(sitting):
    await sitting.do("B", BeForgotten("forgotten:1"))


@pytest.mark.parametrize("goes", [leaves, is_replaced, is_expelled, is_forgotten])
async def test_the_other_players_going_does_not_carry_a_vote(tables, goes):
    sitting = await dealt(tables, people="AB", pace=Pace.NO_CLOCK)
    await sitting.do("A", Stop())

    await goes(sitting)

    assert ((await sitting.look()).stage, sitting.controls) == (Stage.PLAYING, "person stand-in")
    assert tally(sitting) is None


async def test_the_other_players_timing_out_does_not_carry_a_vote(tables):
    record = "game makao; hand A 9c 8c 7c; hand B 6d 7d 8d; pile 5h; deck 6s 7s 8s 9s Ts; turn B"
    sitting = await at_position(tables, record, "AB")
    await sitting.wait(120, until=lambda table: table.players[0].wait)
    await sitting.play("A draw; A pass")
    await sitting.do("A", Stop())

    await sitting.wait(90)

    assert (sitting.table.stage, sitting.controls, tally(sitting)) == (Stage.PLAYING, "person stand-in", None)


async def test_a_vote_goes_on_among_those_who_stay(tables):
    sitting = await dealt(tables, people="ABCD")
    await sitting.do("A", Stop())

    await sitting.do("D", Leave())

    assert tally(sitting) == ("A", "", 2)


async def test_a_no_still_counts_after_its_player_has_left(tables):
    sitting = await dealt(tables, people="ABCD")
    await sitting.do("A", Stop())
    await sitting.do("D", NO)
    await sitting.do("D", Leave())

    await sitting.do("B", YES)

    assert tally(sitting) == ("AB", "D", 3)


async def test_the_end_of_the_game_ends_its_vote(tables):
    sitting = await at_position(tables, f"{LAST_CARDS}; turn A")
    await sitting.do("B", Stop())

    await sitting.play("A play 5h")

    assert (tally(sitting), deadlines.wake_at(sitting.table)) == (None, sitting.table.evening.ends_at)
    assert await sitting.refusal("C", YES) is Reason.FINISHED
