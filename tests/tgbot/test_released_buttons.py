"""The buttons and links that the first release has left in chats go on working.

Every payload and address here is written out as that release made it, so that a change to the classes that
make them today cannot change the tests too. None of them may be edited.
"""

from urllib.parse import parse_qs, urlsplit

import aiohttp
import pytest

from core.engine.game import Level
from core.games import GAMES
from core.tables.people.groups import Groups
from core.tables.table import Control, Stage
from tests.tgbot.scene import person, plain, table_id
from tests.webapp.client import open_page
from tests.webapp.site import serve
from webapp.auth.providers import TelegramAuthenticator


async def press(scene, user, message, payload):
    await user.press_data(message, payload).answered()
    await scene.wait(4)


@pytest.fixture
async def lobby(scene, group, ann):
    """Gives a function that presses a button of Ann's lobby, and gives the table."""
    message = await scene.lobby("oszust", group, ann)
    table = table_id(message)

    async def press_in_lobby(user, payload):
        await press(scene, user, message, payload.format(table=table))
        return await scene.tables.get(table)

    return press_in_lobby


async def test_join_and_leave(lobby, bob):
    assert (await lobby(bob, "join:{table}")).names == ("Ann", "Bob")
    assert (await lobby(bob, "leave:{table}")).names == ("Ann",)


async def test_adding_computers_and_setting_their_level(lobby, ann):
    await lobby(ann, "computer:{table}:0")
    assert (await lobby(ann, "computer:{table}:1")).names == ("Ann", "Bit", "Chip")

    for word, level in {"easy": Level.EASY, "hard": Level.HARD, "normal": Level.NORMAL}.items():
        assert (await lobby(ann, f"level:{{table}}:2:Chip:{word}")).players[2].level is level


async def test_presets(lobby, ann):
    assert (await lobby(ann, "preset:{table}:lively")).house_rules == {"moving_target": True, "sloppy": True}
    assert (await lobby(ann, "preset:{table}:sheet")).house_rules == {}


async def test_a_lobbys_house_rules(scene, group, ann):
    message = await scene.lobby("kabu", group, ann)
    table = table_id(message)

    await press(scene, ann, message, f"rule:{table}:late_cards:on")
    await press(scene, ann, message, f"rule:{table}:rounds:3")

    assert (await scene.tables.get(table)).house_rules == {"late_cards": True, "rounds": 3}


async def test_claiming_the_first_move_and_start(lobby, ann, bob):
    await lobby(bob, "join:{table}")

    assert (await lobby(bob, "claim:{table}")).first == person(bob).id
    assert (await lobby(ann, "start:{table}")).stage is Stage.PLAYING


async def test_rematch(scene, group, ann, bob):
    result = await scene.played(group, ann, bob)

    first = table_id(result)

    await press(scene, bob, result, f"rematch:{first}")

    (rematch,) = await scene.tables.directory.tables_in(group.id)
    assert (rematch.series, rematch.names) == (first, ("Bob",))


@pytest.mark.parametrize("game", ["makao", "oszust", "kabu"])
async def test_choosing_a_game_and_its_rules(scene, group, ann, game):
    rules = await scene.ask(ann, ann.private, "/rules")
    await press(scene, ann, rules, f"rules:{game}")
    await press(scene, ann, await scene.ask(ann, group, "/play"), f"play:{game}")

    assert table_id(rules) == f"help-{game}"
    assert [table.game_name for table in await scene.tables.directory.tables_in(group.id)] == [game]


@pytest.mark.parametrize("asker", ["5000000001", ""], ids=["asked by Ann", "asked anonymously"])
async def test_choosing_a_table_to_show_leave_or_stop(scene, group, ann, bob, asker):
    assert ann.id == 5000000001
    shown, stopped = [table_id(await scene.lobby(game, group, ann)) for game in ("makao", "kabu")]
    left = (await scene.duel(group, ann, bob)).id

    async def choose(payload):
        await scene.wait(60, step=30)
        question = await scene.ask(ann, group, "/table")
        await press(scene, ann, question, f"{payload}:{asker}")
        return question

    question = await choose(f"which:table:{shown}")
    await choose(f"which:leave:{left}")
    await choose(f"which:stop:{stopped}")

    assert (await scene.tables.get(shown)).chat.below == question.id
    assert (await scene.tables.get(left)).players[0].control is Control.STAND_IN
    assert (await scene.tables.get(stopped)).stage is Stage.CLOSED


async def test_turning_the_pages_of_a_groups_settings_and_putting_them_away(scene, group, ann):
    settings = await scene.ask(ann, group, "/settings")
    first_page = settings.text

    await press(scene, ann, settings, "group:kabu")
    assert "Kabu" in settings.text
    await press(scene, ann, settings, "group:")
    assert settings.text == first_page
    await press(scene, ann, settings, "group-done")
    assert settings.deleted


async def test_a_groups_language_and_house_rules(scene, group, ann):
    settings, groups = await scene.ask(ann, group, "/settings"), Groups(scene.tables, scene.database)

    for language in ("pl", "ru", "en"):
        await press(scene, ann, settings, f"group-language:{language}")
        assert await groups.language(group.id) == language
    await press(scene, ann, settings, "group-preset:makao:popular")
    await press(scene, ann, settings, "group-rule:makao:jokers:off")

    popular = GAMES["makao"].house_rules.presets["popular"]
    assert await groups.house_rules(group.id, GAMES["makao"]) == {**popular, "jokers": False}


async def test_a_persons_language_and_notifications(scene, ann):
    settings = await scene.ask(ann, ann.private, "/settings")

    async def profile_after(payload):
        await press(scene, ann, settings, payload)
        return await scene.tables.people.profile(person(ann).id)

    assert (await profile_after("language:pl")).chosen_language == "pl"
    assert (await profile_after("language:")).chosen_language is None
    for way in ("group", "off", "private"):
        assert (await profile_after(f"pings:{way}")).notify_by == way


@pytest.mark.parametrize(("payload", "tables_kept"), [("forget:0", 1), ("forget:1", 0)])
async def test_the_answers_to_forget(scene, group, ann, payload, tables_kept):
    await scene.lobby("kabu", group, ann)
    question = await scene.ask(ann, ann.private, "/forget")

    await press(scene, ann, question, payload)

    assert question.buttons == []
    assert len(await scene.tables.directory.tables_of(person(ann).id)) == tables_kept


def parameter(link):
    ((value,),) = parse_qs(urlsplit(link).query).values()
    return value


@pytest.mark.parametrize("target", ["{table}", "help-kabu"])
async def test_a_link_through_the_private_chat_leads_on_to_the_app(scene, group, ann, bob, target):
    target = target.format(table=table_id(await scene.lobby("kabu", group, ann)))

    bob.start_bot(parameter(f"https://t.me/stolik_bot?start={target}"))
    await scene.wait()

    (answer,) = bob.private.bot_messages
    assert "Kabu" in plain(answer)
    assert table_id(answer) == target


async def test_the_link_that_adds_the_bot_to_a_group_draws_one_greeting(scene, telegram, ann):
    group = telegram.group(ann, with_bot=False)

    group.add_bot()
    ann.command(group, f"/start {parameter('https://t.me/stolik_bot?startgroup=added')}")
    await scene.wait(5)

    assert len(group.bot_messages) == 1


@pytest.mark.parametrize(
    "link",
    [
        "https://t.me/stolik_bot/cards?startapp={target}",
        "https://t.me/stolik_bot?startapp={target}",
        "https://cards.example/?open={target}",
    ],
)
async def test_a_link_into_the_app_shows_its_table_or_help(scene, telegram, group, ann, bob, link):
    table = table_id(await scene.lobby("kabu", group, ann))
    auth = TelegramAuthenticator(telegram.token, scene.clock, lambda target: link.format(target=target))

    async with serve(scene.tables, auth) as site, aiohttp.ClientSession() as browser:
        for target, shown in {table: "Ann", "help-oszust": "podkład"}.items():
            address = link.format(target=target)
            async with browser.get(f"{site.url}?{urlsplit(address).query}") as shell:
                assert shell.status == 200
            async with open_page(site.url, parameter(address), bob.init_data(start_param=target)) as page:
                assert shown in page.html
