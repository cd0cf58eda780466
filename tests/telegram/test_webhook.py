import asyncio

import pytest
from aiogram import Dispatcher
from aiogram.exceptions import TelegramBadRequest
from aiogram.webhook.aiohttp_server import SimpleRequestHandler
from aiohttp import web
from aiohttp.test_utils import TestServer

PUBLIC = "https://cards.example"
HOOK = f"{PUBLIC}/hook"


@pytest.fixture
async def dispatcher(telegram, bot):
    """A dispatcher behind a webhook whose secret is "right"."""
    dispatcher, app = Dispatcher(), web.Application()
    handler = SimpleRequestHandler(dispatcher, bot, handle_in_background=False, secret_token="right")
    app.router.add_post("/hook", handler.handle)
    async with TestServer(app, host="127.0.0.1") as server:
        telegram.webhook.route(PUBLIC, to=str(server.make_url("")))
        yield dispatcher


@pytest.fixture
def heard(dispatcher):
    heard = []

    @dispatcher.message()
    async def listen(message):
        heard.append(message.text)

    return heard


async def test_a_refused_update_is_redelivered_and_holds_back_its_chat(telegram, bot, ann, heard):
    ann.say(ann.private, "a")
    ann.say(ann.private, "b")
    await bot.set_webhook(HOOK, secret_token="wrong", allowed_updates=["message"])
    await telegram.until(lambda: len(telegram.webhook.deliveries) >= 2)

    info = await bot.get_webhook_info()
    assert (info.url, info.pending_update_count, info.allowed_updates) == (HOOK, 2, ["message"])
    assert info.last_error_message == "Wrong response from the webhook: 401 Unauthorized"
    assert len(set(telegram.webhook.deliveries)) == 1

    await bot.set_webhook(HOOK, secret_token="right")
    await telegram.until(lambda: not telegram.updates.pending)
    assert heard == ["a", "b"]


async def test_a_lost_answer_brings_the_update_twice(telegram, bot, ann, heard):
    await bot.set_webhook(HOOK, secret_token="right")
    telegram.webhook.lose_next_answer()

    ann.say(ann.private, "a")

    await telegram.until(lambda: not telegram.updates.pending)
    assert heard == ["a", "a"]


async def test_different_chats_are_delivered_at_once(telegram, bot, ann, dispatcher):
    both_inside = asyncio.Barrier(2)

    @dispatcher.message()
    async def meet(message):
        await both_inside.wait()

    await bot.set_webhook(HOOK, secret_token="right")
    ann.start_bot()
    telegram.user("Bob").start_bot()

    await telegram.until(lambda: not telegram.updates.pending)
    assert [delivery.status for delivery in telegram.webhook.deliveries] == [200, 200]


async def test_updates_for_an_address_with_no_route_wait_and_can_be_dropped(telegram, bot, ann):
    await bot.set_webhook(HOOK)
    ann.start_bot()
    await telegram.until(lambda: telegram.webhook.deliveries)

    info = await bot.get_webhook_info()
    assert info.pending_update_count == 1
    assert info.last_error_message.startswith("Failed to resolve host")
    await bot.delete_webhook(drop_pending_updates=True)
    assert await bot.get_updates() == []


async def test_a_route_leads_only_to_loopback(telegram):
    with pytest.raises(ValueError, match="can be routed only to"):
        telegram.webhook.route(PUBLIC, to=PUBLIC)


@pytest.mark.parametrize(
    ("url", "secret", "reason"),
    [
        ("http://cards.example", "a", "bad webhook: An HTTPS URL must be provided for webhook"),
        (f"{PUBLIC}:8080", "a", "bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443"),
        (HOOK, "a:b", "secret token contains unallowed characters"),
        (HOOK, "a" * 257, "secret token is too long"),
    ],
)
async def test_a_bad_webhook_is_a_bug(bot, refused, url, secret, reason):
    call = bot.set_webhook(url, secret_token=secret)
    await refused(call, TelegramBadRequest, f"Bad Request: {reason}", bug=True)
