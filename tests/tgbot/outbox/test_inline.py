"""Edits of inline messages: their limits, and their failures."""

import pytest

from core.tables.commands.lobby import SetPace
from core.tables.table import Pace, Stage
from tests.telegram import Fault, busiest
from tests.telegram.errors import bad_request, forbidden
from tests.tgbot.scene import errors, plain, table_id


async def keep_changing(scene, host, messages, seconds):
    """Gives the text that every lobby should end with."""
    for second in range(seconds):
        pace = Pace.QUICK if second % 2 else Pace.SLOW
        for message in messages:
            await scene.act(table_id(message), host, SetPace(pace))
        await scene.wait(1)
    for message in messages:
        await scene.act(table_id(message), host, SetPace(Pace.NO_CLOCK))
    await scene.wait(90, step=5)
    return "as long as it takes"


@pytest.mark.parametrize("is_pressed", [True, False])
async def test_messages_in_one_chat_share_its_limits(scene, telegram, pair, ann, is_pressed):
    telegram.inline.gives_feedback = not is_pressed
    chat = telegram.group(ann, with_bot=False)
    messages = [
        await (scene.inline_lobby(chat, ann) if is_pressed else scene.post(ann, chat)) for _ in range(3)
    ]

    last = await keep_changing(scene, ann, messages, 40)

    assert errors(telegram) == []
    assert busiest([call for message in messages for call in message.inline_edits], 60) <= 11
    assert all(last in message.text for message in messages)


async def test_a_message_in_one_of_the_bots_groups_shares_the_limits_of_its_tables(
    scene, telegram, pair, group, ann, bob
):
    own, inline = await scene.lobby("kabu", group, ann, bob), await scene.inline_lobby(group, ann)

    last = await keep_changing(scene, ann, [own, inline], 40)

    assert errors(telegram) == []
    assert busiest([*group.writes, *inline.inline_edits], 60) <= 11
    assert last in own.text
    assert last in inline.text


async def test_a_running_game_is_edited_once_in_ten_seconds(scene, pair, ann, bob):
    message = await scene.inline_lobby(pair, ann, bob)
    await scene.press(ann, message, "Start")
    await scene.wait(60, step=30)
    earlier = len(message.inline_edits)

    for _ in range(12):
        await scene.pass_turn(table_id(message))
        await scene.wait(1)
    await scene.wait(10)

    (awaited,) = await scene.awaited(table_id(message))
    assert f"To play: {awaited.name}" in plain(message)
    assert busiest(message.inline_edits[earlier:], 10) == 1


@pytest.mark.parametrize("edits_fail", [True, False])
async def test_a_deleted_message_does_not_stop_its_game(scene, telegram, pair, ann, bob, edits_fail):
    telegram.inline.editing_a_deleted_message_fails = edits_fail
    await scene.befriend(ann, bob)
    message = await scene.inline_lobby(pair, ann, bob)
    table = table_id(message)
    await scene.press(ann, message, "Start")

    message.delete()
    await scene.pass_turn(table)
    await scene.wait(20, step=5)
    await scene.finish(table, ann)
    for user, label in ((ann, "Next game"), (bob, "Next game")):
        await scene.press(user, user.private.find("the result"), label)

    assert (await scene.tables.evenings.newest(table)).stage is Stage.PLAYING
    assert errors(telegram) == ["Bad Request: MESSAGE_ID_INVALID"] * edits_fail


async def test_a_refused_edit_closes_none_of_its_groups_tables(scene, telegram, pair, group, ann, bob):
    own, inline = await scene.lobby("kabu", group, ann, bob), await scene.inline_lobby(group, ann)

    with telegram.fail(
        forbidden("bot was kicked from the supergroup chat"), method="editMessageText"
    ) as outage:
        await scene.press(bob, inline, "Join")
        await scene.wait(20, step=10)

    assert outage.hits == 1
    assert (await scene.tables.get(table_id(own))).stage is Stage.LOBBY


@pytest.mark.parametrize("fault", [Fault.FLOOD, Fault.BAD_GATEWAY, Fault.RESET_AFTER])
async def test_an_edit_is_made_once_telegram_takes_it(scene, telegram, pair, ann, bob, fault):
    message = await scene.inline_lobby(pair, ann)

    telegram.fail(fault, method="editMessageText", times=1)
    await scene.press(bob, message, "Join")
    await scene.wait(10)

    assert "2. Bob" in plain(message)


async def test_a_start_writes_an_open_tables_message_once_more(scene, pair, ann):
    message = await scene.inline_lobby(pair, ann)
    lobby, message.content = message.text, (await ann.type_inline(pair).answered())[0].content

    await scene.restart()
    await scene.bot.sender.refresh_table_messages()
    await scene.wait()

    assert message.text == lobby


async def test_a_message_that_is_too_old_to_edit_is_left_alone_and_still_seats(
    scene, telegram, pair, ann, bob
):
    message = await scene.inline_lobby(pair, ann)

    with telegram.fail(bad_request("MESSAGE_EDIT_TIME_EXPIRED"), method="editMessageText") as outage:
        await scene.press(bob, message, "Join")
        await scene.press(ann, message, "Start")
        await scene.wait(60, step=10)

    assert outage.hits == 1
    assert (await scene.tables.get(table_id(message))).stage is Stage.PLAYING
