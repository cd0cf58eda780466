import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import ReplyParameters


@pytest.fixture
def bad_request(refused):
    return lambda call, reason: refused(call, TelegramBadRequest, f"Bad Request: {reason}")


async def test_an_edit_must_change_how_the_message_looks(bot, group, bad_request):
    sent = await bot.send_message(group.id, "<b>Kabu</b>")

    await bad_request(
        bot.edit_message_text("<strong>Kabu</strong>\n", chat_id=group.id, message_id=sent.message_id),
        "message is not modified: specified new message content and reply markup are exactly the same as a "
        "current content and reply markup of the message",
    )
    assert not group.find().edited
    assert await bot.edit_message_text("<i>Kabu</i>", chat_id=group.id, message_id=sent.message_id)


async def test_a_deleted_message_cannot_be_edited_deleted_or_answered(bot, group, bad_request):
    gone = (await bot.send_message(group.id, "Kabu")).message_id
    group.find().delete()

    await bad_request(
        bot.edit_message_text("A", chat_id=group.id, message_id=gone), "message to edit not found"
    )
    await bad_request(bot.delete_message(group.id, gone), "message to delete not found")
    reply = bot.send_message(group.id, "A", reply_parameters=ReplyParameters(message_id=gone))
    await bad_request(reply, "message to be replied not found")
    assert group.messages == []

    anyway = ReplyParameters(message_id=gone, allow_sending_without_reply=True)
    assert (await bot.send_message(group.id, "A", reply_parameters=anyway)).reply_to_message is None


async def test_a_persons_message_is_never_edited_and_only_an_admin_deletes_it(bot, group, ann, bad_request):
    said = ann.say(group, "Hello")
    await bad_request(
        bot.edit_message_text("A", chat_id=group.id, message_id=said.id), "message can't be edited"
    )
    await bad_request(bot.delete_message(group.id, said.id), "message can't be deleted")

    group.promote_bot()
    await bot.delete_message(group.id, said.id)

    assert group.messages == []


@pytest.mark.parametrize(
    ("kind", "reason"),
    [("supergroup", "message can't be deleted"), ("basic", "message can't be deleted for everyone")],
)
async def test_deleting_works_for_48_hours(telegram, bot, ann, clock, bad_request, kind, reason):
    group = telegram.group(ann, kind=kind)
    first, second = await bot.send_message(group.id, "1"), await bot.send_message(group.id, "2")

    clock.advance(48 * 3600)
    await bot.delete_message(group.id, first.message_id)
    clock.advance(1)
    await bad_request(bot.delete_message(group.id, second.message_id), reason)

    assert [message.text for message in group.bot_messages] == ["2"]


async def test_pinning_takes_an_admin(bot, group, bad_request):
    sent = await bot.send_message(group.id, "Kabu")
    pin = bot.pin_chat_message(group.id, sent.message_id)
    await bad_request(pin, "not enough rights to manage pinned messages in the chat")

    group.promote_bot()
    await bot.pin_chat_message(group.id, sent.message_id)

    assert group.find().pinned


async def test_a_muted_bot_can_neither_send_nor_edit(bot, group, bad_request):
    sent = await bot.send_message(group.id, "Kabu")
    group.mute_bot()

    await bad_request(bot.send_message(group.id, "A"), "not enough rights to send text messages to the chat")
    edit = bot.edit_message_text("A", chat_id=group.id, message_id=sent.message_id)
    await bad_request(edit, "CHAT_WRITE_FORBIDDEN")

    group.unmute_bot()
    assert await bot.send_message(group.id, "A")


async def test_a_topic_takes_messages_while_it_is_open(telegram, bot, ann, bad_request):
    forum = telegram.group(ann, kind="forum")
    topic = forum.topic("Cards")

    topic.close()
    await bad_request(bot.send_message(forum.id, "A", message_thread_id=topic.id), "TOPIC_CLOSED")
    topic.reopen()
    await bot.send_message(forum.id, "In the topic", message_thread_id=topic.id)
    await bot.send_message(forum.id, "In General")
    assert [message.text for message in topic.bot_messages] == ["In the topic"]

    topic.delete()
    await bad_request(bot.send_message(forum.id, "A", message_thread_id=topic.id), "message thread not found")
    assert [message.text for message in forum.bot_messages] == ["In General"]


async def test_general_is_not_a_thread(telegram, bot, ann, bad_request):
    forum = telegram.group(ann, kind="forum")
    forum.topic("Cards")

    await bad_request(bot.send_message(forum.id, "A", message_thread_id=1), "message thread not found")


async def test_a_reply_outside_a_forum_has_a_thread_that_is_no_topic(telegram, bot, ann, group, bad_request):
    topic = telegram.group(ann, kind="forum").topic("Cards")
    ann.command(topic, "/kabu")
    question = ann.say(group, "Cards?")
    ann.command(group, "/kabu", reply_to=question)

    in_topic, reply = [update.message for update in await bot.get_updates(offset=-2)]

    assert (in_topic.message_thread_id, in_topic.is_topic_message) == (topic.id, True)
    assert (reply.message_thread_id, reply.is_topic_message) == (question.id, None)
    await bad_request(
        bot.send_message(group.id, "A", message_thread_id=question.id), "message thread not found"
    )
