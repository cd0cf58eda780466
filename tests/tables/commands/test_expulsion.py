"""Somebody who has left a table's group keeps no hold on the table."""

import pytest

from core.tables.commands.attendance import ComeBack, Expel, HandOver, Readmit, ResumeGame, Stop
from core.tables.commands.base import SYSTEM
from core.tables.commands.lobby import Join
from core.tables.commands.play import Move
from core.tables.reasons import Reason
from core.tables.view import view_of
from core.tables.votes import AnswerVote
from tests.tables.sitting import KABU_TURN, at_position, in_lobby, person, refusal_of, won_by


async def expel(sitting, who):
    sitting.table = await sitting.tables.act(sitting.id, SYSTEM, Expel(person(who).id))
    return sitting.table


async def test_a_lobby_passes_to_the_next_person_and_a_stranger_changes_nothing(tables):
    sitting = await in_lobby(tables)

    without_host = await expel(sitting, "A")

    assert (without_host.names, without_host.host.name) == (("B", "C"), "B")
    assert await expel(sitting, "Z") == without_host


@pytest.mark.parametrize(
    "command", [ComeBack(), ResumeGame(), Stop(), AnswerVote(True), HandOver(1), Move("draw", 1)], ids=repr
)
async def test_in_a_game_a_computer_keeps_the_seat_and_the_app_does_not_give_it_back(tables, command):
    sitting = await at_position(tables, KABU_TURN)

    view = view_of(await expel(sitting, "A"), person("A").id)

    assert (sitting.controls, sitting.table.host.name) == ("stand-in person person", "B")
    assert (view.may_come_back, view.may_vote, view.offers) == (False, False, ())
    assert await sitting.refusal("A", command, chat=None) is Reason.NOT_IN_GROUP


async def test_their_vote_goes_with_them(tables):
    sitting = await at_position(tables, KABU_TURN)
    await sitting.do("A", Stop())

    assert (await expel(sitting, "A")).vote is None


async def test_somebody_who_is_in_the_group_again_takes_the_seat_back(tables):
    sitting = await at_position(tables, KABU_TURN)
    await expel(sitting, "A")
    await expel(sitting, "B")

    await tables.act(sitting.id, SYSTEM, Readmit(person("A").id))
    await sitting.do("A", ComeBack(), chat=None)
    await sitting.do("B", ComeBack())

    assert sitting.controls == "person person person"
    assert not any(player.is_expelled for player in sitting.table.players)


async def test_they_neither_choose_a_next_game_nor_keep_an_invitation_to_one(tables):
    over = await won_by("A", tables)
    await expel(over, "B")
    assert await refusal_of(over.choose("B", chat=None)) is Reason.NOT_IN_GROUP

    following = await over.choose("A", host_deals=True)
    await expel(following, "C")

    assert [await following.refusal(who, Join(), chat=None) for who in "BC"] == [Reason.JOIN_IN_GROUP] * 2
