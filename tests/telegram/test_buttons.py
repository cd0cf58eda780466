import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import InaccessibleMessage, InlineKeyboardMarkup

TOO_OLD = "Bad Request: query is too old and response timeout expired or query ID is invalid"


def keyboard(**action):
    return InlineKeyboardMarkup(inline_keyboard=[[{"text": "🪑 Join", **action}]])


@pytest.fixture
async def lobby(bot, group):
    await bot.send_message(group.id, "Kabu", reply_markup=keyboard(callback_data="ż" * 32))
    return await group.shows("Kabu", button="Join")


async def next_press(bot):
    return (await bot.get_updates(offset=-1))[0].callback_query


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ({"web_app": {"url": "https://cards.example"}}, "BUTTON_TYPE_INVALID"),
        ({"callback_data": "ż" * 32 + "a"}, "BUTTON_DATA_INVALID"),
        (
            {"url": "http://localhost:8080/"},
            "inline keyboard button URL 'http://localhost:8080/' is invalid: Wrong HTTP URL",
        ),
        (
            {"web_app": {"url": "http://a.example"}},
            "inline keyboard button Web App URL 'http://a.example' is invalid: Only HTTPS links are allowed",
        ),
        ({}, "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard"),
        (
            {"callback_data": ""},
            "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard",
        ),
    ],
)
async def test_a_bad_button_is_a_bug(bot, group, refused, action, reason):
    send = bot.send_message(group.id, "Kabu", reply_markup=keyboard(**action))
    await refused(send, TelegramBadRequest, f"Bad Request: {reason}", bug=True)
    assert group.messages == []


async def test_a_web_app_button_is_allowed_in_private(bot, ann):
    ann.start_bot()

    await bot.send_message(ann.id, "Play", reply_markup=keyboard(web_app={"url": "https://cards.example/t"}))

    assert ann.private.find().button("Join").web_app_url == "https://cards.example/t"


async def test_a_disabled_button_cannot_be_pressed(bot, group, ann):
    await bot.send_message(group.id, "Full", reply_markup=keyboard(disabled={}))

    with pytest.raises(ValueError, match="sends nothing"):
        ann.press(group.find(), "Join")


async def test_a_press_reaches_the_bot_and_is_answered_once(bot, ann, lobby, refused):
    press = ann.press(lobby, "Join")
    query = await next_press(bot)
    assert (query.from_user.id, query.data, query.message.message_id) == (ann.id, "ż" * 32, lobby.id)
    assert press.answer is None

    await bot.answer_callback_query(query.id, "Seated", show_alert=True)

    answer = await press.answered()
    assert (answer.text, answer.is_alert) == ("Seated", True)
    await refused(bot.answer_callback_query(query.id), TelegramBadRequest, TOO_OLD)


async def test_an_answer_is_late_after_15_seconds(bot, ann, lobby, clock, refused):
    ann.press(lobby, "Join")
    query = await next_press(bot)
    clock.advance(16)

    await refused(bot.answer_callback_query(query.id), TelegramBadRequest, TOO_OLD)


async def test_an_answer_holds_200_characters(bot, ann, lobby, refused):
    ann.press(lobby, "Join")
    query = await next_press(bot)

    too_long = bot.answer_callback_query(query.id, "a" * 201)
    await refused(too_long, TelegramBadRequest, "Bad Request: MESSAGE_TOO_LONG", bug=True)
    assert await bot.answer_callback_query(query.id, "a" * 200)


async def test_a_press_can_be_forged_and_come_without_its_message(bot, ann, lobby):
    ann.press_data(lobby, "forged", shown="inaccessible")
    query = await next_press(bot)
    assert (query.data, type(query.message)) == ("forged", InaccessibleMessage)

    ann.press_data(lobby, "forged", shown="absent")
    assert (await next_press(bot)).message is None


async def test_an_edit_without_a_keyboard_removes_the_buttons(bot, group, lobby):
    await bot.edit_message_text("Over", chat_id=group.id, message_id=lobby.id)
    assert (lobby.text, lobby.labels, lobby.earlier, lobby.edited) == ("Over", [], ["Kabu"], True)

    markup = keyboard(callback_data="again")
    await bot.edit_message_reply_markup(chat_id=group.id, message_id=lobby.id, reply_markup=markup)
    assert (lobby.text, lobby.labels) == ("Over", ["🪑 Join"])
