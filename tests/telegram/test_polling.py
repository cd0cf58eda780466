import asyncio

import pytest
from aiogram import Dispatcher
from aiogram.exceptions import ClientDecodeError, TelegramConflictError
from aiogram.filters import Command
from aiogram.types import InlineKeyboardMarkup

DAY = 24 * 3600


def texts(updates):
    return [update.message.text for update in updates]


@pytest.fixture
async def waiting_poll(telegram, bot):
    poll = asyncio.create_task(bot.get_updates(timeout=50))
    await telegram.until(lambda: telegram.is_polling)
    return poll


async def test_updates_come_again_until_an_offset_confirms_them(bot, ann):
    for text in "abcd":
        ann.say(ann.private, text)

    first = await bot.get_updates(limit=2)
    assert texts(first) == ["a", "b"]
    assert texts(await bot.get_updates(offset=first[0].update_id + 10_000)) == list("abcd")
    assert texts(await bot.get_updates(offset=first[1].update_id)) == list("bcd")
    assert texts(await bot.get_updates()) == list("bcd")
    assert texts(await bot.get_updates(offset=-1)) == ["d"]
    assert texts(await bot.get_updates()) == ["d"]


async def test_a_long_poll_wakes_for_an_update(waiting_poll, ann):
    ann.start_bot()

    assert texts(await waiting_poll) == ["/start"]


async def test_presses_last_150_seconds_and_messages_a_day(bot, ann, clock):
    ann.press_data(ann.start_bot(), "join")

    seen = []
    for seconds in (149, 1, DAY - 151, 1):
        clock.advance(seconds)
        seen.append([update.event_type for update in await bot.get_updates()])

    assert seen == [["message", "callback_query"], ["message"], ["message"], []]


async def test_allowed_updates_last_until_they_are_set_again(bot, ann):
    await bot.get_updates(allowed_updates=["callback_query"])
    await bot.get_updates()
    ann.say(ann.private, "Unheard")
    await bot.get_updates(allowed_updates=[])
    ann.say(ann.private, "Heard")

    assert texts(await bot.get_updates()) == ["Heard"]


async def test_after_a_quiet_week_ids_may_be_lower(bot, ann, clock):
    ann.start_bot()
    [before] = await bot.get_updates()
    clock.advance(7 * DAY)
    ann.start_bot()

    [after] = await bot.get_updates(offset=before.update_id + 1)

    assert after.update_id < before.update_id


async def test_a_second_poller_ends_the_first(telegram, bot, waiting_poll):
    assert await bot.get_updates() == []

    with pytest.raises(TelegramConflictError) as caught:
        await waiting_poll
    assert caught.value.message == (
        "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running"
    )


async def test_a_webhook_ends_polling_until_it_is_deleted(bot, waiting_poll, refused):
    await bot.set_webhook("https://cards.example/hook")

    with pytest.raises(TelegramConflictError, match=r"Conflict: terminated by setWebhook request$"):
        await waiting_poll
    await refused(
        bot.get_updates(),
        TelegramConflictError,
        "Conflict: can't use getUpdates method while webhook is active; "
        "use deleteWebhook to delete the webhook first",
    )
    await bot.delete_webhook()
    assert await bot.get_updates() == []


async def test_a_poll_goes_with_its_connection(telegram, waiting_poll):
    waiting_poll.cancel()

    await telegram.until(lambda: not telegram.is_polling)
    assert [call.status for call in telegram.calls_to("getUpdates")] == [None]


async def test_an_unparsable_update_fails_its_batch(telegram, bot, ann):
    telegram.push_raw({"message": {"date": "never"}})
    ann.start_bot()

    with pytest.raises(ClientDecodeError):
        await bot.get_updates()
    assert len(telegram.updates.pending) == 2


async def test_a_polling_dispatcher_serves_a_group(telegram, bot, ann, group):
    dispatcher = Dispatcher()
    markup = InlineKeyboardMarkup(inline_keyboard=[[{"text": "Join", "callback_data": "join"}]])

    @dispatcher.message(Command("kabu"))
    async def open_lobby(message):
        await message.answer("Kabu", reply_markup=markup)

    @dispatcher.callback_query()
    async def join(query):
        await query.message.edit_text(f"Kabu: {query.from_user.first_name}")
        await query.answer("Seated")

    polling = asyncio.create_task(
        dispatcher.start_polling(bot, handle_signals=False, close_bot_session=False)
    )
    ann.command(group, "/kabu")
    lobby = await group.shows(button="Join")
    answer = await ann.press(lobby, "Join").answered()
    await telegram.until(lambda: telegram.is_polling)
    await dispatcher.stop_polling()
    await polling

    assert (answer.text, lobby.text) == ("Seated", "Kabu: Ann")
