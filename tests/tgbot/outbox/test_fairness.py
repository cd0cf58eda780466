"""However much people ask of the bot, a table's message stays true and everybody gets an answer."""

import pytest

from core.tables.table import Chat
from tests.telegram import busiest
from tests.tgbot.scene import mentions, plain


async def seconds_until(scene, condition, meanwhile=lambda: None):
    """Lets time pass by the second, with something happening in each."""
    for seconds in range(120):
        if condition():
            return seconds
        meanwhile()
        await scene.wait(1)
    raise AssertionError("Two minutes have passed")


@pytest.mark.parametrize("command", ["/help", "/table", "/kabu"])
async def test_a_flood_of_commands_keeps_no_join_off_the_lobby(
    scene, telegram, group, ann, bob, cat, command
):
    await scene.lobby("makao", group, ann)
    await scene.lobby("kabu", group, cat)
    await scene.press(ann, group.find("Makao"), "Leave")
    join = group.find("Kabu", button="Join").button("Join").data

    def flood():
        cat.command(group, command)

    for guest in (bob, ann):
        for _ in range(15):
            flood()
            await scene.wait(1)
        await guest.press_data(group.find("Kabu", button="Join"), join).answered()

        def is_shown(guest=guest):
            return guest.name in group.find("Kabu", button="Join").text

        assert await seconds_until(scene, is_shown, flood) <= 2
    assert telegram.refusals() == []


async def test_bringing_one_table_down_again_and_again_does_not_hold_up_another(scene, group, duel, ann, cat):
    await scene.lobby("kabu", group, cat)

    def flood():
        cat.command(group, "/kabu")

    for _ in range(30):
        flood()
        await scene.wait(1)
    await scene.pass_turn(duel.id)

    assert await seconds_until(scene, lambda: "To play: Bob" in plain(duel.message), flood) <= 2


async def test_one_members_flood_does_not_crowd_out_anothers_answer(scene, group, ann, cat):
    def flood():
        cat.command(group, "/help")

    for _ in range(20):
        flood()
        await scene.wait(1)
    ann.command(group, "/top")

    assert await seconds_until(scene, lambda: group.find("no standings"), flood) <= 20


async def test_a_busy_game_does_not_keep_a_command_unanswered(scene, group, ann, bob):
    deal = {"game": "oszust", "looking": [ann, bob], "chat": Chat(group.id)}
    for _ in range(9):
        await scene.deal_directly(ann, bob, **deal)
    await scene.wait(10)

    assert "no standings" in (await scene.ask(ann, group, "/top")).text


async def test_the_settings_follow_every_tap_within_ten_seconds(scene, telegram, group, duel, ann):
    panel = await scene.ask(ann, group, "/settings")
    await scene.press(ann, panel, "Makao")
    waits = []

    for _ in range(14):
        label = panel.button("Jokers").label
        toast = (await ann.press(panel, label).answered()).text
        await scene.pass_turn(duel.id)
        waits.append(await seconds_until(scene, lambda label=label: label not in panel.labels))
        assert toast == f"Saved. {panel.button('Jokers').label}"

    assert max(waits[:6]) <= 1
    assert max(waits) <= 10
    assert telegram.refusals() == []


async def test_a_game_a_flood_and_the_settings_together_stay_within_telegrams_limit(
    scene, telegram, group, duel, ann, bob, cat
):
    panel = await scene.ask(ann, group, "/settings")
    await scene.press(ann, panel, "Makao")
    await scene.look_away(duel.id, bob)

    for second in range(150):
        cat.command(group, "/help")
        await ann.press(panel, "Jokers").answered()
        if second % 10 == 0:
            await scene.pass_turn(duel.id)
        await scene.wait(1)

    assert 12 < busiest(group.writes, 60) <= 20
    assert len(mentions(group)) >= 6
    assert telegram.refusals() == []


async def test_a_crowd_in_private_chats_leaves_room_for_a_games_message(scene, telegram, duel):
    crowd = [telegram.user(f"User {number}") for number in range(30)]

    def flood():
        for user in crowd:
            user.start_bot()

    flood()
    await scene.heard()
    await scene.pass_turn(duel.id)

    assert await seconds_until(scene, lambda: "To play: Bob" in plain(duel.message), flood) <= 1
