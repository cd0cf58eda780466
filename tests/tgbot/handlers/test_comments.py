"""A channel's readers see only the messages that answer its post, directly or in a chain."""

import pytest

from tests.tgbot.scene import AGAIN, sent, table_id


@pytest.fixture
def post(group):
    return group.channel_post("Cards tonight?")


def threads(messages):
    return [message.wire().get("message_thread_id") for message in messages]


async def test_a_table_stays_in_the_comments_from_lobby_to_next_game(scene, group, post, ann, bob):
    lobby = await scene.ask(ann, group, "/oszust", reply_to=post)
    await scene.press(bob, lobby, "Join")
    await scene.press(ann, lobby, "Start")

    await scene.ask(bob, group, "/table", reply_to=post)
    await scene.finish(table_id(lobby), ann)
    await scene.press(ann, group.find(button=AGAIN), AGAIN)

    assert threads(sent(group)) == [post.id] * 4


@pytest.mark.parametrize("posing_as", [None, "channel"])
async def test_a_lobby_that_is_asked_for_deep_in_the_comments_appears_there(
    scene, group, post, ann, bob, posing_as
):
    comment = bob.say(group, "Yes!", reply_to=post)

    answer = await scene.ask(ann, group, "/kabu", reply_to=comment, posing_as=posing_as)
    if posing_as:
        await scene.press(ann, answer, "Kabu")

    assert group.find(button="Join").reply_to is post


@pytest.mark.parametrize("depth", [1, 2])
async def test_in_an_ordinary_chain_of_replies_a_table_answers_nobody(scene, group, ann, bob, depth):
    message = None
    for _ in range(depth):
        message = bob.say(group, "Cards?", reply_to=message)

    assert (await scene.ask(ann, group, "/kabu", reply_to=message)).reply_to is None


async def test_each_post_has_its_own_tables_and_the_group_sees_them_all(scene, group, post, ann):
    other, empty = group.channel_post(), group.channel_post()
    messages = [await scene.ask(ann, group, "/kabu", reply_to=each) for each in (post, other)]
    assert threads(messages) == [post.id, other.id]

    assert (await scene.ask(ann, group, "/table", reply_to=empty)).text.startswith("There is no table under")
    assert (await scene.ask(ann, group, "/stop")).labels[2:] == ["Cancel"]
    await scene.ask(ann, group, "/stop", reply_to=other)

    assert ["Join" in message.labels for message in messages] == [True, False]


async def test_when_its_post_is_deleted_a_table_goes_on_in_the_group(scene, group, post, ann, bob):
    lobby = await scene.ask(ann, group, "/oszust", reply_to=post)
    await scene.press(bob, lobby, "Join")
    await scene.press(ann, lobby, "Start")

    post.delete()
    await scene.finish(table_id(lobby), ann)

    assert group.find(button=AGAIN).reply_to is None
