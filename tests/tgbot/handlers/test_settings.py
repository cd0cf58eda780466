"""/settings, in a group and in private, and /forget."""

from sqlalchemy import select

from core.i18n import texts_in
from core.storage import schema
from core.tables.table import Stage
from tests.tgbot.scene import AGAIN, PLAYING, mentions, plain, table_id

POLISH, RUSSIAN = texts_in("pl"), texts_in("ru")
ADMINS_ONLY = "Only this group’s admins can change its settings."


def everything_stored(connection):
    return repr([connection.execute(select(table)).all() for table in schema.metadata.tables.values()])


async def test_a_group_takes_the_language_of_whoever_speaks_first_and_keeps_it(scene, telegram, ann):
    ola = telegram.user("Ola", language_code="pl-PL")
    group = telegram.group(ann, ola)

    lobby = await scene.ask(ola, group, "/kabu")

    assert POLISH("bot-join") in lobby.labels
    assert (await scene.ask(ann, group, "/top")).text == POLISH("bot-top-empty")


async def test_a_toast_is_in_the_language_of_whoever_pressed(scene, telegram, ann):
    ivan, joao = telegram.user("Иван", language_code="ru"), telegram.user("João", language_code="pt-br")
    lobby = await scene.lobby("kabu", telegram.group(ann, ivan, joao), ann)

    assert await scene.press(ivan, lobby, "Join") == RUSSIAN("bot-joined")
    assert await scene.press(joao, lobby, "Join") == "You have a seat."


async def test_an_admin_changes_the_groups_language_and_its_tables_follow(scene, group, duel, ann):
    settings = await scene.ask(ann, group, "/settings")

    await scene.press(ann, settings, POLISH("language-name"))
    await scene.wait(10)

    assert settings.text == POLISH("bot-group-settings")
    assert duel.message.labels == [POLISH("bot-open-table"), POLISH("bot-deal-me-in")]


async def test_an_admin_sets_the_default_house_rules_and_puts_the_settings_away(scene, group, ann, bob):
    settings = await scene.ask(ann, group, "/settings")

    for label in ("Makao", "Popular", "Jokers: on", "Back", "Done"):
        await scene.press(ann, settings, label)

    assert settings.deleted
    assert "Jokers: off · Twos and threes mix" in (await scene.ask(bob, group, "/makao")).text


async def test_only_admins_change_a_groups_settings(scene, group, ann, bob):
    assert (await scene.ask(bob, group, "/settings")).text == ADMINS_ONLY
    settings = await scene.ask(ann, group, "/settings")
    buttons = settings.buttons
    await scene.press(ann, settings, "Makao")

    for button in buttons + settings.buttons:
        assert (await bob.press_data(settings, button.data).answered()).text == ADMINS_ONLY


async def test_a_players_own_language_is_for_their_private_notifications_only(scene, group, duel, ann):
    settings = await scene.ask(ann, ann.private, "/settings")
    await scene.press(ann, settings, RUSSIAN("language-name"))

    await scene.look_away(duel.id, ann)
    await scene.wait(8)

    assert ann.private.bot_messages[-1].labels == [RUSSIAN("bot-open-table")]
    assert duel.message.labels == PLAYING
    await scene.press(ann, settings, RUSSIAN("bot-language-of-telegram"))
    assert "✓ The language of my Telegram" in settings.labels


async def test_forget_deletes_all_that_names_a_player_and_leaves_the_others_games_whole(
    scene, database, telegram, ann
):
    gone = telegram.user("Wilhelmina")
    group = telegram.group(ann, gone)
    await scene.befriend(gone)
    await scene.press(ann, await scene.played(group, gone, ann), AGAIN)
    running = await scene.deal("kabu", group, gone, ann, looking=[ann])
    lobby = await scene.lobby("makao", group, gone, ann)
    await scene.wait(60, step=20)
    assert gone.private.find("your turn")
    anns_standing = plain(await scene.ask(ann, group, "/top")).splitlines()[2]

    await scene.press(gone, await scene.ask(gone, gone.private, "/forget"), "Forget me")
    gone.block_bot()
    await scene.wait(30, step=5)

    stored = await database.read(everything_stored)
    assert (str(ann.id) in stored, str(gone.id) in stored, gone.name in stored) == (True, False, False)
    assert gone.name not in running.message.text + lobby.text
    assert (await scene.tables.get(running.id)).stage is Stage.PLAYING
    assert (await scene.tables.get(table_id(lobby))).names == ("Ann",)
    top = plain(await scene.ask(ann, group, "/top")).splitlines()
    assert top[:3] == ["Oszust", anns_standing.replace("2.", "1."), "This month"]
    assert [line for line in top if gone.name in line or "?" in line] == []
    assert mentions(group) == []


async def test_a_game_closes_when_all_of_its_people_are_forgotten(scene, duel, ann, bob):
    for user in (ann, bob):
        await scene.press(user, await scene.ask(user, user.private, "/forget"), "Forget me")
    await scene.wait(20, step=5)

    assert duel.message.text == "Oszust\nEverybody left, so the table is closed."


async def test_forget_works_only_in_private_and_asks_first(scene, group, duel, bob):
    assert (await scene.ask(bob, group, "/forget")).labels == []
    question = await scene.ask(bob, bob.private, "/forget")

    await scene.press(bob, question, "Cancel")

    assert (question.text, question.labels) == ("Nothing was deleted.", [])
    assert (await scene.tables.get(duel.id)).names == ("Ann", "Bob")
