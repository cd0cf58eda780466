import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat

from tests.telegram.groups import Group

NOT_FOUND = "Bad Request: chat not found"


async def status_changes(bot):
    changes = [update.my_chat_member for update in await bot.get_updates() if update.my_chat_member]
    return [change.new_chat_member.status for change in changes]


async def texts_heard(bot):
    return [update.message.text for update in await bot.get_updates() if update.message]


async def test_a_chat_that_the_bot_never_met_is_not_found(telegram, bot, ann, refused):
    for chat_id in (ann.id, telegram.group(ann, with_bot=False).id, -1):
        await refused(bot.send_message(chat_id, "A"), TelegramBadRequest, NOT_FOUND)


@pytest.mark.parametrize("consent", ["start_bot", "allow_writing"])
async def test_the_bot_writes_first_only_with_consent(bot, ann, group, refused, consent):
    ann.command(group, "/kabu")
    description = "Forbidden: bot can't initiate conversation with a user"
    await refused(bot.send_message(ann.id, "Your turn"), TelegramForbiddenError, description)

    getattr(ann, consent)()
    await bot.send_message(ann.id, "Your turn")

    assert ann.private.find().text == "Your turn"


async def test_a_blocked_bot_is_told_and_cannot_write(bot, ann, refused):
    ann.start_bot()
    ann.block_bot()
    await refused(
        bot.send_message(ann.id, "A"), TelegramForbiddenError, "Forbidden: bot was blocked by the user"
    )

    ann.start_bot("t1")

    assert await bot.send_message(ann.id, "A")
    assert await status_changes(bot) == ["kicked", "member"]
    assert await texts_heard(bot) == ["/start", "/start t1"]


async def test_a_deleted_account_gets_nothing(bot, ann, refused):
    ann.start_bot()
    ann.deactivate()

    await refused(bot.send_message(ann.id, "A"), TelegramForbiddenError, "Forbidden: user is deactivated")


@pytest.mark.parametrize(
    ("kind", "event", "reason", "told"),
    [
        ("basic", Group.kick_bot, "bot was kicked from the group chat", ["kicked"]),
        ("forum", Group.kick_bot, "bot was kicked from the supergroup chat", ["kicked"]),
        ("basic", Group.remove_bot, "bot is not a member of the group chat", ["left"]),
        ("supergroup", Group.remove_bot, "bot is not a member of the supergroup chat", ["left"]),
        ("basic", Group.delete, "the group chat was deleted", []),
    ],
)
async def test_a_group_can_be_lost(telegram, bot, ann, refused, kind, event, reason, told):
    group = telegram.group(ann, kind=kind)

    event(group)

    await refused(bot.send_message(group.id, "A"), TelegramForbiddenError, f"Forbidden: {reason}")
    assert await status_changes(bot) == told


async def test_the_bot_hears_of_each_change_in_its_standing(telegram, bot, ann):
    group = telegram.group(ann, with_bot=False)

    group.add_bot()
    group.mute_bot()
    group.promote_bot()
    await bot.leave_chat(group.id)

    assert await status_changes(bot) == ["member", "restricted", "administrator", "left"]
    assert (await bot.get_updates())[1].message.new_chat_members[0].id == bot.id


async def test_an_upgraded_group_moves_to_a_new_id(telegram, bot, ann, refused):
    old = telegram.group(ann, kind="basic")
    lobby = (await bot.send_message(old.id, "Kabu")).message_id

    new = old.upgrade()

    first, second = [update.message for update in await bot.get_updates() if update.message]
    assert (first.chat.id, first.migrate_to_chat_id) == (old.id, new.id)
    assert (second.chat.id, second.migrate_from_chat_id) == (new.id, old.id)
    assert str(new.id).startswith("-100")
    description = "Bad Request: group chat was upgraded to a supergroup chat"
    calls = (
        bot.send_message(old.id, "A"),
        bot.delete_message(old.id, lobby),
        bot.pin_chat_message(old.id, lobby),
    )
    for call in calls:
        assert (await refused(call, TelegramMigrateToChat, description)).migrate_to_chat_id == new.id
    edit = bot.edit_message_text("A", chat_id=old.id, message_id=lobby)
    await refused(edit, TelegramBadRequest, "Bad Request: message can't be edited")
    assert (await bot.send_message(new.id, "A")).chat.type == "supergroup"


async def test_members_and_admins_are_listed(telegram, bot, ann):
    bob, cat, dan = (telegram.user(name) for name in ("Bob", "Cat", "Dan"))
    group = telegram.group(ann, cat, dan, admins=[bob])
    group.remove(dan)

    statuses = [(await bot.get_chat_member(group.id, user.id)).status for user in (ann, bob, cat, dan, bot)]

    assert statuses == ["creator", "administrator", "member", "left", "member"]
    assert [admin.user.id for admin in await bot.get_chat_administrators(group.id)] == [ann.id, bob.id]


async def test_privacy_mode_passes_only_what_is_meant_for_the_bot(bot, ann, group):
    ann.say(group, "Hello")
    ann.say(group, "/unheard")
    ann.command(group, "/kabu quick")
    await bot.send_message(group.id, "Kabu")
    ann.say(group, "/heard")
    ann.say(group, "/kabu@other_bot")
    ann.say(group, "A reply", reply_to=group.find())
    group.other_bot_says("Me too")
    ann.say(group, "/unheard")
    group.promote_bot()
    ann.say(group, "Anything")

    assert await texts_heard(bot) == ["/kabu@stolik_bot quick", "/heard", "A reply", "Anything"]


@pytest.mark.parametrize(
    ("posing_as", "placeholder", "sender_type"),
    [("group", 1087968824, "supergroup"), ("channel", 136817688, "channel")],
)
async def test_a_hidden_sender_arrives_as_a_placeholder(bot, ann, group, posing_as, placeholder, sender_type):
    ann.command(group, "/kabu", posing_as=posing_as)

    [update] = await bot.get_updates()

    assert (update.message.from_user.id, update.message.sender_chat.type) == (placeholder, sender_type)
