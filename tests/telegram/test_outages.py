import asyncio

import pytest
from aiogram.exceptions import (
    ClientDecodeError,
    RestartingTelegram,
    TelegramBadRequest,
    TelegramNetworkError,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramServerError,
    TelegramUnauthorizedError,
)

from tests.telegram import Fault, run_telegram


@pytest.mark.parametrize(
    ("fault", "exception", "description"),
    [
        (Fault.RESTART, RestartingTelegram, "Internal Server Error: restart"),
        (Fault.BAD_GATEWAY, TelegramServerError, "Bad Gateway"),
        (Fault.FLOOD, TelegramRetryAfter, "Too Many Requests: retry after 7"),
    ],
)
async def test_an_outage_refuses_calls_until_it_ends(telegram, bot, refused, fault, exception, description):
    with telegram.fail(fault, retry_after=7):
        await refused(bot.get_me(), exception, description)
        await refused(bot.get_me(), exception, description)

    assert await bot.get_me()


@pytest.mark.parametrize(
    ("fault", "exception", "landed"),
    [
        (Fault.NOT_JSON, ClientDecodeError, []),
        (Fault.RESET_BEFORE, TelegramNetworkError, []),
        (Fault.RESET_AFTER, TelegramNetworkError, ["1"]),
    ],
)
async def test_a_send_without_a_proper_reply_may_have_landed(telegram, bot, group, fault, exception, landed):
    telegram.fail(fault, times=1)

    with pytest.raises(exception):
        await bot.send_message(group.id, "1")
    await bot.send_message(group.id, "2")

    assert [message.text for message in group.messages] == [*landed, "2"]


async def test_an_outage_can_be_kept_to_one_method_in_one_chat(telegram, bot, ann, group, refused):
    telegram.fail(Fault.BAD_GATEWAY, method="sendMessage", chat=group)

    assert await bot.send_message(telegram.group(ann).id, "A")
    assert await bot.get_chat_administrators(group.id)
    await refused(bot.send_message(group.id, "A"), TelegramServerError, "Bad Gateway")


async def test_a_hung_call_lands_when_the_outage_ends(telegram, bot, group):
    with telegram.fail(Fault.HANG) as outage:
        send = asyncio.create_task(bot.send_message(group.id, "Late"))
        await telegram.until(lambda: outage.hits)
        assert group.messages == []

    assert (await send).text == "Late"


async def test_a_hung_call_times_out_at_the_client(telegram, bot):
    telegram.fail(Fault.HANG)

    with pytest.raises(TelegramNetworkError, match="timeout"):
        await bot.get_me(request_timeout=0.01)


async def test_an_outage_catches_a_waiting_poll_and_loses_no_update(telegram, bot, ann, refused):
    poll = asyncio.create_task(bot.get_updates(timeout=50))
    await telegram.until(lambda: telegram.is_polling)

    with telegram.fail(Fault.BAD_GATEWAY):
        ann.start_bot()
        await refused(poll, TelegramServerError, "Bad Gateway")

    assert [update.message.text for update in await bot.get_updates()] == ["/start"]


async def test_a_revoked_token_is_unauthorized(telegram, bot, refused):
    telegram.bot.token = "7000000042:NEW"

    await refused(bot.get_me(), TelegramUnauthorizedError, "Unauthorized")


async def test_what_is_not_modelled_is_a_bug(bot, group, refused):
    await refused(bot.send_dice(group.id), TelegramNotFound, "Not Found: method not found", bug=True)
    await refused(
        bot.send_message(group.id, "A", message_effect_id="1"),
        TelegramBadRequest,
        "Bad Request: the stand-in does not model sendMessage with message_effect_id",
        bug=True,
    )


async def test_a_bug_that_the_bot_swallows_still_fails_the_test(connect):
    async def swallow_a_bug():
        async with run_telegram() as telegram, connect(telegram) as bot:
            await asyncio.gather(bot.send_dice(1), return_exceptions=True)

    with pytest.raises(AssertionError, match="sendDice"):
        await swallow_a_bug()


async def test_a_bug_ends_a_wait_at_once(telegram, bot, group):
    wait, _ = await asyncio.gather(
        group.shows("A"), bot.send_message(group.id, "<b>A"), return_exceptions=True
    )

    assert "Can't find end tag" in str(wait)
    telegram.bugs.clear()


async def test_a_wait_that_runs_out_shows_the_last_calls(telegram, bot, group):
    await bot.send_message(group.id, "Makao")

    with pytest.raises(AssertionError, match=r"sendMessage .*Makao.* 200"):
        await telegram.until(lambda: group.find("Kabu"), within=0)
