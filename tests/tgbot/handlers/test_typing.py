"""Commands as people type them in a conversation, and what only looks like one."""

import pytest

from core.tables.table import Stage
from tests.telegram.groups import OTHER_BOT
from tests.telegram.text import Entity, Text
from tgbot import menu


async def games_in(scene, group):
    return [table.game_name for table in await scene.tables.directory.tables_in(group.id)]


@pytest.mark.parametrize(
    "text",
    [
        "/kabu!",
        "/Kabu?",
        "/kabu, anyone?",
        "/kabu🃏",
        "/kabu\nwho is in",
        "/KABU@Stolik_Bot...",
        "@stolik_bot /kabu",
        "@Stolik_bot, /kabu please",
        "/play kabu",
        "/play a round of Кабу!",
    ],
)
async def test_a_command_is_taken_as_it_is_typed(scene, group, ann, text):
    group.promote_bot()

    ann.say(group, text)
    await scene.wait()

    assert await games_in(scene, group) == ["kabu"]


async def test_a_command_under_a_picture_counts(scene, telegram, group, ann):
    message = ann.say(group, "/kabu!").wire()
    captioned = {"caption": message.pop("text"), "caption_entities": message.pop("entities")}

    telegram.push_raw({"message": message | captioned})
    await scene.wait()

    assert await games_in(scene, group) == ["kabu"]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("send /kabu@stolik_bot to play", {}),
        ("“/kabu” opens a table", {}),
        ("🃏🃏 /kabu", {}),
        ("@other_bot /kabu", {}),
        ("/kabu@other_bot!", {}),
        ("/kabu/makao", {}),
        ("/kabuś", {}),
        ("/kabu", {"style": "code"}),
        ("/kabu", {"style": "blockquote"}),
        ("/kabu", {"style": "strikethrough"}),
        ("/kabu", {"via_bot": OTHER_BOT}),
    ],
)
async def test_what_only_looks_like_a_command_is_passed_over(scene, group, ann, text, options):
    group.promote_bot()

    ann.say(group, text, **options)
    await scene.wait()

    assert group.writes == []


async def test_another_bots_command_is_passed_over(scene, group):
    group.tell_bot(group.post(OTHER_BOT, Text("/kabu", (Entity("bot_command", 0, 5),))))
    await scene.wait()

    assert group.writes == []


async def test_no_forwarded_command_is_carried_out(scene, telegram, group, ann, bob, cat):
    dealt = await scene.duel(group, bob, cat)
    elsewhere = telegram.group(bob, with_bot=False)
    before = len(group.writes), await scene.tables.get(dealt.id)

    for name in ("kabu", "start", "forget", *menu.IN_GROUPS):
        for user in (ann, bob):
            user.forward(bob.command(elsewhere, f"/{name}"), group)
    await scene.wait()

    assert (len(group.writes), await scene.tables.get(dealt.id)) == before


@pytest.mark.parametrize("text", ["/stop is how you end it", "/stop ?", "/leave would do"])
async def test_a_stop_or_a_leave_with_more_words_waits_for_a_press(scene, group, ann, text):
    await scene.lobby("kabu", group, ann)

    question = await scene.ask(ann, group, text)
    assert await games_in(scene, group) == ["kabu"]

    await scene.press(ann, question, "Kabu")
    assert await games_in(scene, group) == []


async def test_a_stop_with_only_a_full_stop_needs_no_press(scene, group, ann, bob, cat):
    dealt = await scene.duel(group, bob, cat)

    ann.say(group, "/stop@stolik_bot.")
    await scene.wait()

    assert (await scene.tables.get(dealt.id)).stage is Stage.CLOSED


async def test_rules_finds_the_game_among_other_words_and_asks_if_there_are_two(scene, group, ann):
    assert (await scene.ask(ann, group, "/rules for Makao, please?")).text.startswith("Makao\n")
    assert (await scene.ask(ann, group, "/rules makao or kabu")).text == "Which game’s rules?"
