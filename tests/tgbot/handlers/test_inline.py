"""Tables in chats that the bot is not in: from typing its name to the next evening."""

import pytest

from core.tables import deadlines
from core.tables.commands.base import SYSTEM
from core.tables.evenings.commands import EndEvening
from core.tables.runtime.maintenance import Prune
from core.tables.table import Stage
from tests.storage.stored_formats import all_rows
from tests.tgbot.scene import PLAYING, RESULT, errors, person, plain, table_id

ANY_GAME = ["Makao", "Oszust", "Kabu"]

with_and_without_feedback = pytest.mark.parametrize("gives_feedback", [True, False])


async def names_at(scene, message):
    return (await scene.tables.get(table_id(message))).names


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("", ANY_GAME), (" KA", ["Kabu"]), ("мак", ["Makao"]), ("<b>anything", ANY_GAME)],
)
async def test_typing_offers_the_games_and_stores_nothing(scene, database, pair, ann, typed, offered):
    before = await database.read(all_rows)

    query = ann.type_inline(pair, typed)

    assert [result.title for result in await query.answered()] == offered
    assert not query.is_reusable
    await scene.wait()
    assert await database.read(all_rows) == before


async def test_the_message_is_in_its_posters_language_and_a_toast_in_the_pressers(scene, pair, ann, bob):
    await scene.tables.people.choose_language(person(ann).id, "pl")
    message = await scene.post(ann, pair)

    assert (await scene.press(bob, message, "Dołącz")).startswith("You have a seat.")
    assert "Otwórz stolik" in message.labels


async def test_with_feedback_the_message_becomes_its_posters_lobby_at_once(scene, telegram, pair, ann):
    telegram.inline.gives_feedback = True

    message = await scene.post(ann, pair)

    assert "1. Ann · host" in plain(message)
    assert {"Join", "Start", "Open table"} <= set(message.labels)


async def test_with_no_feedback_the_first_to_press_is_host(scene, pair, ann, bob):
    message = await scene.post(ann, pair)
    assert message.labels == ["Join"]
    assert await scene.tables.directory.tables_of(person(ann).id) == []

    await scene.press(bob, message, "Join")
    await scene.press(ann, message, "Join")

    assert "1. Bob · host\n2. Ann" in plain(message)


@with_and_without_feedback
async def test_feedback_and_presses_that_come_at_once_open_one_table(
    scene, telegram, pair, ann, bob, gives_feedback
):
    telegram.inline.gives_feedback = gives_feedback
    message = await ann.type_inline(pair).choose("Kabu")

    for user in (bob, ann, bob, ann):
        user.press(message, "Join")
    await scene.wait()

    assert sorted(await names_at(scene, message)) == ["Ann", "Bob"]
    assert len(await scene.tables.directory.tables_of(person(bob).id)) == 1


@with_and_without_feedback
async def test_one_result_in_several_chats_is_a_table_in_each(
    scene, telegram, pair, ann, bob, cat, gives_feedback
):
    telegram.inline.gives_feedback = gives_feedback
    query = ann.type_inline(pair)
    posted = {
        bob: await query.choose("Kabu"),
        cat: await query.choose("Kabu", telegram.chat_between(ann, cat)),
    }
    await scene.wait()

    for friend, message in posted.items():
        for user in (ann, friend):
            await scene.press(user, message, "Join")

    assert [await names_at(scene, message) for message in posted.values()] == [("Ann", "Bob"), ("Ann", "Cat")]


async def test_one_message_shows_a_whole_evening_and_begins_the_next(scene, telegram, pair, ann, bob):
    message = await scene.inline_lobby(pair, ann, bob)
    await scene.press(ann, message, "Start")
    assert "To play: " in message.text
    assert message.labels == PLAYING

    await scene.finish(table_id(message), ann)
    assert "Oszust: the result\n1. Ann" in plain(message)
    assert message.labels == RESULT

    await scene.press(bob, message, "Next game")
    await scene.wait(60, step=30)
    assert "Not ready: Ann" in plain(message)
    assert "This evening · 1 game\nAnn 1 · Bob 0" in plain(message)
    await scene.press(ann, message, "Join")
    assert message.labels == PLAYING
    assert "This evening · 1 game\nAnn 1 · Bob 0" in plain(message)
    await scene.finish(table_id(message), ann)
    assert "This evening · 2 games\nAnn 2 · Bob 0" in plain(message)

    await scene.act(table_id(message), ann, EndEvening())
    await scene.wait()
    assert "🥇 Ann: 2 points" in plain(message)
    assert message.labels == ANY_GAME

    await scene.press(bob, message, "Kabu")
    await scene.press(ann, message, "Join")
    assert plain(message).startswith("Kabu\n")
    assert message.labels == PLAYING
    assert pair.messages == [message]
    assert (errors(telegram), telegram.calls_to("sendMessage")) == ([], [])


async def test_a_friend_who_comes_after_the_lobby_has_closed_opens_it_again(scene, pair, ann, bob):
    await scene.befriend(ann)
    message = await scene.inline_lobby(pair, ann)

    for _ in range(2):
        await scene.wait(deadlines.LOBBY_LIFE, step=deadlines.LOBBY_LIFE)
        assert "Nobody started the game" in message.text
        assert await scene.press(bob, message, "Makao") == "You are ready for Makao."
    await scene.wait(40, step=20)
    assert "The next game is waiting for you." in ann.private.bot_messages[-1].text
    await scene.press(ann, message, "Join")

    assert (await scene.tables.get(table_id(message))).stage is Stage.PLAYING
    assert await names_at(scene, message) == ("Ann", "Bob")


async def test_two_who_open_it_again_at_once_sit_at_one_table(scene, telegram, pair, ann, bob, cat):
    message = await scene.inline_lobby(telegram.group(ann, bob, cat, with_bot=False), ann)
    await scene.press(ann, message, "Leave")

    for user in (bob, cat):
        user.press(message, "Kabu")
    await scene.wait()

    assert sorted(await names_at(scene, message)) == ["Bob", "Cat"]


async def test_somebody_in_the_chat_is_dealt_in_next(scene, telegram, pair, ann, bob, cat):
    message = await scene.inline_lobby(telegram.group(ann, bob, cat, with_bot=False), ann, bob)
    await scene.press(ann, message, "Start")

    assert await scene.press(cat, message, "Deal me in") == "You will be dealt in next."
    await scene.finish(table_id(message), ann)
    await scene.press(ann, message, "Next game")

    assert await names_at(scene, message) == ("Ann", "Cat")


async def test_turns_are_told_in_private_and_whoever_cannot_be_told_is_asked(scene, pair, ann, bob):
    await scene.befriend(ann)
    message = await scene.post(ann, pair, "Kabu")

    assert await scene.press(ann, message, "Join") == "You have a seat."
    assert "open the table and press “Allow”" in await scene.press(bob, message, "Join")
    await scene.press(ann, message, "Start")
    assert "your turn" in ann.private.bot_messages[-1].text.lower()
    assert bob.private.writes == []


@pytest.mark.parametrize(
    "payload", ["forget:1", "play:kabu", "group-done", "inline:chess:en", "join:nothing"]
)
async def test_a_made_up_press_is_refused_and_changes_nothing(scene, database, pair, ann, payload):
    message = await scene.inline_lobby(pair, ann)
    before = await database.read(all_rows)

    assert (await ann.press_data(message, payload).answered()).text
    assert await database.read(all_rows) == before


async def test_a_forgotten_player_leaves_the_message_and_pruning_forgets_the_message(scene, pair, ann, bob):
    message = await scene.inline_lobby(pair, ann, bob)
    await scene.press(ann, message, "Start")
    await scene.finish(table_id(message), ann)

    await scene.press(bob, await scene.ask(bob, bob.private, "/forget"), "Forget me")
    assert "2. ?" in plain(message)
    assert "Bob" not in message.text

    pruned = await scene.tables.act(table_id(message), SYSTEM, Prune())
    assert (pruned.sharing.inline_messages, pruned.is_open_to_link) == ((), False)


async def test_a_private_command_does_not_take_over_a_chats_lobby(scene, pair, ann):
    message = await scene.inline_lobby(pair, ann)

    assert table_id(await scene.ask(ann, ann.private, "/oszust")) != table_id(message)


@pytest.mark.parametrize("is_on", [True, False])
async def test_help_tells_of_inline_mode_only_if_it_is_on(offline, telegram, ann, is_on):
    telegram.inline.is_on = is_on
    await offline.start()

    assert ("type @stolik_bot there" in (await offline.ask(ann, ann.private, "/help")).text) is is_on
    assert {"inline_query", "chosen_inline_result"} <= set(telegram.updates.allowed)


async def test_a_message_in_the_bots_own_chat_is_a_table_and_gets_no_answer(scene, pair, ann):
    message = await scene.inline_lobby(ann.private, ann)

    assert "1. Ann · host" in plain(message)
    assert ann.private.messages == [message]
