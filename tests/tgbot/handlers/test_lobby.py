"""A lobby is one message, edited as people press its buttons."""

import asyncio

import pytest

from core.engine.game import Level
from core.games import GAMES
from core.tables.commands.lobby import Remove, SetPace, SetRule
from core.tables.table import Pace, Stage
from tests.tgbot.scene import PLAYING, every_game, plain, sent, table_id


@every_game
async def test_a_games_command_opens_a_lobby_with_the_sender_as_host(scene, group, ann, game):
    lobby = await scene.ask(ann, group, f"/{game}")

    assert group.bot_messages == [lobby]
    assert f"Seats taken: 1 of {GAMES[game].seats[-1]}\n1. Ann · host\n" in plain(lobby)
    assert {"Join", "Leave", "Add computer", "Start", "Open table"} <= set(lobby.labels)
    assert not lobby.silent


async def test_joining_and_leaving_edit_the_one_message(scene, group, ann, bob, cat):
    lobby = await scene.lobby("kabu", group, ann, bob, cat)
    assert "1. Ann · host\n2. Bob\n3. Cat\n" in plain(lobby)

    assert await scene.press(bob, lobby, "Leave") == "You have left the table."

    assert "1. Ann · host\n2. Cat\n" in plain(lobby)
    assert sent(group) == [lobby]


async def test_presses_in_one_moment_make_one_edit(scene, group, ann, bob, cat):
    lobby = await scene.lobby("kabu", group, ann, bob, cat)

    assert len(lobby.earlier) == 1


async def test_the_next_player_is_host_when_the_host_leaves(scene, group, ann, bob, cat):
    lobby = await scene.lobby("kabu", group, ann, bob, cat)

    await scene.press(ann, lobby, "Leave")

    assert "1. Bob · host" in plain(lobby)
    assert await scene.press(bob, lobby, "Start") == "The cards are dealt. Press “Open table”."


async def test_a_lobby_closes_and_loses_its_buttons_when_everybody_has_left(scene, group, ann):
    lobby = await scene.lobby("kabu", group, ann)

    await scene.press(ann, lobby, "Leave")

    assert (lobby.text, lobby.labels) == ("Kabu\nEverybody left, so the table is closed.", [])


@pytest.mark.parametrize(("pace", "life"), [(Pace.NORMAL, 30 * 60), (Pace.SLOW, 24 * 3600)])
async def test_a_lobby_that_nobody_starts_closes(scene, group, ann, pace, life):
    lobby = await scene.lobby("kabu", group, ann)
    await scene.act(table_id(lobby), ann, SetPace(pace))

    await scene.wait(life - 10, step=life - 10)
    assert "Join" in lobby.labels
    await scene.wait(10, step=10)

    assert (lobby.text, lobby.labels) == ("Kabu\nNobody started the game, so the table is closed.", [])


async def test_only_the_host_sets_the_table_up(scene, group, ann, bob):
    lobby = await scene.lobby("makao", group, ann, bob)

    for label in ("Add computer", "Popular"):
        assert await scene.press(bob, lobby, label) == "Only the host can do that."

    assert len(lobby.earlier) == 1


async def test_a_host_who_has_wandered_off_holds_the_deal_up_for_five_minutes(scene, group, ann, bob):
    lobby = await scene.lobby("makao", group, ann, bob)
    await scene.wait(120, step=120)
    assert "you can start in 3 minutes" in await scene.press(bob, lobby, "Start")
    assert "may start now" not in lobby.text

    await scene.wait(180, step=180)
    assert lobby.text.endswith("\n\nAnybody with a seat may start now.")
    await scene.press(bob, lobby, "Start")
    await scene.wait(10)

    assert lobby.labels == PLAYING


async def test_a_game_does_not_start_with_too_few(scene, group, ann):
    lobby = await scene.lobby("kabu", group, ann)

    assert await scene.press(ann, lobby, "Start") == "The game needs at least 2 players."


async def test_levels_are_offered_once_there_is_a_computer_and_are_the_newest_ones(scene, group, ann):
    lobby = await scene.lobby("makao", group, ann)
    assert not any("Hard" in label for label in lobby.labels)

    await scene.press(ann, lobby, "Add computer")
    assert await scene.press(ann, lobby, "Hard") == "Bit: Hard"
    await scene.press(ann, lobby, "Add computer")
    assert "✓ 🤖 Hard" in lobby.labels
    await scene.press(ann, lobby, "Easy")

    assert "2. Bit · 🤖 hard\n3. Chip · 🤖 easy\n" in plain(lobby)
    players = (await scene.tables.get(table_id(lobby))).players
    assert [player.level for player in players[1:]] == [Level.HARD, Level.EASY]


async def test_a_full_table_offers_no_more_computers(scene, telegram, ann):
    guests = [telegram.user(f"Guest {number}") for number in range(7)]

    lobby = await scene.lobby("kabu", telegram.group(ann, *guests), ann, *guests)

    assert "Add computer" not in lobby.labels


async def test_a_preset_is_ticked_and_its_differences_from_the_sheet_are_listed(scene, group, ann):
    lobby = await scene.lobby("makao", group, ann)
    assert "Classic rules." in lobby.text
    assert "✓ Classic" in lobby.labels

    await scene.press(ann, lobby, "Popular")

    assert "House rules: Twos and threes mix · Fours add up · " in lobby.text
    assert {"Classic", "✓ Popular"} <= set(lobby.labels)
    table = await scene.tables.get(table_id(lobby))
    assert table.house_rules == GAMES["makao"].house_rules.presets["popular"]


async def test_a_featured_rule_has_a_switch(scene, group, ann):
    lobby = await scene.lobby("kabu", group, ann)

    await scene.press(ann, lobby, "Late cards: off")
    assert "House rules: Late cards\n" in lobby.text
    await scene.press(ann, lobby, "Late cards: on")

    assert "Classic rules." in lobby.text


async def test_what_the_host_sets_in_the_app_shows_in_the_chat(scene, group, ann, bob):
    lobby = await scene.lobby("makao", group, ann, bob)

    for command in (SetRule("jokers", "off"), SetPace(Pace.QUICK), Remove(1, "Bob")):
        await scene.act(table_id(lobby), ann, command)
    await scene.wait()

    assert "1. Ann · host\n\nHouse rules: Jokers: off\nA turn may take 30 seconds.\n" in plain(lobby)
    assert not any("✓" in label for label in lobby.labels)


async def test_whoever_last_says_that_they_are_the_youngest_begins(scene, group, ann, bob, cat):
    lobby = await scene.lobby("oszust", group, ann, bob, cat)

    await scene.press(bob, lobby, "I’m the youngest")
    assert await scene.press(cat, lobby, "I’m the youngest") == "You will begin."
    assert "2. Bob\n3. Cat · begins\n" in plain(lobby)
    await scene.press(ann, lobby, "Start")

    assert "To play: Cat" in plain(lobby)


@pytest.mark.parametrize("game", ["kabu", "makao"])
async def test_twelve_joins_at_once_fill_the_seats_exactly_and_are_all_answered(scene, telegram, ann, game):
    crowd = [telegram.user(f"Guest{letter}") for letter in "ABCDEFGHIJKL"]
    lobby = await scene.lobby(game, telegram.group(ann, *crowd), ann)
    free = GAMES[game].seats[-1] - 1

    answers = await asyncio.gather(*(user.press(lobby, "Join").answered() for user in crowd))
    await scene.wait()

    toasts = [answer.text for answer in answers]
    assert (
        sorted(toasts)
        == ["The table is full. You will be dealt in next."] * (12 - free) + ["You have a seat."] * free
    )
    assert [user.name in lobby.text for user in crowd] == [text == "You have a seat." for text in toasts]
    assert len(lobby.earlier) == 1


async def test_a_double_tap_counts_once(scene, group, ann, bob):
    lobby = await scene.lobby("kabu", group, ann)

    for user, label in ((bob, "Join"), (ann, "Add computer"), (ann, "Late cards"), (ann, "Start")):
        before = await scene.tables.get(table_id(lobby))
        await asyncio.gather(*(user.press(lobby, label).answered() for _ in range(2)))
        assert (await scene.tables.get(before.id)).version == before.version + 1

    table = await scene.tables.get(table_id(lobby))
    assert (table.names, table.house_rules) == (("Ann", "Bob", "Bit"), {"late_cards": True})


@every_game
async def test_after_the_deal_every_button_of_the_lobby_gets_a_toast_and_changes_nothing(
    scene, group, ann, bob, game
):
    lobby = await scene.lobby(game, group, ann, bob)
    await scene.press(ann, lobby, "Add computer")
    payloads = [button.data for button in lobby.buttons if button.data]
    await ann.press(lobby, "Start").answered()
    before = await scene.tables.get(table_id(lobby))

    answers = [await ann.press_data(lobby, payload).answered() for payload in payloads]

    assert {answer.text for answer in answers} == {"The cards are dealt already."}
    assert await scene.tables.get(before.id) == before


async def test_the_buttons_of_a_closed_table_do_not_reach_the_next_one(scene, group, ann, bob):
    old = await scene.lobby("kabu", group, ann)
    join = old.button("Join").data
    await scene.press(ann, old, "Leave")
    new = await scene.lobby("kabu", group, ann)

    assert (await bob.press_data(old, join).answered()).text == "This table is closed."
    assert (await scene.tables.get(table_id(new))).names == ("Ann",)


async def test_a_press_that_makes_no_sense_is_answered_and_changes_nothing(scene, group, ann):
    lobby = await scene.lobby("makao", group, ann)
    before = await scene.tables.get(table_id(lobby))
    payloads = "nonsense|join|join:|join:x|join:ID:1|computer:ID:x|level:ID:0:Ann:hard|level:ID:9:Bit:easy"
    payloads += "|level:ID:1:Bit:mad|preset:ID:x|rule:ID:x:on|rule:ID:jokers:7|claim:ID|rematch:ID|play:poker"
    payloads += "|rules:poker|which:burn:ID|group:poker|group-language:xx|group-preset:makao:x"
    payloads += "|group-rule:makao:x:on|forget:1|notifications:off"

    for payload in payloads.replace("ID", before.id).split("|"):
        assert (await ann.press_data(lobby, payload).answered()).text, payload
    await scene.wait()

    assert await scene.tables.get(before.id) == before
    assert len(group.writes) == 1


async def test_a_press_counts_if_its_message_is_inaccessible_but_not_if_it_has_none(scene, group, ann, bob):
    lobby = await scene.lobby("kabu", group, ann)
    join = lobby.button("Join").data

    assert "Too late" in (await bob.press_data(lobby, join, shown="absent").answered()).text
    assert (await bob.press_data(lobby, join, shown="inaccessible").answered()).text == "You have a seat."


async def test_a_seat_is_taken_only_in_the_tables_own_group(scene, telegram, group, ann, bob):
    lobby = await scene.lobby("kabu", group, ann)
    elsewhere = await scene.ask(bob, telegram.group(bob), "/help")

    answer = await bob.press_data(elsewhere, lobby.button("Join").data).answered()

    assert answer.text == "To take a seat, press Join in this table’s chat."


async def test_asking_twice_for_a_game_opens_one_lobby(scene, group, ann):
    await scene.ask(ann, group, "/kabu")

    ann.command(group, "/kabu")
    await scene.wait(3)

    assert len(await scene.tables.directory.tables_in(group.id)) == 1
    assert group.bot_messages == group.messages[-1:]


async def test_a_group_runs_several_tables_and_a_player_sits_at_several(scene, group, ann, bob):
    messages = [await scene.lobby("kabu", group, ann, bob), await scene.lobby("kabu", group, bob, ann)]

    await scene.press(ann, messages[0], "Start")

    tables = [await scene.tables.get(table_id(message)) for message in messages]
    assert [table.stage for table in tables] == [Stage.PLAYING, Stage.LOBBY]
    assert [table.names for table in tables] == [("Ann", "Bob"), ("Bob", "Ann")]


async def test_play_asks_which_game_and_the_lobby_replaces_the_question(scene, group, ann, bob):
    question = await scene.ask(ann, group, "/play")
    assert question.labels == ["Makao", "Oszust", "Kabu"]

    await asyncio.gather(*(bob.press(question, "Oszust").answered() for _ in range(2)))
    await scene.wait(3)

    (message,) = group.bot_messages
    assert plain(message).startswith("Oszust")
    assert "1. Bob · host" in plain(message)
    assert "Too late" in (await ann.press_data(question, "play:kabu").answered()).text


async def test_friends_who_all_tap_one_answer_sit_down_together(scene, group, ann, bob, cat):
    question = await scene.ask(ann, group, "/play")

    await asyncio.gather(*(user.press(question, "Kabu").answered() for user in (ann, bob, cat)))
    await scene.wait(3)

    (message,) = group.bot_messages
    assert "Seats taken: 3" in message.text


async def test_the_deal_shows_at_once_however_busy_the_chat_has_been(scene, group, ann, bob, cat):
    for command in ("/help", "/rules", "/top", "/help", "/top"):
        await scene.ask(ann, group, command)
    lobby = await scene.lobby("makao", group, ann, bob)
    for user, label in ((cat, "Join"), (ann, "Popular"), (ann, "Add computer")):
        await scene.press(user, lobby, label)
        await scene.wait(8)

    await scene.press(ann, lobby, "Start")

    assert lobby.labels == PLAYING


async def test_a_groups_last_house_rules_are_its_next_default(scene, telegram, group, ann, bob):
    first = await scene.lobby("makao", group, ann, bob)
    await scene.press(ann, first, "Popular")
    await scene.press(ann, first, "Start")

    assert "✓ Popular" in (await scene.ask(bob, group, "/makao")).labels
    assert "Classic rules." in (await scene.ask(bob, group, "/oszust")).text
    assert "Classic rules." in (await scene.ask(bob, telegram.group(bob), "/makao")).text
