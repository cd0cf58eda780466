"""/table, /leave, /stop, /rules and /help, the greeting and the menu."""

from functools import partial

import pytest

from core.games import GAMES
from core.i18n import languages, texts_in, without_region
from core.tables.table import Chat, Stage
from tests.process import PUBLIC_URL
from tests.texts.regional import added_languages
from tests.tgbot.scene import bare, every_game, plain, running, table_id


async def test_table_brings_the_message_down_without_a_sound(scene, group, duel, bob):
    bob.say(group, "Where is the game?")

    bob.command(group, "/table")
    await scene.wait(3)

    (message,) = group.bot_messages
    assert message is group.messages[-1]
    assert (message.text, message.silent) == (duel.message.text, True)


async def test_the_message_that_was_brought_down_is_the_one_that_is_edited(scene, group, duel, bob):
    lobby = await scene.ask(bob, group, "/table")

    await scene.pass_turn(duel.id)
    await scene.wait(10)

    assert "To play: Bob" in plain(lobby)


async def test_with_no_table_a_command_says_how_to_open_one(scene, group, ann):
    for command in ("/table", "/leave", "/stop"):
        answer = await scene.ask(ann, group, command)

        assert answer.text == "There is no open table here. Send /play@stolik_bot to open one."
        assert answer.reply_to.text.startswith(command)


async def test_with_several_tables_a_command_asks_which_and_then_clears_the_question(scene, group, ann, bob):
    kabu = await scene.lobby("kabu", group, ann, bob)
    makao = await scene.lobby("makao", group, ann, bob)

    question = await scene.ask(bob, group, "/leave")
    assert [bare(label) for label in question.labels] == [
        "Makao · lobby: Ann, Bob",
        "Kabu · lobby: Ann, Bob",
        "Cancel",
    ]
    assert await scene.press(ann, question, "Kabu") == "This question is for somebody else."
    await scene.press(bob, question, "Kabu")
    await scene.wait(10)

    assert ("Bob" in kabu.text, "Bob" in makao.text) == (False, True)
    assert "Ann" in kabu.text
    assert (question.deleted, question.silent) == (True, True)


async def test_leave_does_not_ask_about_a_game_that_was_left_already(scene, group, duel, bob):
    await scene.ask(bob, group, "/leave")
    await scene.lobby("kabu", group, bob)

    assert (await scene.ask(bob, group, "/leave")).text == "You have left the table."


async def test_after_the_deal_a_computer_keeps_the_seat_of_somebody_who_leaves(scene, group, duel, ann):
    answer = await scene.ask(ann, group, "/leave")
    await scene.wait(10)

    assert answer.text.startswith("A computer keeps your seat.")
    assert "To play: Bob\n\n• Ann: 25 cards · a computer stands in\n" in plain(duel.message)


async def test_somebody_with_no_seat_can_neither_leave_nor_stop(scene, group, duel, cat):
    for command in ("/leave", "/stop"):
        assert (await scene.ask(cat, group, command)).text == "You have no seat at this table."


async def test_only_the_host_ends_a_lobby(scene, group, bob, cat):
    lobby = await scene.lobby("kabu", group, bob, cat)

    assert (await scene.ask(cat, group, "/stop")).text == "Only the host can do that."
    before = len(group.bot_messages)
    await scene.ask(bob, group, "/stop")

    assert (lobby.text, lobby.labels) == ("Kabu\nThe table was closed before the deal.", [])
    assert len(group.bot_messages) == before


async def test_a_lobby_that_is_ended_in_private_is_not_called_a_game(scene, ann):
    await scene.ask(ann, ann.private, "/kabu")

    assert (await scene.ask(ann, ann.private, "/stop")).text == "The table was closed before the deal."


async def test_games_with_the_same_players_are_told_apart_by_number_and_age(scene, group, ann, bob):
    tables, deal = [], partial(scene.deal_directly, ann, bob, looking=[ann, bob], chat=Chat(group.id))
    for seconds in (3 * 24 * 3600, 2 * 3600, 5 * 60, 1):
        tables.append(await deal(game="oszust"))
        scene.clock.advance(seconds)
    await deal(game="kabu")
    await scene.wait(60, step=5)

    question, listing = [await scene.ask(bob, bob.private, command) for command in ("/leave", "/table")]
    await scene.press(bob, question, "Oszust 2")

    assert [*listing.labels, "Cancel"] == question.labels
    assert sorted(map(bare, listing.labels)) == [
        "Kabu: Ann, Bob",
        "Oszust 1 · 3 d ago: Ann, Bob",
        "Oszust 2 · 2 h ago: Ann, Bob",
        "Oszust 3 · 6 min ago: Ann, Bob",
        "Oszust 4 · 1 min ago: Ann, Bob",
    ]
    assert [len((await scene.tables.get(table)).voters) for table in tables] == [2, 1, 2, 2]


async def test_after_the_deal_ending_takes_most_of_the_people_though_one_is_an_admin(
    scene, group, ann, bob, cat
):
    dealt = await scene.duel(group, ann, bob, cat)
    votes = "Ann asks to end the game with no result. It takes 2 votes."

    assert plain(await scene.ask(ann, group, "/stop")) == votes
    assert plain(await scene.ask(ann, group, "/stop")) == votes
    assert "Yes (1 of the 2 needed): Ann" in plain(dealt.message)
    await scene.ask(cat, cat.private, "/stop")
    await scene.wait(10)

    assert dealt.message.text == "Oszust\nThe game was ended with no result."


async def test_leaving_is_no_vote_to_end_the_game(scene, group, duel, ann, bob):
    await scene.ask(ann, group, "/stop")

    await scene.ask(bob, group, "/leave")

    assert (await scene.tables.get(duel.id)).stage is Stage.PLAYING


@pytest.mark.parametrize("posing_as", [None, "group"])
async def test_an_admin_who_is_not_playing_ends_a_table_alone(scene, group, ann, bob, cat, posing_as):
    dealt = await scene.duel(group, bob, cat)

    answer = await scene.ask(ann, group, "/stop", posing_as=posing_as)

    assert answer.text == "The game was ended with no result."
    assert (await scene.tables.get(dealt.id)).stage is Stage.CLOSED


async def test_in_private_table_lists_the_persons_tables(scene, group, duel, ann):
    own = await scene.ask(ann, ann.private, "/kabu")

    answer = await scene.ask(ann, ann.private, "/table")

    assert [button.web_app_url for button in answer.buttons] == [
        f"{PUBLIC_URL}/?open={table}" for table in (table_id(own), duel.id)
    ]


@every_game
async def test_rules_gives_the_short_rules_and_a_button_to_the_full_help(scene, group, ann, game):
    question = await scene.ask(ann, group, "/rules")

    await scene.press(ann, question, game.title())

    assert question.text == f"{game.title()}\n{texts_in('en')(f'{game}-summary')}"
    assert question.button("Full rules").url == f"https://t.me/stolik_bot?start=help-{game}"
    answer = await scene.ask(ann, ann.private, f"/start help-{game}")
    assert answer.button("Full rules").web_app_url == f"{PUBLIC_URL}/?open=help-{game}"


async def test_rules_are_those_of_the_game_that_is_named_or_being_played(scene, group, duel, ann):
    assert (await scene.ask(ann, group, "/rules")).text.startswith("Oszust\n")
    assert (await scene.ask(ann, group, "/rules Kabu")).text.startswith("Kabu\n")


async def test_start_and_help_say_what_this_is_and_offer_to_add_it_to_a_group(scene, group, ann):
    for where, command in ((group, "/help"), (group, "/start"), (ann.private, "/start"), (ann.private, "hi")):
        answer = await scene.ask(ann, where, command)

        assert answer.text.startswith("Stolik deals cards")
        assert answer.button("Add to a group").url == "https://t.me/stolik_bot?startgroup=added"
        assert ("Kabu" in answer.labels) == (where is ann.private)


async def test_in_a_group_commands_are_printed_with_the_bots_name(scene, group, ann):
    lines = (await scene.ask(ann, group, "/help")).text.splitlines()

    commands = [line.split()[0] for line in lines if line.startswith("/")]
    assert len(commands) == 13
    assert all(command.endswith("@stolik_bot") for command in commands)


async def test_the_bot_says_hello_once_when_it_is_added(scene, telegram, ann, bob):
    group = telegram.group(ann, kind="basic", with_bot=False)

    group.add_bot()
    ann.command(group, "/start added")
    group.promote_bot()
    group.service_message({"new_chat_members": [bob.wire()]})
    await scene.wait(5)
    upgraded = group.upgrade()
    await scene.wait(5)

    (hello,) = group.bot_messages
    assert all(f"/{game}@stolik_bot" in hello.text for game in GAMES)
    assert upgraded.bot_messages == []


async def test_a_bot_that_sees_everything_answers_only_its_own_commands(scene, group, ann):
    group.promote_bot()

    for text in ("hello", "/kabu@other_bot", "/unknown", "let us play /kabu"):
        ann.say(group, text)
    await scene.wait()
    assert group.writes == []

    ann.say(group, "/KABU")
    await scene.wait()
    assert group.find(button="Join")


@pytest.mark.parametrize(("folders", "spoken"), [(["pt-BR", "fil"], "pt-BR"), (["pt-BR", "pt"], "pt")])
async def test_the_regions_of_a_language_share_one_menu(offline, telegram, tmp_path, folders, spoken):
    codes = {"", "pt", *languages()}

    with added_languages(tmp_path, *folders):
        async with offline.connect() as bot, running(bot.run()):
            await telegram.until(lambda: set(telegram.bot.short_descriptions) == codes)

    assert telegram.bot.commands["all_group_chats", "pt"]["play"] == spoken


async def test_the_menu_is_registered_for_both_kinds_of_chat_in_every_language(offline, telegram):
    codes = {"", *map(without_region, languages())}

    async with offline.connect() as bot, running(bot.run()):
        await telegram.until(lambda: len(telegram.bot.short_descriptions) == len(codes))

    common = {"stats", *GAMES, "play", "table", "leave", "stop", "rules", "settings", "help"}
    for code in codes:
        assert set(telegram.bot.commands["all_group_chats", code]) == common | {"top", "notify"}
        assert set(telegram.bot.commands["all_private_chats", code]) == common | {"forget"}
    assert len({telegram.bot.commands["all_group_chats", code]["play"] for code in codes}) == len(codes) - 1
    assert telegram.bot.menu_buttons[None]["web_app"] == {"url": f"{PUBLIC_URL}/"}
