"""Updates arrive by polling or by webhook, each is handled once, and none can jam the rest."""

from contextlib import asynccontextmanager

import pytest
from aiohttp import ClientSession, web
from aiohttp.test_utils import TestServer

from core.settings import CannotStart
from tests.process import PUBLIC_URL
from tests.telegram import Fault
from tests.tgbot.scene import running, sent
from tgbot.updates.endpoint import PATH, SECRET_HEADER
from tgbot.updates.webhook import CHECK_EVERY

KINDS = ["callback_query", "chat_member", "chosen_inline_result", "inline_query", "message", "my_chat_member"]
UNREADABLE = [{"message": {"date": "never"}}, {"callback_query": []}, {"news_of_tomorrow": {"a": 1}}]
DAY = 24 * 3600


@asynccontextmanager
async def by_webhook(scene):
    """Gives the address that Telegram's posts arrive at."""
    await scene.stop()
    async with scene.connect(webhook=True) as scene.bot:
        app = web.Application()
        app.add_routes(scene.bot.routes)
        async with TestServer(app) as server, running(scene.bot.receiver.run()):
            scene.telegram.webhook.route(PUBLIC_URL, to=str(server.make_url("")))
            await scene.telegram.until(lambda: scene.telegram.webhook.url)
            yield server.make_url(PATH)


async def delivered(scene):
    await scene.telegram.until(lambda: not scene.telegram.updates.pending)
    await scene.pass_time(3)


async def test_polling_first_removes_a_webhook_and_asks_only_for_what_it_handles(
    offline, telegram, group, ann
):
    telegram.webhook.url = "https://elsewhere.example/hook"
    telegram.updates.allowed = ["poll"]

    await offline.start()

    assert (telegram.webhook.url, telegram.updates.allowed, telegram.refusals()) == ("", KINDS, [])


async def test_an_update_that_cannot_be_read_spoils_neither_its_batch_nor_the_next(
    scene, telegram, group, ann
):
    for body in UNREADABLE:
        telegram.push_raw(body)

    lobby = await scene.ask(ann, group, "/kabu")

    assert await scene.press(ann, lobby, "Add computer") == "A computer takes a seat."
    assert telegram.updates.pending == []


async def test_commands_sent_while_the_bot_was_down_are_carried_out_in_order(offline, group, ann):
    for command in ("/kabu", "/stop", "/makao"):
        ann.command(group, command)

    await offline.start()

    assert [table.game_name for table in await offline.tables.directory.tables_in(group.id)] == ["makao"]


async def test_a_lower_update_id_after_a_quiet_week_is_not_taken_for_an_old_one(scene, telegram, group, ann):
    await scene.ask(ann, group, "/top")
    await scene.wait(8 * DAY, step=8 * DAY)

    assert "Join" in (await scene.ask(ann, group, "/kabu")).labels


@pytest.mark.parametrize(
    "cause", ["terminated by other getUpdates request", "terminated by setWebhook request"]
)
async def test_a_conflict_is_logged_and_reported_until_polling_works_again(scene, telegram, caplog, cause):
    telegram.updates.end_poll(cause)
    await scene.until(lambda: scene.bot.receive_error)
    assert cause in scene.bot.receive_error
    assert cause in caplog.text

    await scene.pass_time(1)
    await scene.heard()

    assert scene.bot.receive_error is None


async def test_a_webhook_that_another_program_set_is_reported(scene, telegram):
    telegram.webhook.url = "https://elsewhere.example/hook"
    telegram.updates.end_poll("terminated by setWebhook request")
    await scene.until(lambda: scene.bot.receive_error)

    await scene.pass_time(1)

    await scene.until(lambda: "while webhook is active" in scene.bot.receive_error)


async def test_a_poll_whose_answer_is_lost_loses_no_update(scene, telegram, group, ann):
    telegram.fail(Fault.RESET_AFTER, method="getUpdates", times=1)
    ann.command(group, "/help")
    await scene.until(lambda: scene.bot.receive_error)

    await scene.pass_time(1)
    await scene.wait(5)

    assert len(sent(group)) == 1


async def test_a_token_that_is_revoked_stops_the_bot_with_a_clear_message(offline, telegram, group, ann):
    async with offline.connect() as bot:
        with pytest.raises(CannotStart, match="does not accept STOLIK_BOT_TOKEN"):  # noqa: PT012
            async with running(bot.run()) as work:
                await telegram.until(lambda: telegram.is_polling)
                telegram.bot.token = "7000000042:NEW"
                ann.command(group, "/help")
                await work


async def test_by_webhook_a_lobby_is_opened_and_a_press_is_handled_before_its_200(
    offline, telegram, group, ann, bob
):
    async with by_webhook(offline):
        ann.command(group, "/kabu")
        await delivered(offline)
        press = bob.press(group.find(button="Join"), "Join")
        await telegram.until(lambda: not telegram.updates.pending)

        assert press.answer.text == "You have a seat."
    assert (telegram.webhook.url, telegram.updates.allowed) == (PUBLIC_URL + PATH, KINDS)
    assert telegram.calls_to("getUpdates") == []


async def test_a_post_without_the_secret_is_refused_and_does_nothing(offline, telegram, group, ann):
    message = ann.say(group, "/kabu").wire()

    async with by_webhook(offline) as address, ClientSession() as session:

        async def post(secret):
            headers = {} if secret is None else {SECRET_HEADER: secret}
            async with session.post(
                address, json={"update_id": 1, "message": message}, headers=headers
            ) as reply:
                return reply.status, len(await offline.tables.directory.tables_in(group.id))

        for wrong in (None, "", "żółw", telegram.webhook.secret[:-1], telegram.token):
            assert await post(wrong) == (401, 0)
        assert await post(telegram.webhook.secret) == (200, 1)


async def test_an_update_that_is_delivered_twice_is_handled_once(offline, telegram, group, ann):
    async with by_webhook(offline):
        telegram.webhook.lose_next_answer()
        ann.command(group, "/help")
        await delivered(offline)

    assert (len(telegram.webhook.deliveries), len(sent(group))) == (2, 1)


async def test_an_update_that_cannot_be_read_is_answered_200(offline, telegram):
    async with by_webhook(offline):
        for body in UNREADABLE:
            telegram.push_raw(body)
        await delivered(offline)

    assert [delivery.status for delivery in telegram.webhook.deliveries] == [200] * len(UNREADABLE)


async def test_a_webhook_that_telegram_cannot_deliver_to_is_reported(offline, telegram, group, ann):
    async with by_webhook(offline):
        telegram.webhook.secret = "changed"
        ann.command(group, "/help")
        await telegram.until(lambda: telegram.webhook.last_error)

        await offline.until(lambda: offline.clock.wakes_in(CHECK_EVERY))
        offline.clock.advance(CHECK_EVERY)

        await offline.until(lambda: "401" in (offline.bot.receive_error or ""))
