"""An evening in two people's own chat, on the real `stolik`."""

import pytest

from tests.cli.duel import UNHURRIED, duel_at
from tests.process import PUBLIC_URL, Stolik
from tests.telegram import run_telegram
from tests.tgbot.scene import plain, table_id


@pytest.mark.slow
@pytest.mark.parametrize(
    ("gives_feedback", "webhook"),
    [(False, False), (True, True)],
    ids=["polling, no feedback", "webhook, feedback"],
)
async def test_two_people_play_a_game_and_the_next_from_one_message_through_a_kill(
    tmp_path, gives_feedback, webhook
):
    async with run_telegram() as telegram, Stolik(tmp_path, telegram, webhook=webhook, **UNHURRIED) as stolik:
        telegram.inline.is_on, telegram.inline.gives_feedback = True, gives_feedback
        telegram.webhook.route(PUBLIC_URL, to=stolik.url)
        ann, bob = telegram.user("Ann"), telegram.user("Bob")
        chat = telegram.chat_between(ann, bob)
        credentials = [user.init_data(**user.opening_from(chat)) for user in (ann, bob)]

        async def shown(text):
            await telegram.until(lambda: text in plain(message), within=90)

        await stolik.start()
        message = await ann.type_inline(chat, "mak").choose("Makao")
        if not gives_feedback:
            ann.press(message, "Join")
        await shown("1. Ann · host")
        await bob.press(message, "Join").answered()
        await ann.press(message, "Start").answered()
        await shown("To play: ")
        first = table_id(message)
        async with duel_at(stolik.url, credentials, first) as duel:
            for _ in range(3):
                await duel.move()

        await stolik.kill()
        await stolik.start()

        async with duel_at(stolik.url, credentials, first) as duel:
            await duel.play_out()
        await shown("Makao: the result")
        bob.press(message, "Next game")
        await shown("Not ready: Ann")
        ann.press(message, "Join")
        await shown("To play: ")
        assert table_id(message) != first
        async with duel_at(stolik.url, credentials, table_id(message)) as duel:
            await duel.play_out()
        await shown("This evening · 2 games")

        assert await stolik.stop() == 0
    assert chat.messages == [message]
    assert not stolik.complaints
