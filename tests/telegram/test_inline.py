"""Inline mode, as the real aiogram client meets it."""

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramRetryAfter
from aiogram.types import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InputTextMessageContent,
    WebAppInfo,
)

from tests.telegram import Limits

GO = InlineKeyboardButton(text="Go", callback_data="go")
APP = InlineKeyboardButton(text="App", web_app=WebAppInfo(url="https://cards.example"))


def article(name="one", button=GO):
    return InlineQueryResultArticle(
        id=name,
        title="One",
        input_message_content=InputTextMessageContent(message_text="<b>Hello</b>"),
        reply_markup=button and InlineKeyboardMarkup(inline_keyboard=[[button]]),
    )


@pytest.fixture
def chat(telegram, ann):
    telegram.inline.is_on = True
    return telegram.chat_between(ann, telegram.user("Bob"))


@pytest.fixture
def take(bot):
    async def take():
        updates = await bot.get_updates()
        await bot.get_updates(offset=updates[-1].update_id + 1 if updates else None)
        return [update.event for update in updates]

    return take


@pytest.fixture
def answer(bot, ann, chat, take):
    async def answer(*results):
        query = ann.type_inline(chat)
        await bot.answer_inline_query((await take())[-1].id, list(results))
        return query

    return answer


@pytest.mark.parametrize("is_on", [True, False])
async def test_a_bot_hears_typing_only_with_inline_mode_on(telegram, bot, ann, chat, take, is_on):
    telegram.inline.is_on = is_on
    ann.type_inline(chat, "ka")

    assert (await bot.get_me()).supports_inline_queries is is_on
    assert [(query.query, query.chat_type) for query in await take()] == [("ka", "private")] * is_on


@pytest.mark.parametrize("gives_feedback", [True, False])
async def test_a_message_is_named_by_feedback_and_by_presses(telegram, ann, answer, take, gives_feedback):
    telegram.inline.gives_feedback = gives_feedback
    query = await answer(article())
    message, twin = await query.choose("One"), await query.choose("One")
    ann.press(message, "Go")

    *chosen, press = await take()

    assert query.is_reusable
    assert message.inline_id != twin.inline_id
    assert [each.inline_message_id for each in chosen] == [message.inline_id, twin.inline_id] * gives_feedback
    assert (press.inline_message_id, press.message) == (message.inline_id, None)


async def test_a_message_with_no_keyboard_has_no_id(telegram, answer, take):
    telegram.inline.gives_feedback = True
    await (await answer(article(button=None))).choose("One")

    assert [each.inline_message_id for each in await take()] == [None]


@pytest.mark.parametrize(
    ("results", "reason"),
    [
        ([article(), article()], "RESULT_ID_DUPLICATE"),
        ([article("x" * 65)], "RESULT_ID_INVALID"),
        ([article(button=APP)], "BUTTON_TYPE_INVALID"),
        ([article(str(number)) for number in range(51)], "too many inline query results specified"),
    ],
)
async def test_faulty_results_are_bugs(answer, refused, results, reason):
    await refused(answer(*results), TelegramBadRequest, f"Bad Request: {reason}", bug=True)


async def test_edits_share_their_chats_limit_and_fail_once_the_message_is_deleted(
    telegram, bot, clock, answer, refused
):
    query, telegram.limits = await answer(article()), Limits()
    first, second = await query.choose("One"), await query.choose("One")

    def edit(message):
        return bot.edit_message_text("New", inline_message_id=message.inline_id)

    assert await edit(first) is True
    assert (first.text, first.labels) == ("New", [])
    await refused(edit(second), TelegramRetryAfter, "Too Many Requests: retry after 1")
    clock.advance(1)
    second.delete()
    await refused(edit(second), TelegramBadRequest, "Bad Request: MESSAGE_ID_INVALID")


async def test_a_prepared_message_serves_one_person_for_a_while(telegram, bot, clock, ann, chat, refused):
    reason = "Bad Request: at least one chat type must be allowed"
    await refused(bot.save_prepared_inline_message(ann.id, article()), TelegramBadRequest, reason, bug=True)
    prepared = await bot.save_prepared_inline_message(ann.id, article(), allow_user_chats=True)

    assert [message.text for message in ann.share(prepared.id, chat)] == ["Hello"]
    for sender, where in ((chat.people[1], chat), (ann, telegram.group(ann))):
        with pytest.raises(ValueError, match="cannot send"):
            sender.share(prepared.id, where)
    clock.advance(telegram.inline.prepared_lasts)
    with pytest.raises(ValueError, match="cannot send"):
        ann.share(prepared.id, chat)
