"""A vote to end a game, and a vanished player's seat, in the table's message."""

import pytest

from core.tables.commands.attendance import Stop
from core.tables.table import Pace, Stage
from tests.tgbot.scene import PLAYING, plain, sent

VOTING = [*PLAYING, "End the game", "Play on"]
ENDED = "The game was ended with no result."


@pytest.fixture
async def voting(scene, group, ann, bob, cat):
    """Ann has called a vote from the app, in a game of three."""
    dealt = await scene.duel(group, ann, bob, cat)
    await scene.act(dealt.id, ann, Stop())
    await scene.wait(10)
    return dealt


async def test_a_vote_shows_in_the_tables_message_and_is_answered_there(scene, group, voting, bob, cat):
    assert voting.message.labels == VOTING

    assert (await scene.press(bob, voting.message, "Play on")).startswith("Your answer is counted.")
    await scene.wait(10)
    assert plain(voting.message).endswith(
        "\n\nEnd the game with no result?\nYes (1 of the 2 needed): Ann\nNo: Bob"
    )

    assert await scene.press(cat, voting.message, "End the game") == ENDED
    assert (voting.message.text, sent(group)) == (f"Oszust\n{ENDED}", [voting.message])


async def test_a_vote_that_is_lost_leaves_the_message_and_its_old_button_ends_nothing(
    scene, voting, ann, bob, cat
):
    yes = voting.message.button("End the game").data

    toasts = [await scene.press(user, voting.message, "Play on") for user in (bob, cat)]
    for user in (ann, bob):
        await user.press_data(voting.message, yes).answered()
    await scene.wait(10)

    assert toasts[-1] == "The vote is over, and the game goes on."
    assert voting.message.labels == PLAYING
    assert (await scene.tables.get(voting.id)).stage is Stage.PLAYING


async def test_a_vote_that_lapses_leaves_the_message(scene, group, ann, bob):
    dealt = await scene.duel(group, ann, bob, pace=Pace.SLOW)
    await scene.act(dealt.id, ann, Stop())
    await scene.wait(23 * 3600, step=3600)
    assert dealt.message.labels == VOTING

    await scene.wait(2 * 3600, step=1800)

    assert dealt.message.labels == PLAYING


async def test_the_reply_to_stop_can_be_answered_and_once_the_vote_has_lapsed_ends_nothing(
    scene, group, ann, bob, cat
):
    dealt = await scene.duel(group, ann, bob, cat, pace=Pace.NO_CLOCK)
    reply = await scene.ask(bob, group, "/stop")
    assert plain(reply) == "Bob asks to end the game with no result. It takes 2 votes."
    assert (await scene.press(cat, reply, "Play on")).startswith("Your answer is counted.")

    await scene.wait(25 * 3600, step=3600)
    await scene.press(ann, reply, "End the game")

    assert (await scene.tables.get(dealt.id)).stage is Stage.PLAYING


async def test_a_stop_that_may_be_talk_asks_first_and_only_its_giver_can_cancel(scene, group, ann, bob):
    dealt = await scene.duel(group, ann, bob)
    asked = await scene.ask(bob, group, "/stop is how you end it")
    assert asked.text == "End this table?"

    await scene.press(ann, asked, "Cancel")
    await scene.wait(10)
    assert not asked.deleted
    await scene.press(bob, asked, "Cancel")
    await scene.wait(10)

    assert asked.deleted
    assert (await scene.tables.get(dealt.id)).vote is None


async def test_an_onlooker_has_no_vote(scene, telegram, group, voting):
    group.add(dan := telegram.user("Dan"), admin=True)

    assert await scene.press(dan, voting.message, "End the game") == "You have no seat at this table."


async def test_with_no_clock_the_message_offers_to_hand_over_a_vanished_players_seat(
    scene, group, duel, ann, bob, cat
):
    await scene.befriend(ann)
    await scene.look_away(duel.id, ann)
    await scene.wait(540, step=60)
    assert duel.message.labels == PLAYING
    await scene.wait(60, step=20)

    assert await scene.press(cat, duel.message, "Hand to a computer") == "You have no seat at this table."
    assert (await scene.press(bob, duel.message, "Ann")).startswith("A computer keeps that seat")
    await scene.wait(15)

    assert duel.message.labels == PLAYING
    assert "The others waited a long time for your move." in ann.private.bot_messages[-1].text
