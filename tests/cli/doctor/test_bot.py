"""The token, the launch route, and who takes the bot's updates."""

import asyncio

import aiohttp
import pytest

from core.cli.doctor import bot
from tests.cli.running import health_becomes
from tests.process import PUBLIC_URL, TIMEOUT, Stolik
from tests.telegram import Fault


@pytest.fixture
async def stolik(tmp_path, telegram):
    async with Stolik(tmp_path, telegram) as stolik:
        yield stolik


async def call(telegram, method, **fields):
    """As another program that has the token."""
    url = f"{telegram.url}/bot{telegram.token}/{method}"
    async with aiohttp.ClientSession(raise_for_status=True) as session:
        await session.post(url, data=fields)


async def cut_in(telegram):
    await telegram.until(lambda: telegram.is_polling)
    await call(telegram, "getUpdates")


async def test_a_good_token_gives_the_bots_links_and_takes_no_update(doctor, stolik, telegram, monkeypatch):
    monkeypatch.setattr(bot, "SECONDS_FOR_A_RIVAL", 0.5)
    telegram.user("Ann").start_bot()
    waiting = telegram.updates.pending

    report = await doctor(stolik)

    assert report.says("ok", "accepts the token, as https://t.me/stolik_bot")
    assert report.says("ok", "may join them, by https://t.me/stolik_bot?startgroup=added")
    assert report.says("ok", "no other program was seen")
    assert telegram.token not in report.text
    assert {each.method for each in telegram.calls} == {"getMe", "getWebhookInfo", "getUpdates"}
    assert telegram.updates.pending == waiting != []


async def test_inline_mode_is_optional_and_the_way_to_turn_it_on_is_given(doctor, stolik, telegram):
    assert (await doctor(stolik)).says("warning", "Inline mode: it is off", "Send /setinline to @BotFather")
    telegram.inline.is_on = True
    assert (await doctor(stolik)).says("ok", "typing @stolik_bot opens a table", "/setinlinefeedback")


async def test_a_refused_token_fails(doctor, stolik):
    report = await doctor(stolik, bot_token="42:REVOKED")

    assert report.says("FAILED", "does not accept the token", "/mybots, the bot, API Token")
    assert "REVOKED" not in report.text


@pytest.mark.parametrize("fault", [Fault.BAD_GATEWAY, Fault.NOT_JSON, Fault.RESET_BEFORE])
async def test_a_bot_api_that_is_down_fails(doctor, stolik, telegram, fault):
    with telegram.fail(fault):
        report = await doctor(stolik)

    assert report.says("FAILED", "cannot reach the Bot API", "can reach STOLIK_BOT_API_URL")
    assert telegram.token not in report.text


async def test_a_bot_that_may_not_join_groups_fails(doctor, stolik, telegram):
    telegram.bot.can_join_groups = False

    assert (await doctor(stolik)).says("FAILED", "may not join them", "/setjoingroups")


@pytest.mark.parametrize(
    ("has_main_web_app", "app_name", "verdict", "route", "advice"),
    [
        (False, "", "warning", "private chat: https://t.me/stolik_bot?start=", "Enable Mini App. Give it"),
        (True, "", "ok", "Main Mini App: https://t.me/stolik_bot?startapp=", "must be"),
        (True, "cards", "ok", "named Mini App: https://t.me/stolik_bot/cards?startapp=", "must be"),
    ],
    ids=["private chat", "main", "named"],
)
async def test_the_launch_route_is_told(
    doctor, stolik, telegram, has_main_web_app, app_name, verdict, route, advice
):
    telegram.bot.has_main_web_app = has_main_web_app

    assert (await doctor(stolik, app_name=app_name)).says(verdict, route, f"{advice} {PUBLIC_URL}/")


async def test_another_programs_webhook_fails_and_is_neither_removed_nor_given_away(doctor, stolik, telegram):
    await call(telegram, "setWebhook", url="https://other.example/its-secret")

    report = await doctor(stolik)

    assert report.says("FAILED", "a webhook at other.example", "A token serves one program")
    assert "its-secret" not in report.text
    assert telegram.webhook.url


async def test_another_poller_fails(doctor, stolik, telegram, monkeypatch):
    monkeypatch.setattr(bot, "SECONDS_FOR_A_RIVAL", TIMEOUT)

    report, _ = await asyncio.gather(doctor(stolik), cut_in(telegram))

    assert report.says("FAILED", "another program is polling", "Stop the other one")


async def test_a_server_that_polls_is_asked_how_that_goes(doctor, stolik, telegram):
    await stolik.start()
    await telegram.until(lambda: telegram.is_polling)
    assert (await doctor(stolik)).says("ok", "the running Stolik takes them")
    assert (await doctor(stolik, webhook=True)).says("FAILED", "its webhook is not set", "Restart Stolik")

    with telegram.fail(Fault.BAD_GATEWAY, method="getUpdates"):
        ann = telegram.user("Ann")
        ann.say(ann.private, "This ends the poll that is waiting")
        await health_becomes(stolik, telegram="not-receiving")
        assert (await doctor(stolik)).says("FAILED", "out of touch with Telegram", "Its log gives the cause")

    await cut_in(telegram)
    await health_becomes(stolik, telegram="conflict")
    assert (await doctor(stolik)).says("FAILED", "another program is polling", "Stop the other one")


async def test_a_webhook_that_telegram_cannot_reach_fails_until_it_can(doctor, stolik, telegram):
    stolik.settings["webhook"] = True
    await stolik.start()
    await telegram.until(lambda: telegram.webhook.url)
    telegram.user("Ann").start_bot()
    await telegram.until(lambda: telegram.webhook.last_error)
    assert (await doctor(stolik)).says("FAILED", "cannot deliver them: Failed to", "unset STOLIK_WEBHOOK")

    telegram.webhook.route(PUBLIC_URL, to=stolik.url)
    await telegram.until(lambda: not telegram.updates.pending)
    assert (await doctor(stolik)).says("ok", "the running Stolik takes them")


async def test_a_server_that_was_started_before_the_token_was_set_fails(doctor, stolik, tmp_path):
    async with Stolik(tmp_path, port=stolik.port) as practice:
        await practice.start()
        report = await doctor(stolik)

    assert report.says("FAILED", "the running Stolik has no token", "Restart it")


async def test_a_server_of_pages_fails_alone_and_points_elsewhere_among_others(
    doctor, telegram, tmp_path, postgres
):
    settings = {"database_url": postgres.new_database(), "pages_only": True}
    async with Stolik(tmp_path, telegram, **settings) as one, Stolik(tmp_path, telegram, **settings) as other:
        await one.start()
        alone = await doctor(one)
        await other.start()
        among_others = await doctor(one)

    assert alone.says("FAILED", "does not talk to Telegram", "without STOLIK_PAGES_ONLY")
    assert among_others.says("warning", "only it can tell of a rival", "Run the doctor beside the one")
