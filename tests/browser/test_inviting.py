"""The lobby's Invite: a message where Telegram can post one, and otherwise the link."""

import asyncio
import re

import pytest

from tests.browser.phone import TIMEOUT, tap
from tests.webapp.accounts import at_page

_POSTED = """async ([event, count]) => {
    const found = () => posted.filter(([kind]) => kind === event);
    while (found().length < count) await new Promise((resolve) => setTimeout(resolve, 10));
    return found()[count - 1][1];
}"""
MESSAGE, LINK = "web_app_send_prepared_message", "web_app_open_tg_link"


async def posted(phone, event, count=1):
    return await asyncio.wait_for(phone.page.evaluate(_POSTED, [event, count]), TIMEOUT / 1000)


async def invite(room, is_inline_mode_on=True, **options):
    """Ania opens a lobby from Home, and taps its Invite."""
    telegram = room.site.telegram
    telegram.inline.is_on = is_inline_mode_on
    ania = telegram.user("Ania")
    phone = await room.open(at_page(ania), "home", **options)
    await tap(phone.button("Invite friends").first)
    await tap(phone.button("Invite a friend"))
    room.table = await room.site.tables.get(re.search("open=([^#]+)", phone.page.url)[1])
    return ania, phone


async def shares_the_link(room, phone):
    assert f"startapp%3D{room.table.id}" in (await posted(phone, LINK))["path_full"]
    await phone.round_trip()
    assert (await room.stored()).sharing.link_seats is True


async def test_invite_posts_a_message_and_can_be_declined_and_tapped_again(room):
    ania, phone = await invite(room)
    await posted(phone, MESSAGE)
    await phone.from_telegram("prepared_message_failed", {"error": "USER_DECLINED"})

    await tap(phone.button("Invite a friend"))
    telegram = room.site.telegram
    chat = telegram.chat_between(ania, telegram.user("Bartek"))
    (message,) = ania.share((await posted(phone, MESSAGE, 2))["id"], chat)
    await phone.from_telegram("prepared_message_sent", {})
    await phone.round_trip()

    assert ("Makao" in message.text, message.labels) == (True, ["Join"])
    assert await phone.to_telegram(LINK) == []
    assert (await room.stored()).sharing.link_seats is None


async def test_the_link_is_shared_once_if_the_client_fails_to_post_the_message(room):
    _, phone = await invite(room)
    await posted(phone, MESSAGE)
    await phone.from_telegram("prepared_message_failed", {"error": "USER_DECLINED"})
    await tap(phone.button("Invite a friend"))
    await posted(phone, MESSAGE, 2)

    await phone.from_telegram("prepared_message_failed", {"error": "MESSAGE_EXPIRED"})

    await shares_the_link(room, phone)
    assert len(await phone.to_telegram(LINK)) == 1


@pytest.mark.parametrize(("version", "is_inline_mode_on"), [("7.10", True), ("8.0", False)])
async def test_the_link_is_shared_by_an_old_client_and_with_inline_mode_off(room, version, is_inline_mode_on):
    _, phone = await invite(room, is_inline_mode_on, version=version)

    await shares_the_link(room, phone)
    assert await phone.to_telegram(MESSAGE) == []
