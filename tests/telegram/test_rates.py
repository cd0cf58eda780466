import pytest
from aiogram.exceptions import TelegramRetryAfter

from tests.telegram import Limits, busiest, run_telegram


@pytest.fixture
async def telegram(clock):
    async with run_telegram(now=lambda: clock.time) as telegram:
        yield telegram


@pytest.fixture
def flooded(refused):
    async def flooded(call, seconds):
        error = await refused(call, TelegramRetryAfter, f"Too Many Requests: retry after {seconds}")
        assert error.retry_after == seconds

    return flooded


async def test_sends_edits_and_deletes_share_one_a_second(telegram, bot, group, clock, flooded):
    sent = (await bot.send_message(group.id, "A")).message_id
    clock.advance(0.5)

    await flooded(bot.send_message(group.id, "B"), 1)
    await flooded(bot.edit_message_text("B", chat_id=group.id, message_id=sent), 1)
    await flooded(bot.delete_message(group.id, sent), 1)
    assert [message.text for message in group.messages] == ["A"]

    clock.advance(0.5)
    await bot.delete_message(group.id, sent)
    assert [call.status for call in group.writes] == [200, 429, 429, 429, 200]
    assert telegram.refusals(429) == group.writes[1:4]


async def test_a_group_takes_20_a_minute_and_a_private_chat_more(bot, ann, group, clock, flooded):
    ann.start_bot()
    for _ in range(20):
        await bot.send_message(group.id, "A")
        await bot.send_message(ann.id, "A")
        clock.advance(1)

    assert await bot.send_message(ann.id, "A")
    await flooded(bot.send_message(group.id, "A"), 40)
    clock.advance(40)
    assert await bot.send_message(group.id, "A")
    assert (len(group.writes), busiest(group.writes, 60)) == (22, 21)


async def test_all_chats_together_take_30_a_second(telegram, bot, ann, group, flooded):
    for _ in range(30):
        await bot.send_message(telegram.group(ann).id, "A")

    await flooded(bot.send_message(group.id, "A"), 1)
    telegram.limits = Limits(overall_per_second=31)
    assert await bot.send_message(group.id, "A")
