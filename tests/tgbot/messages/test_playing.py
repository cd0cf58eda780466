"""The table's message while the game runs."""

import pytest

from core.tables.commands.attendance import ComeBack, Leave, PauseGame, ResumeGame
from core.tables.table import Pace
from tests.tgbot.scene import PLAYING, plain, sent

DAY = 24 * 3600


async def test_the_message_shows_whose_turn_it_is_the_counts_and_the_ways_in(duel):
    assert plain(duel.message) == "Oszust\nTo play: Ann\n\n▸ Ann: 26 cards\n• Bob: 25 cards"
    assert duel.message.labels == PLAYING


async def test_a_game_with_scores_shows_them_and_each_computers_level(scene, group, ann, bob):
    lobby = await scene.lobby("kabu", group, ann, bob)
    await scene.press(ann, lobby, "Add computer")
    await scene.press(ann, lobby, "Hard")

    await scene.press(ann, lobby, "Start")

    assert plain(lobby).endswith("▸ Ann: 0 points\n▸ Bob: 0 points\n▸ Bit: 0 points · 🤖 hard")


async def test_edits_are_merged_so_that_only_the_newest_state_is_sent(scene, group, duel):
    await scene.pass_turn(duel.id)
    await scene.wait(1)
    assert "To play: Bob" in plain(duel.message)
    before = len(group.writes)

    for _ in range(3):
        await scene.pass_turn(duel.id)
        await scene.wait(2)
    await scene.wait(60, step=2)

    assert len(group.writes) == before + 1
    assert "To play: Ann" in plain(duel.message)


async def test_a_change_that_the_message_does_not_show_is_not_sent(scene, group, duel, bob):
    before = len(group.writes)

    await scene.look_away(duel.id, bob)
    await scene.wait(30, step=5)

    assert len(group.writes) == before


@pytest.mark.parametrize("pace", [Pace.QUICK, Pace.NORMAL, Pace.SLOW])
async def test_a_computer_makes_the_move_when_the_clock_ends(scene, group, ann, bob, pace):
    dealt = await scene.deal("oszust", group, ann, bob, looking=[ann, bob], pace=pace)

    await scene.wait(pace.seconds - 1, step=pace.seconds - 1)
    assert "To play: Ann" in plain(dealt.message)
    await scene.wait(12, step=2)

    assert "To play: Bob" in plain(dealt.message)
    assert "stands in" not in dealt.message.text


async def test_after_two_timeouts_a_computer_stands_in_until_the_player_is_back(scene, group, ann, bob):
    dealt = await scene.duel(group, ann, bob, pace=Pace.QUICK)

    for _ in range(2):
        while await scene.awaited(dealt.id) != [bob]:
            await scene.wait(5, step=5)
        await scene.pass_turn(dealt.id)
    await scene.wait(10, step=5)
    assert dealt.message.text.splitlines()[3].endswith(" · a computer stands in")
    await scene.act(dealt.id, ann, ComeBack())
    await scene.wait(10, step=5)

    assert "stands in" not in dealt.message.text


async def test_a_pause_is_shown_until_it_ends(scene, duel, ann):
    await scene.act(duel.id, ann, PauseGame())
    await scene.wait(10, step=5)
    assert "The host has paused the game." in duel.message.text

    await scene.act(duel.id, ann, ResumeGame())
    await scene.wait(10, step=5)

    assert "To play: Ann" in plain(duel.message)


async def test_a_table_that_everybody_left_pauses_and_closes_after_a_week(scene, group, duel, ann, bob):
    for user in (ann, bob):
        await scene.act(duel.id, user, Leave())

    await scene.wait(6 * DAY, step=DAY)
    assert "paused until somebody comes back" in duel.message.text
    await scene.wait(DAY, step=DAY)

    assert duel.message.text == "Oszust\nThe game was paused for a week, so the table is closed."
    assert sent(group) == [duel.message]


async def test_a_restart_sends_nothing_twice_and_what_was_due_once(scene, group, duel, bob):
    await scene.look_away(duel.id, bob)
    await scene.pass_turn(duel.id)

    for _ in range(2):
        await scene.restart()
        await scene.wait(20, step=5)

    message, notification = sent(group)
    assert "To play: Bob" in plain(message)
    assert notification.mentions == [bob.id]
