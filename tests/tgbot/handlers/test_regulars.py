"""Being told in private when a table opens in a group."""

import pytest

from core.storage import schema
from tests.tgbot.scene import person, plain, sent

HOUR = 3600


@pytest.fixture
async def offer(scene, group, bob):
    """Bob has asked to be told."""
    await scene.befriend(bob)
    offer = await scene.ask(bob, group, "/notify")
    assert await scene.press(bob, offer, "Tell me") == "You will be told when a table opens here."
    return offer


async def open_table(scene, group, host, game="makao"):
    lobby = await scene.ask(host, group, f"/{game}")
    await scene.wait(10)
    return lobby


async def test_a_regular_is_told_at_most_once_an_hour(scene, group, offer, ann, bob, cat):
    ann.command(group, "/makao")
    cat.command(group, "/kabu")
    await scene.wait(10)
    (told,) = sent(bob.private)
    assert plain(told).splitlines()[1] == f"A table has opened in “{group.title}”."

    for label in ("Stop telling me", "Tell me"):
        await scene.press(bob, offer, label)
    await scene.wait(HOUR - 60, step=HOUR - 60)
    await open_table(scene, group, ann, "oszust")
    assert sent(bob.private) == [told]

    await scene.wait(60, step=60)
    await open_table(scene, group, cat, "oszust")
    assert len(sent(bob.private)) == 2


async def test_not_of_their_own_table_one_that_they_have_joined_or_another_groups(
    scene, telegram, group, offer, ann, bob
):
    await open_table(scene, group, bob)
    await open_table(scene, telegram.group(ann, bob), ann)
    await scene.lobby("kabu", group, ann, bob)
    await scene.wait(10)

    assert sent(bob.private) == []


async def test_one_tap_on_the_message_turns_it_off(scene, group, offer, ann, bob):
    await open_table(scene, group, ann)

    await scene.press(bob, bob.private.bot_messages[-1], "Stop telling me")

    await scene.wait(2 * HOUR, step=2 * HOUR)
    await open_table(scene, group, ann)
    assert len(sent(bob.private)) == 1


async def test_somebody_whom_the_bot_cannot_write_to_is_told_how_to_let_it(scene, group, offer, ann, cat):
    assert "press Start" in await scene.press(cat, offer, "Tell me")
    await scene.befriend(cat)

    await open_table(scene, group, ann)

    assert len(sent(cat.private)) == 1


async def test_a_stranger_cannot_ask_from_outside_and_a_member_who_leaves_hears_no_more(
    scene, telegram, group, offer, ann, bob
):
    stranger = telegram.user("Eve")
    message = await scene.ask(stranger, stranger.private, "/notify")
    answer = await stranger.press_data(message, f"regular:{group.id}:1").answered()
    assert "for the group’s members" in answer.text

    group.leave(bob)
    await open_table(scene, group, ann)

    assert (sent(stranger.private), sent(bob.private)) == ([message], [])


async def test_it_follows_the_group_to_its_new_id_and_goes_with_forget(scene, telegram, ann, bob):
    await scene.befriend(bob)
    group = telegram.group(ann, bob, kind="basic")
    await scene.press(bob, await scene.ask(bob, group, "/notify"), "Tell me")

    upgraded = group.upgrade()
    await scene.wait()
    await open_table(scene, upgraded, ann)
    assert len(sent(bob.private)) == 1

    await scene.press(bob, await scene.ask(bob, bob.private, "/forget"), "Forget me")
    assert (
        await scene.database.read(lambda connection: connection.execute(schema.regulars.select()).all()) == []
    )
    assert not await scene.tables.regulars.includes(upgraded.id, person(bob).id)
