"""Whatever words Telegram refuses a call in, the bot does the right thing, and loses nothing to a doubt."""

import errno
import logging

import pytest

from core.tables.table import Stage
from tests.telegram import Fault, wordings
from tests.tgbot.scene import AGAIN, PLAYING, RESULT, errors, mentions, person, plain, sent, table_id
from tgbot.messages import tables as table_messages

HOUR, DAY = 3600, 24 * 3600
NEW_WORDS = "WORDS_OF_TOMORROW"
FINISHED = [[], RESULT]


def in_every_wording(cause):
    """Runs a test once for each wording, and checks that the test did draw it."""

    @pytest.fixture(params=cause.wordings, ids=lambda wording: wording.partition(": ")[2])
    def wording(request, telegram):
        telegram.wordings[cause] = request.param
        yield
        assert request.param in errors(telegram)

    return wording


no_message_to_edit = in_every_wording(wordings.NO_MESSAGE_TO_EDIT)
not_editable = in_every_wording(wordings.NOT_EDITABLE)
no_message_to_delete = in_every_wording(wordings.NO_MESSAGE_TO_DELETE)
not_deletable = in_every_wording(wordings.NOT_DELETABLE)
no_thread = in_every_wording(wordings.NO_THREAD)
muted = in_every_wording(wordings.MUTED)
no_chat = in_every_wording(wordings.NO_CHAT)
blocked = in_every_wording(wordings.BLOCKED)


def labels(chat):
    return [message.labels for message in chat.bot_messages]


def warnings(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno == logging.WARNING]


async def test_a_deleted_lobby_is_posted_anew_at_once(no_message_to_edit, scene, group, ann, bob):
    lobby = await scene.lobby("kabu", group, ann)
    join = lobby.button("Join").data
    lobby.delete()

    await bob.press_data(lobby, join).answered()
    await scene.wait(2)

    assert "2. Bob" in plain(group.find(button="Join"))


async def test_a_message_that_may_not_be_edited_is_posted_anew_at_once(not_editable, scene, group, duel, bob):
    duel.message.sender = bob.wire()

    await scene.pass_turn(duel.id)
    await scene.wait(2)

    assert "To play: Bob" in plain(group.find(button="Open table"))


async def test_a_message_that_is_gone_already_is_deleted_once(no_message_to_delete, scene, group, duel, ann):
    duel.message.delete()
    before = len(group.writes)

    ann.command(group, "/table")
    await scene.wait(30, step=2)

    assert [call.method for call in group.writes[before:]] == ["sendMessage", "deleteMessage"]


async def test_a_message_that_may_not_be_deleted_loses_its_buttons(not_deletable, scene, group, duel, ann):
    duel.message.sent_at -= 3 * DAY

    ann.command(group, "/table")
    await scene.wait(4)

    assert labels(group) == [[], PLAYING]


async def test_a_result_whose_topic_is_gone_goes_to_the_general_one(no_thread, scene, forum, ann, bob):
    topic = forum.topic("Cards")
    dealt = await scene.duel(topic, ann, bob)

    topic.delete()
    await scene.finish(dealt.id, ann)

    assert forum.find(button=AGAIN).topic is None


async def test_a_muted_bot_tells_the_result_when_it_may(muted, scene, telegram, group, duel, ann):
    group.mute_bot()
    await scene.finish(duel.id, ann)
    assert len(errors(telegram)) == 2

    group.unmute_bot()
    await scene.wait(400, step=100)

    assert labels(group) == FINISHED


async def test_a_group_that_is_out_of_reach_for_a_while_loses_neither_table_nor_result(
    no_chat, scene, group, duel, ann, bob
):
    lobby = await scene.lobby("kabu", group, ann)
    await bob.press(lobby, "Join").answered()
    group.known_to_bot = False
    await scene.finish(duel.id, ann)

    group.known_to_bot = True
    await scene.wait(90, step=10)

    assert (await scene.tables.get(table_id(lobby))).stage is Stage.LOBBY
    assert "2. Bob" in plain(group.find(button="Join"))
    assert group.find("the result")
    assert "The game is over" in duel.message.text


async def test_a_notification_that_a_person_does_not_take_becomes_a_mention(blocked, scene, group, duel, ann):
    await scene.befriend(ann)
    ann.blocked_bot = True

    await scene.look_away(duel.id, ann)
    await scene.wait(10)

    assert [notification.mentions for notification in mentions(group)] == [[ann.id]]


async def test_one_chat_not_found_does_not_cut_a_person_off_from_their_result(scene, telegram, ann, bob):
    await scene.befriend(ann, bob)
    table = await scene.deal_directly(ann, bob, game="oszust", looking=[ann, bob])
    await scene.look_away(table, bob)
    telegram.refuse("chat not found", chat=bob.private, times=1)

    await scene.finish(table, ann)

    assert bob.private.find("the result")
    assert (await scene.tables.people.profile(person(bob).id)).reachable


async def test_a_bot_that_is_added_days_later_shows_the_running_game_at_once(scene, group, duel):
    group.known_to_bot, group.bot_status = False, "left"
    await scene.pass_turn(duel.id)
    await scene.wait(2 * DAY, step=HOUR)

    group.add_bot()
    await scene.wait(5)

    assert "To play: Bob" in plain(group.find(button="Open table"))


@pytest.mark.parametrize("words", [NEW_WORDS, "FROZEN_METHOD_INVALID", "message can't be edited"])
async def test_a_result_outlasts_a_refusal_in_unknown_words_and_a_restart(
    scene, telegram, group, duel, ann, caplog, words
):
    with telegram.refuse(words, method="sendMessage") as refusal:
        await scene.finish(duel.id, ann)
        await scene.restart()
        await scene.wait(DAY, step=HOUR)

    await scene.wait(HOUR, step=HOUR)

    assert labels(group) == FINISHED
    assert refusal.hits > 20
    assert [words in warning for warning in warnings(caplog)] == [True]


async def test_tries_come_ever_more_seldom(scene, telegram, group, duel, ann):
    telegram.refuse(NEW_WORDS, method="sendMessage")

    await scene.win(duel.id, ann)
    await scene.wait(330, step=5)

    first, *later = (call.at for call in telegram.refusals())
    assert [at - first for at in later] == [5, 10, 20, 40, 80, 160, 320]


async def test_a_result_that_is_refused_for_a_week_of_tries_is_given_up_aloud(
    scene, telegram, group, duel, ann, caplog
):
    telegram.refuse(NEW_WORDS, method="sendMessage")

    await scene.win(duel.id, ann)
    await scene.wait(300 * HOUR, step=HOUR)
    assert len(warnings(caplog)) == 1
    await scene.wait(10 * HOUR, step=HOUR)
    before = len(group.writes)
    await scene.wait(3 * HOUR, step=HOUR)

    assert len(group.writes) == before
    assert "given up" in warnings(caplog)[-1]


async def test_a_lobby_a_notification_and_a_reply_outlast_one_unknown_refusal_each(
    scene, telegram, group, duel, ann
):
    for command in ("/kabu", "/top", None):
        telegram.refuse(NEW_WORDS, method="sendMessage", times=1)
        if command:
            ann.command(group, command)
        else:
            await scene.look_away(duel.id, ann)
        await scene.wait(30, step=2)

    assert len(errors(telegram)) == 3
    assert [bool(group.find(text)) for text in ("Seats taken", "standings", "your turn")] == [True] * 3


@pytest.mark.parametrize("words", [NEW_WORDS, "EDIT_MESSAGE_TEMP_RESTRICTED"])
async def test_a_message_whose_edits_are_refused_in_unknown_words_is_replaced(
    scene, telegram, group, duel, words
):
    telegram.refuse(words, method="editMessageText")

    await scene.pass_turn(duel.id)
    await scene.wait(60, step=5)

    (message,) = group.bot_messages
    assert ("To play: Bob" in plain(message), message.silent) == (True, True)


async def test_a_notification_whose_answers_were_lost_does_not_use_up_the_results_tries(
    scene, telegram, group, duel, ann
):
    outage = telegram.fail(Fault.RESET_BEFORE, method="sendMessage", times=3)
    await scene.look_away(duel.id, ann)
    while outage.hits < 2:
        await scene.wait(1)

    await scene.finish(duel.id, ann)

    assert (outage.hits, labels(group)) == (3, FINISHED)


@pytest.mark.parametrize("function", ["result", "table_message"])
async def test_a_message_that_cannot_be_written_for_a_moment_is_sent_afterwards(
    scene, group, duel, ann, caplog, monkeypatch, function
):
    def no_file_free(*_):
        raise OSError(errno.EMFILE, "Too many open files")

    with monkeypatch.context() as patches:
        patches.setattr(table_messages, function, no_file_free)
        await scene.finish(duel.id, ann)
    await scene.wait(60, step=5)

    assert [message.labels for message in sent(group)] == FINISHED
    assert caplog.text.count("could not be written") == 1
    caplog.clear()
