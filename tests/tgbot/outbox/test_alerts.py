"""What somebody who is not looking is told in private, apart from their turn and the result."""

import pytest

from core.tables.commands.attendance import Leave, Stop
from core.tables.commands.lobby import Join
from core.tables.table import Pace
from core.tables.votes import AnswerVote
from tests.tgbot.scene import plain, sent, table_id


@pytest.fixture(autouse=True)
async def friends(scene, ann, bob):
    await scene.befriend(ann, bob)


def lasting(user):
    return [plain(message) for message in user.private.bot_messages if "your turn" not in message.text]


async def test_the_host_hears_once_that_friends_have_joined(scene, ann, bob, cat):
    table = table_id(await scene.ask(ann, ann.private, "/kabu"))

    for guest in (bob, cat):
        await scene.act(table, guest, Join())
        await scene.wait(5)

    assert lasting(ann)[1:] == ["Kabu\nFriends have joined. Open the table to deal.\nAt the table: Ann, Bob"]
    assert sent(bob.private) == []


async def test_a_host_who_is_looking_is_told_nothing(scene, ann, bob):
    table = table_id(await scene.ask(ann, ann.private, "/kabu"))
    await scene.look(table, ann)

    await scene.act(table, bob, Join())
    await scene.wait(5)

    assert len(sent(ann.private)) == 1


async def test_a_host_who_watched_friends_join_hears_only_of_later_ones(scene, ann, bob, cat):
    table = table_id(await scene.ask(ann, ann.private, "/kabu"))
    await scene.look(table, ann)
    await scene.act(table, bob, Join())

    await scene.look_away(table, ann)
    await scene.wait(5)
    assert len(sent(ann.private)) == 1

    await scene.act(table, cat, Join())
    await scene.wait(5)
    assert "Friends have joined" in lasting(ann)[-1]


async def test_a_vote_to_stop_and_then_the_end_reach_the_other_player(scene, ann, bob):
    await scene.deal_directly(ann, bob, game="oszust")

    await scene.ask(ann, ann.private, "/stop")
    await scene.wait(5)
    question = bob.private.find(button="End the game")
    assert plain(question) == (
        "Oszust\nEnd the game with no result?\nYes (1 of the 2 needed): Ann\nAt the table: Ann, Bob"
    )
    await scene.press(bob, question, "End the game")
    await scene.wait(5)

    ended = "Oszust\nThe game was ended with no result."
    assert lasting(bob) == [ended]
    assert lasting(ann) == [
        "Your answer is counted. Votes to end the game: 1 of the 2 needed.",
        f"{ended}\nAt the table: Ann, Bob",
    ]


async def test_a_vote_is_told_of_again_only_after_a_move(scene, ann, bob):
    table = await scene.deal_directly(ann, bob, game="oszust")

    async def questions_after_a_lost_vote():
        await scene.act(table, ann, Stop())
        await scene.wait(5)
        await scene.act(table, bob, AnswerVote(stop=False))
        return sum("End the game with" in text for text in lasting(bob))

    assert [await questions_after_a_lost_vote() for _ in range(2)] == [1, 1]
    await scene.pass_turn(table)
    assert await questions_after_a_lost_vote() == 2


async def test_a_group_sees_a_vote_and_the_end_in_its_own_message(scene, group, ann, bob):
    dealt = await scene.deal("oszust", group, ann, bob)

    for user in (ann, bob):
        await scene.act(dealt.id, user, Stop())
        await scene.wait(15, step=5)

    assert "ended with no result" in dealt.message.text
    assert lasting(ann) == lasting(bob) == []


@pytest.mark.parametrize("sits_down", [False, True])
async def test_a_next_game_invites_whoever_has_not_sat_down_in_half_a_minute(scene, ann, bob, sits_down):
    table = await scene.deal_directly(ann, bob, game="oszust", looking=[ann, bob])
    await scene.finish(table, ann)

    lobby = await scene.choose(table, ann)
    await scene.wait(20, step=5)
    assert sent(bob.private) == []
    if sits_down:
        await scene.act(lobby.id, bob, Join())
        await scene.look(lobby.id, bob)
    await scene.wait(60, step=5)

    assert lasting(bob) == (
        [] if sits_down else ["Oszust\nThe next game is waiting for you.\nAt the table: Ann"]
    )
    assert [table_id(message) for message in bob.private.bot_messages] == [lobby.id] * (not sits_down)


async def test_somebody_whose_seat_a_computer_takes_is_told_how_to_get_it_back(scene, group, ann, bob):
    dealt = await scene.deal("oszust", group, ann, bob, looking=[ann, bob], pace=Pace.QUICK)
    await scene.look_away(dealt.id, bob)

    for _ in range(3):
        await scene.pass_turn(dealt.id)
        while await scene.awaited(dealt.id) == [bob]:
            await scene.wait(4, step=4)

    (told,) = lasting(bob)
    assert "Your time ran out twice. A computer keeps your seat." in told


async def test_somebody_who_leaves_is_not_told_that_they_have(scene, duel, bob):
    await scene.look_away(duel.id, bob)

    await scene.act(duel.id, bob, Leave())
    await scene.wait(20, step=5)

    assert sent(bob.private) == []
