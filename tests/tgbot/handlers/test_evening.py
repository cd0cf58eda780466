"""An evening in its group: the buttons between games, and how few messages it leaves."""

import asyncio

import pytest

from core.tables.commands.base import Actor
from core.tables.evenings.commands import CancelNext, DealMeIn, EndEvening
from core.tables.table import Pace, Stage
from tests.telegram.calls import busiest
from tests.tgbot.scene import AGAIN, PLAYING, RESULT, person, plain, sent, table_id

HOUR = 3600


async def ask(scene, table, user, command):
    return await scene.tables.evenings.act(table, Actor(person(user)), command)


async def play_on(scene, table, winner, *others, looking=True, rest=20):
    """The next game of Oszust, chosen and played in the app."""
    following = (await scene.choose(table, winner)).id
    await scene.wait(rest, step=2)
    for user in others:
        await ask(scene, table, user, DealMeIn())
    for user in (winner, *others) if looking else ():
        await scene.look(following, user)
    await scene.wait(rest, step=2)
    await scene.win(following, winner)
    await scene.wait(rest, step=2)
    return following


def with_buttons(group):
    return [message for message in group.bot_messages if message.labels]


@pytest.mark.parametrize("rest", [0, 2, 20])
@pytest.mark.parametrize("looking", [True, False])
async def test_five_games_leave_three_messages_and_only_the_newest_has_buttons(
    scene, group, duel, ann, bob, looking, rest
):
    await scene.finish(duel.id, ann)
    for winner, loser in ((bob, ann), (ann, bob), (ann, bob), (ann, bob)):
        await play_on(scene, duel.id, winner, loser, looking=looking, rest=rest)
    await scene.wait(90, step=3)
    _, result = group.bot_messages
    assert plain(result).endswith("This evening · 5 games\nAnn 4 · Bob 1")
    assert (with_buttons(group), result.labels) == ([result], RESULT)

    await ask(scene, duel.id, ann, EndEvening())
    await scene.wait(60, step=3)

    _, _, podium = group.bot_messages
    assert plain(podium) == "The evening is over\n5 games\n\n🥇 Ann: 4 points, 4 wins\n🥈 Bob: 1 point, 1 win"
    assert (with_buttons(group), podium.silent) == ([podium], True)
    assert len(sent(group)) == 3 or not looking
    assert busiest(group.writes, 60) < 12


async def test_the_next_game_is_chosen_made_ready_and_dealt_in_the_results_own_message(
    scene, group, ann, bob, cat
):
    message = await scene.played(group, ann, bob, cat)

    assert await scene.press(bob, message, "Kabu") == "You are ready for Kabu."
    assert plain(message).startswith(
        "Next game: Kabu\n\nSeats taken: 1 of 8\n1. Bob · host\nNot ready: Ann, Cat\n"
    )
    assert plain(message).count("The game takes about 20 minutes.") == 1
    assert await scene.press(ann, message, "Join") == "You have a seat."
    assert "dealt" in await scene.press(cat, message, "Join")

    assert (group.bot_messages[-1], message.labels) == (message, PLAYING)
    assert (await scene.tables.get(table_id(message))).names == ("Ann", "Bob", "Cat")


async def test_the_button_that_deals_early_names_whom_it_leaves_out(scene, group, ann, bob, cat):
    message = await scene.played(group, ann, bob, cat)
    await scene.press(ann, message, AGAIN)
    await scene.press(bob, message, "Join")

    await scene.press(ann, message, "Start without \u2068Cat\u2069")

    table = await scene.tables.get(table_id(message))
    assert (table.stage, table.names) == (Stage.PLAYING, ("Ann", "Bob"))


async def test_two_games_pressed_at_once_open_one_table(scene, group, ann, bob):
    message = await scene.played(group, ann, bob)

    answers = await asyncio.gather(
        ann.press(message, "Kabu").answered(), bob.press(message, "Makao").answered()
    )

    assert len(await scene.tables.directory.tables_in(group.id)) == 1
    assert [answer.text for answer in answers].count("Somebody has just chosen another game.") == 1


@pytest.mark.parametrize("way", ["Join", "Deal me in", "Kabu"])
async def test_a_friend_who_missed_the_game_is_dealt_in_next(scene, group, duel, ann, bob, cat, way):
    if way == "Kabu":
        await scene.finish(duel.id, ann)
    message = group.bot_messages[-1]

    press = cat.press_data(message, f"join:{duel.id}") if way == "Join" else cat.press(message, way)
    assert (await press.answered()).text.endswith("You will be dealt in next.")

    if way != "Kabu":
        await scene.wait(20, step=5)
        assert plain(message).endswith("To be dealt in next: Cat")
        await scene.finish(duel.id, ann)
    assert (await scene.choose(duel.id, bob)).names == ("Bob", "Cat")


async def test_a_released_rematch_button_goes_along_with_whatever_is_chosen(scene, group, ann, bob):
    message = await scene.played(group, ann, bob)
    first = table_id(message)
    await scene.press(ann, message, "Kabu")

    assert "dealt" in (await bob.press_data(message, f"rematch:{first}").answered()).text

    (table,) = await scene.tables.directory.tables_in(group.id)
    assert (table.game_name, table.stage) == ("kabu", Stage.PLAYING)


async def test_a_cancelled_choice_leaves_the_buttons_until_the_idle_hour_is_up(scene, group, duel, ann, bob):
    await scene.finish(duel.id, ann)
    await play_on(scene, duel.id, bob, ann)
    await scene.choose(duel.id, ann)
    await ask(scene, duel.id, ann, CancelNext())
    await scene.wait(60, step=10)
    _, message = group.bot_messages
    assert message.labels == RESULT
    assert "Ann 1 · Bob 1" in plain(message) or "Bob 1 · Ann 1" in plain(message)

    await scene.wait(HOUR, step=HOUR)
    await scene.wait(10)

    (podium,) = with_buttons(group)
    assert plain(podium).count("🥇") == 2


async def test_one_game_has_no_podium_and_its_buttons_begin_a_new_evening_next_week(scene, group, ann, bob):
    result = await scene.played(group, ann, bob)
    await scene.wait(168 * HOUR, step=168 * HOUR)
    assert with_buttons(group) == [result]

    await scene.press(bob, result, AGAIN)

    lobby = group.bot_messages[-1]
    assert (lobby is not result, lobby.silent, "Join" in lobby.labels) == (True, False, True)


async def test_a_result_whose_message_was_deleted_is_posted_anew(scene, group, duel, ann, bob):
    await scene.finish(duel.id, ann)
    following = (await scene.choose(duel.id, ann)).id
    await ask(scene, duel.id, bob, DealMeIn())
    for user in (ann, bob):
        await scene.look(following, user)
    await scene.wait(60, step=10)

    group.bot_messages[-1].deleted = True
    await scene.finish(following, bob)

    assert plain(group.find(button=AGAIN)).startswith("Oszust: the result\n1. Bob")


async def test_a_slow_games_message_that_is_too_old_to_delete_says_that_it_is_over(scene, group, ann, bob):
    first = await scene.duel(group, ann, bob, pace=Pace.NO_CLOCK)
    await scene.finish(first.id, ann)
    following = (await scene.choose(first.id, ann)).id
    await ask(scene, first.id, bob, DealMeIn())
    await scene.wait(60, step=10)
    await scene.wait(50 * HOUR, step=23.5 * HOUR)
    await scene.wait(3 * HOUR, step=HOUR)

    await scene.finish(following, bob)
    await scene.wait(60, step=10)

    _, old, result = group.bot_messages
    assert (plain(old), with_buttons(group), result.silent) == (
        "Oszust\nThe game is over. Winner: Bob",
        [result],
        False,
    )


async def test_nobody_is_notified_of_a_deal_that_their_page_is_about_to_follow(scene, group, duel, ann, bob):
    await scene.befriend(ann, bob)
    await scene.finish(duel.id, ann)
    following = (await scene.choose(duel.id, ann, "kabu")).id
    await ask(scene, duel.id, bob, DealMeIn())

    await scene.wait(2)
    await scene.look(following, ann)
    await scene.wait(10)

    assert sent(ann.private) == []
    assert "it is your turn" in bob.private.bot_messages[-1].text


async def test_with_no_group_the_podium_goes_to_each_in_private_without_a_sound(scene, ann, bob):
    await scene.befriend(ann, bob)
    first = await scene.deal_directly(ann, bob, game="oszust", looking=[ann, bob])
    await scene.finish(first, ann)
    await play_on(scene, first, ann, bob, rest=2)

    await scene.wait(HOUR, step=HOUR)
    await scene.wait()

    for user in (ann, bob):
        (podium,) = sent(user.private)
        assert (plain(podium).splitlines()[3], podium.silent) == ("🥇 Ann: 2 points, 2 wins", True)


async def test_the_pace_and_kabus_rounds_are_set_from_the_chat_and_are_the_next_default(
    scene, group, ann, bob
):
    lobby = await scene.lobby("kabu", group, ann, bob)
    assert "about 15 minutes" in lobby.text
    assert await scene.press(bob, lobby, "Pace: Normal") == "Only the host can do that."

    await scene.press(ann, lobby, "Rounds: 7")
    await scene.press(ann, lobby, "Pace: Normal")
    assert "The game takes about 6 turns each." in lobby.text
    await scene.press(ann, lobby, "Start")
    await scene.wait(60, step=10)

    assert {"Rounds: 1", "Pace: Slow"} < set((await scene.lobby("kabu", group, bob)).labels)


async def test_a_restart_gives_the_group_no_fresh_minute(scene, group, duel, ann, bob):
    await scene.finish(duel.id, ann)

    for _ in range(6):
        await play_on(scene, duel.id, ann, bob, looking=False, rest=2)
        scene.clock.advance(1)
        await scene.restart()

    assert 9 <= busiest(group.writes, 60) < 12
