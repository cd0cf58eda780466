"""The ways into the Mini App, and tables that have no group."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest

from core.tables.commands.lobby import Join
from core.tables.commands.play import Start
from tests.process import PUBLIC_URL
from tests.tgbot.scene import plain, table_id


@pytest.mark.parametrize(
    ("app_name", "has_main_web_app", "link"),
    [
        ("cards", True, "https://t.me/stolik_bot/cards?startapp="),
        (None, True, "https://t.me/stolik_bot?startapp="),
        (None, False, "https://t.me/stolik_bot?start="),
    ],
)
async def test_open_table_is_the_shortest_link_that_the_bots_set_up_allows(
    offline, telegram, group, ann, app_name, has_main_web_app, link
):
    telegram.bot.has_main_web_app = has_main_web_app
    await offline.start(app_name=app_name)

    lobby = await offline.lobby("kabu", group, ann)

    (table,) = await offline.tables.directory.tables_in(group.id)
    assert lobby.button("Open table").url == link + table.id
    assert re.fullmatch(r"[A-Za-z0-9_-]{1,64}", table.id)


async def test_a_start_link_is_answered_with_a_button_into_the_app_and_seats_nobody(scene, group, ann, bob):
    table = table_id(await scene.lobby("kabu", group, ann))

    answer = await scene.ask(bob, bob.private, f"/start {table}")

    assert [button.web_app_url for button in answer.buttons] == [f"{PUBLIC_URL}/?open={table}"]
    assert (await scene.tables.get(table)).names == ("Ann",)


@pytest.mark.parametrize("target", ["a" * 24, "<b>", "replay-", "replay-<b>-x"])
async def test_a_start_link_to_no_table_says_so(scene, ann, target):
    assert (await scene.ask(ann, ann.private, f"/start {target}")).text == "There is no such table."


async def test_a_game_in_private_opens_a_table_that_friends_join_by_its_link(scene, ann, bob):
    invitation = await scene.ask(ann, ann.private, "/kabu")
    (link,) = parse_qs(urlsplit(invitation.button("Invite friends").url).query)["url"]

    answer = await scene.ask(bob, bob.private, f"/start {link.partition('?start=')[2]}")
    await scene.act(table_id(answer), bob, Join())
    await scene.look(table_id(invitation), ann)
    await scene.act(table_id(invitation), ann, Start())
    await scene.wait()

    assert plain(bob.private.bot_messages[-1]).startswith("Kabu: it is your turn.\nAt the table: Ann, Bob\n")
    assert ann.private.bot_messages == [invitation]


async def test_in_private_the_chosen_game_replaces_the_question_and_asking_again_opens_no_more(scene, ann):
    question = await scene.ask(ann, ann.private, "/play")

    await scene.press(ann, question, "Makao")

    assert question.labels == ["Open table", "Invite friends"]
    assert table_id(await scene.ask(ann, ann.private, "/makao")) == table_id(question)


@pytest.mark.parametrize(("app_name", "has_main_web_app"), [("cards", False), (None, True)])
async def test_in_private_too_a_table_is_opened_by_its_own_link_if_links_lead_straight_in(
    offline, telegram, ann, app_name, has_main_web_app
):
    telegram.bot.has_main_web_app = has_main_web_app
    await offline.start(app_name=app_name)

    invitation = await offline.ask(ann, ann.private, "/kabu")

    assert invitation.button("Open table").url.endswith(f"?startapp={table_id(invitation)}")
