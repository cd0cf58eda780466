"""Topics, supergroups and anonymous admins, and what a group can do to the bot and its messages."""

import pytest

from core.tables.table import Chat, Closing, Stage
from tests.telegram import Fault
from tests.tgbot.scene import AGAIN, RESULT, errors, mentions, plain, sent, table_id

DAY = 24 * 3600


@pytest.fixture
def basic(telegram, ann, bob):
    return telegram.group(ann, bob, kind="basic")


async def test_a_table_stays_in_its_topic_from_lobby_to_next_game(scene, forum, ann, bob):
    topic = forum.topic("Cards")
    dealt = await scene.duel(topic, ann, bob)

    await scene.look_away(dealt.id, ann)
    await scene.wait(8)
    bob.command(topic, "/table")
    await scene.wait(30, step=5)
    await scene.finish(dealt.id, ann)
    await scene.press(ann, forum.find(button=AGAIN), AGAIN)
    await scene.wait(60, step=10)

    assert [message.topic for message in sent(forum)] == [topic] * 4


async def test_a_command_means_its_own_topics_table(scene, forum, ann, bob):
    here, there = forum.topic("Here"), forum.topic("There")
    messages = [await scene.lobby("kabu", topic, ann, bob) for topic in (here, there)]

    answer = await scene.ask(bob, here, "/leave")
    await scene.wait(10)

    assert answer.text == "You have left the table."
    assert ["Bob" in message.text for message in messages] == [False, True]


async def test_in_a_topic_with_no_table_the_others_are_named_before_any_is_touched(scene, forum, ann):
    here, there = forum.topic("Here"), forum.topic("There")
    lobby = await scene.lobby("kabu", there, ann)

    shown, asked = [await scene.ask(ann, here, command) for command in ("/table", "/stop")]

    assert shown.text == "This topic has no table. These are in the others."
    assert (table_id(shown), asked.text) == (table_id(lobby), "End this table?")
    assert there.bot_messages == [lobby]
    assert "Join" in lobby.labels


async def test_neither_the_general_topic_nor_a_chain_of_replies_is_a_thread(
    scene, telegram, forum, group, ann
):
    ann.command(forum, "/kabu")
    ann.command(group, "/kabu", reply_to=ann.say(group, "Cards?"))
    await scene.wait()

    assert ["message_thread_id" in call.fields for call in telegram.calls_to("sendMessage")] == [False] * 2


async def test_when_its_topic_is_deleted_a_table_moves_to_the_general_one(scene, telegram, forum, ann, bob):
    topic = forum.topic("Cards")
    dealt = await scene.duel(topic, ann, bob)

    topic.delete()
    await scene.pass_turn(dealt.id)
    await scene.wait(5)

    (message,) = forum.bot_messages
    assert (message.topic, "To play: Bob" in plain(message)) == (None, True)
    assert errors(telegram)[-1] == "Bad Request: message thread not found"


async def test_play_goes_on_in_a_closed_topic_and_its_notifications_are_skipped(
    scene, telegram, forum, ann, bob
):
    topic = forum.topic("Cards")
    dealt = await scene.duel(topic, ann, bob)

    topic.close()
    await scene.look_away(dealt.id, bob)
    await scene.pass_turn(dealt.id)
    await scene.wait(60, step=5)

    assert errors(telegram) == ["Bad Request: TOPIC_CLOSED"]
    assert "To play: Bob" in plain(dealt.message)


async def test_a_lobby_that_a_closed_topic_refused_is_posted_when_it_reopens(scene, forum, ann):
    topic = forum.topic("Cards")
    topic.close()
    ann.command(topic, "/kabu")
    await scene.wait()
    assert forum.bot_messages == []

    topic.reopen()
    await scene.wait()

    assert "Join" in topic.bot_messages[0].labels


async def test_play_goes_on_while_the_bot_is_muted_and_the_message_catches_up(
    scene, telegram, group, duel, bob
):
    group.mute_bot()
    await scene.look_away(duel.id, bob)
    await scene.pass_turn(duel.id)
    await scene.wait(60, step=5)
    assert errors(telegram) == [
        "Bad Request: CHAT_WRITE_FORBIDDEN",
        "Bad Request: not enough rights to send text messages to the chat",
    ]

    group.unmute_bot()
    await scene.wait()

    assert "To play: Bob" in plain(duel.message)


async def test_a_game_that_ended_while_the_bot_was_muted_is_told_of_afterwards(scene, group, duel, ann):
    group.mute_bot()
    await scene.finish(duel.id, ann)
    await scene.wait(3600, step=100)

    group.unmute_bot()
    await scene.wait(400, step=20)

    assert "The game is over" in duel.message.text
    assert [message.labels for message in group.bot_messages] == [[], RESULT]


async def test_a_result_that_the_group_refuses_for_a_whole_evening_is_given_up(scene, group, duel, ann):
    group.mute_bot()

    await scene.finish(duel.id, ann)
    await scene.wait(25 * 3600, step=300)
    before = len(group.writes)
    await scene.wait(3 * 3600, step=3600)

    assert (len(group.writes), group.bot_messages) == (before, [duel.message])


@pytest.mark.parametrize("told", [True, False], ids=["by its updates", "by the error"])
async def test_a_game_goes_on_when_its_group_becomes_a_supergroup(scene, telegram, basic, ann, bob, told):
    await scene.played(basic, bob, ann)
    lobby = await scene.lobby("oszust", basic, ann, bob)
    await scene.press(ann, lobby, "Lively")
    dealt = await scene.deal("oszust", basic, ann, bob, looking=[ann, bob])
    await scene.wait(60, step=20)

    upgraded = basic.upgrade()
    if not told:
        telegram.updates.confirm(telegram.updates.pending)
    await scene.pass_turn(dealt.id)
    await scene.wait(5)

    (lobby,) = upgraded.bot_messages
    assert (table_id(lobby), "To play: Bob" in plain(lobby)) == (dealt.id, True)
    moved = ["message can't be edited", "group chat was upgraded to a supergroup chat"]
    assert errors(telegram) == ([] if told else [f"Bad Request: {error}" for error in moved])
    await scene.finish(dealt.id, ann)
    assert "the result" in upgraded.bot_messages[-1].text
    assert "✓ Lively" in (await scene.ask(bob, upgraded, "/oszust")).labels


async def test_a_lobby_is_posted_anew_in_the_supergroup_and_seats_people_there(scene, basic, ann, bob):
    await scene.lobby("kabu", basic, ann)

    upgraded = basic.upgrade()
    await scene.wait()

    (message,) = upgraded.bot_messages
    assert await scene.press(bob, message, "Join") == "You have a seat."


async def test_a_result_and_a_reply_that_were_waiting_follow_the_group(scene, telegram, basic, ann, bob):
    dealt = await scene.duel(basic, ann, bob)
    with telegram.fail(Fault.FLOOD, chat=basic):
        ann.command(basic, "/top")
        await scene.heard()
        await scene.finish(dealt.id, ann)

    upgraded = basic.upgrade()
    await scene.wait(60, step=5)

    assert upgraded.find("no standings yet")
    assert upgraded.find("the result", button=AGAIN)
    assert (await scene.tables.get(dealt.id)).chat == Chat(upgraded.id)


@pytest.mark.parametrize("removal", ["kick_bot", "remove_bot"])
async def test_a_groups_tables_close_when_the_bot_is_removed(scene, group, duel, ann, removal):
    lobby = table_id(await scene.lobby("kabu", group, ann))
    await scene.look_away(duel.id, ann)
    await scene.wait(8)
    before = len(group.writes)

    getattr(group, removal)()
    await scene.wait(30, step=5)

    assert [(await scene.tables.get(table)).closing for table in (duel.id, lobby)] == [Closing.CHAT_GONE] * 2
    assert len(group.writes) == before


@pytest.mark.parametrize(
    ("kind", "facts", "error"),
    [
        ("basic", {"bot_status": "kicked"}, "bot was kicked from the group chat"),
        ("supergroup", {"bot_status": "kicked"}, "bot was kicked from the supergroup chat"),
        ("basic", {"deleted": True}, "the group chat was deleted"),
    ],
)
async def test_a_group_that_is_found_gone_is_not_written_to_again(
    scene, telegram, ann, bob, kind, facts, error
):
    group = telegram.group(ann, bob, kind=kind)
    dealt = await scene.duel(group, ann, bob)

    vars(group).update(facts)
    await scene.pass_turn(dealt.id)
    await scene.wait(30, step=5)

    assert [text.partition(": ")[2] for text in errors(telegram)] == [error]
    assert (await scene.tables.get(dealt.id)).closing is Closing.CHAT_GONE


async def test_a_group_that_adds_the_bot_again_has_its_standings(scene, group, ann, bob):
    await scene.played(group, ann, bob)

    group.kick_bot()
    group.add_bot()
    await scene.wait()

    assert "1 win in 1 game" in (await scene.ask(ann, group, "/top")).text


async def test_a_message_that_was_deleted_is_posted_anew_without_a_sound(scene, telegram, group, duel):
    duel.message.delete()

    await scene.pass_turn(duel.id)
    await scene.wait()

    (message,) = group.bot_messages
    assert ("To play: Bob" in plain(message), message.silent) == (True, True)
    assert errors(telegram) == ["Bad Request: message to edit not found"]


async def test_a_deleted_lobby_is_not_posted_anew_only_to_say_that_it_closed(scene, group, ann):
    lobby = await scene.lobby("kabu", group, ann)
    table = table_id(lobby)

    lobby.delete()
    await scene.wait(3600, step=1200)

    assert (await scene.tables.get(table)).stage is Stage.CLOSED
    assert group.bot_messages == []


async def test_a_notification_that_somebody_deleted_is_taken_as_cleared(scene, telegram, group, duel, ann):
    await scene.look_away(duel.id, ann)
    await scene.wait(8)

    mentions(group)[0].delete()
    await scene.look(duel.id, ann)
    await scene.wait(30, step=5)

    assert errors(telegram) == ["Bad Request: message to delete not found"]


@pytest.mark.parametrize(("kind", "ending"), [("supergroup", ""), ("basic", " for everyone")])
async def test_a_message_too_old_to_delete_loses_its_buttons(scene, telegram, ann, bob, kind, ending):
    group = telegram.group(ann, bob, kind=kind)
    dealt = await scene.duel(group, ann, bob)
    await scene.wait(3 * DAY, step=3 * DAY)

    ann.command(group, "/table")
    await scene.wait(5)

    old, new = group.bot_messages
    assert (old.labels, new.labels[0]) == ([], "Open table")
    assert not dealt.message.deleted
    assert errors(telegram) == [f"Bad Request: message can't be deleted{ending}"]


async def test_an_edit_that_changes_nothing_is_taken_as_done(scene, telegram, group, duel):
    group.promote_bot()

    await scene.wait(60, step=5)

    assert [error.split(":")[1] for error in errors(telegram)] == [" message is not modified"]
    assert sent(group) == [duel.message]


async def test_the_answer_to_a_command_that_was_deleted_is_still_sent(scene, group, ann):
    ann.command(group, "/help").delete()

    await scene.wait()

    assert [answer.reply_to for answer in group.bot_messages] == [None]


async def test_the_bot_needs_no_right_to_pin(scene, telegram, group, ann, bob):
    await scene.played(group, ann, bob)

    assert telegram.calls_to("pinChatMessage") == telegram.refusals() == []


@pytest.mark.parametrize("posing_as", ["group", "channel"])
async def test_an_anonymous_message_seats_nobody_until_a_press_shows_who_it_is(scene, group, ann, posing_as):
    question = await scene.ask(ann, group, "/kabu", posing_as=posing_as)
    assert await scene.tables.directory.tables_in(group.id) == []

    await scene.press(ann, question, "Kabu")

    assert "1. Ann · host" in plain(group.find(button="Join"))


async def test_an_anonymous_leave_asks_for_a_press(scene, group, ann, bob):
    lobby = await scene.lobby("kabu", group, bob, ann)

    await scene.press(ann, await scene.ask(ann, group, "/leave", posing_as="group"), "Kabu")

    assert (await scene.tables.get(table_id(lobby))).names == ("Bob",)


async def test_a_message_in_the_groups_name_is_an_admins_and_one_in_a_channels_is_not(scene, group, ann, bob):
    assert "Makao" in (await scene.ask(ann, group, "/settings", posing_as="group")).labels
    assert "Only this group’s admins" in (await scene.ask(bob, group, "/settings", posing_as="channel")).text
