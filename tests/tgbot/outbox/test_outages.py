"""Telegram hangs, floods, restarts or cannot be reached, and the games go on."""

import pytest
from aiogram.methods import AnswerCallbackQuery, EditMessageText, SendMessage, TelegramMethod
from sqlalchemy import update

from core.games import GAMES
from core.storage import schema
from core.tables.commands.play import Start
from core.tables.table import Chat
from tests.telegram import Fault
from tests.tgbot.scene import PLAYING, RESULT, errors, mentions, person, plain, sent, table_id
from tgbot.api import client
from tgbot.api.client import Api
from tgbot.api.errors import ApiError, ErrorKind
from tgbot.messages import tables as table_messages
from tgbot.messages.builder import OutgoingMessage

FAULTS = [fault for fault in Fault if fault is not Fault.RESET_AFTER]


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)
async def test_after_five_bad_minutes_each_chat_gets_its_newest_state_once_and_no_outdated_notification(
    scene, telegram, group, ann, bob, fault, monkeypatch
):
    await scene.befriend(ann)
    groups = [group, telegram.group(ann, bob)]
    games = [await scene.duel(each, ann, bob) for each in groups]
    for dealt in games:
        for user in (ann, bob):
            await scene.look_away(dealt.id, user)

    with telegram.fail(fault) as outage, monkeypatch.context() as patches:
        if fault is Fault.HANG:
            patches.setattr(client, "TIMEOUT", 0.3)
        for _ in range(15):
            for dealt in games:
                # The clock stands still here, so a move that waited for Telegram would never end.
                await scene.pass_turn(dealt.id)
            await scene.pass_time(20, step=10)
        await scene.look(games[1].id, bob)
    await scene.pass_time(90, step=5)

    assert 5 < outage.hits < 150
    for dealt in games:
        assert "To play: Bob" in plain(dealt.message)
        assert len(dealt.message.earlier) == 3
    assert [[notification.mentions for notification in mentions(each)] for each in groups] == [[[bob.id]], []]
    assert sent(ann.private) == []
    assert (await scene.ask(ann, group, "/help")).text.startswith("Stolik deals")


async def test_a_result_waits_for_telegram_to_come_back(scene, telegram, group, duel, ann):
    with telegram.fail(Fault.BAD_GATEWAY):
        await scene.win(duel.id, ann)
        await scene.pass_time(3600, step=300)

    await scene.pass_time(60, step=5)

    assert [message.labels for message in sent(group)] == [[], RESULT]


async def test_a_429_rests_that_chat_for_as_long_as_it_says_and_no_other(scene, telegram, group, ann, bob):
    other = telegram.group(bob)
    telegram.fail(Fault.FLOOD, chat=group, times=1, retry_after=17)

    for user, where in ((ann, group), (bob, other)):
        user.command(where, "/kabu")
    await scene.wait(20)

    refused, accepted = group.writes
    assert accepted.at - refused.at == 17
    assert [call.at for call in other.writes] == [refused.at]


async def test_one_chat_that_hangs_holds_up_no_other(scene, telegram, group, ann, bob):
    other = telegram.group(bob)
    scene.hanging = True

    with telegram.fail(Fault.HANG, chat=group) as outage:
        ann.command(group, "/kabu")
        await scene.wait(0)
        await telegram.until(lambda: outage.hits)
        bob.command(other, "/kabu")
        await scene.wait(0)

        await other.shows(button="Join")
        assert group.bot_messages == []


async def test_a_send_whose_answers_are_lost_is_tried_three_times_and_no_more(
    scene, telegram, group, duel, ann
):
    with telegram.fail(Fault.RESET_AFTER, method="sendMessage"):
        await scene.look_away(duel.id, ann)
        await scene.wait(300, step=10)

    assert len(mentions(group)) == 3


async def test_an_edit_whose_answer_is_lost_is_repeated_harmlessly(scene, telegram, group, duel):
    telegram.fail(Fault.RESET_AFTER, method="editMessageText", times=1)

    await scene.pass_turn(duel.id)
    await scene.wait(30, step=2)

    assert sent(group) == [duel.message]
    assert [error.split(":")[1] for error in errors(telegram)] == [" message is not modified"]


async def test_a_press_that_is_answered_too_late_still_counts(offline, telegram, group, ann, bob, caplog):
    await offline.start()
    lobby = await offline.lobby("kabu", group, ann)
    await offline.stop()
    bob.press(lobby, "Join")
    offline.clock.advance(60)

    await offline.start()
    await offline.wait()

    assert "2. Bob" in plain(lobby)
    assert ["query is too old" in error for error in errors(telegram)] == [True]
    assert caplog.records == []


async def test_a_command_that_needs_telegram_says_so_when_it_is_down(scene, telegram, group, ann):
    telegram.fail(Fault.BAD_GATEWAY, method="getChatMember")

    assert (await scene.ask(ann, group, "/settings")).text == "That did not work. Try again."


async def test_a_message_that_telegram_calls_faulty_is_logged_and_never_tried_again(
    scene, telegram, group, ann, caplog, monkeypatch
):
    monkeypatch.setattr(table_messages, "table_message", lambda *_: OutgoingMessage("<b>open", None))

    ann.command(group, "/kabu")
    await scene.wait(60, step=5)

    assert len(group.writes) == len(telegram.bugs) == 1
    assert "can't parse entities" in caplog.text
    telegram.bugs.clear()
    caplog.clear()


class Unknown(TelegramMethod[bool]):
    __returning__ = bool
    __api_method__ = "noSuchMethod"


def faulty_calls(chat, message):
    def with_button(chat=chat, **action):
        markup = {"inline_keyboard": [[{"text": "Go", **action}]]}
        return SendMessage(chat_id=chat, text="Hello", reply_markup=markup)

    def saying(text):
        return SendMessage(chat_id=chat, text=text)

    return {
        "BUTTON_TYPE_INVALID": with_button(web_app={"url": "https://cards.example"}),
        "BUTTON_DATA_INVALID": with_button(callback_data="x" * 65),
        "Wrong HTTP URL": with_button(url="http://localhost/"),
        "Only HTTPS links": with_button(1, web_app={"url": "http://cards.example"}),
        "Text buttons are unallowed": with_button(),
        "Unsupported start tag": saying("<x>a</x>"),
        "Can't find end tag": saying("<b>a"),
        "Unmatched end tag": saying("<b><i>a</b></i>"),
        "message text is empty": saying(""),
        "message is too long": saying("a" * 4097),
        "MESSAGE_TOO_LONG": EditMessageText(chat_id=chat, message_id=message, text="a" * 4097),
        ": MESSAGE_TOO_LONG": AnswerCallbackQuery(callback_query_id="1", text="a" * 201),
        "method not found": Unknown(),
    }


async def test_every_error_that_only_a_bug_draws_is_taken_for_one(scene, telegram, group, duel):
    api = Api(scene.bot._api.bot, scene.clock, may_call=lambda: True)

    for description, call in faulty_calls(group.id, duel.message.id).items():
        with pytest.raises(ApiError, match=description) as failure:
            await api.call_with_retries(call)
        assert failure.value.kind is ErrorKind.BUG

    telegram.bugs.clear()


async def test_a_table_that_cannot_be_read_or_written_about_holds_up_no_other(
    scene, database, group, ann, bob, caplog
):
    games = ("kabu", "makao", "oszust")
    snapshot, record, sound = messages = [await scene.lobby(game, group, ann, bob) for game in games]
    await scene.wait(60, step=30)
    for message in messages:
        await scene.act(table_id(message), ann, Start())
    tables, records = schema.tables, schema.sent_messages
    unknown_seat = '{"told": {"9": {"seat": 9, "line": 1}}, "pings": [NOTIFICATION]}'.replace(
        "NOTIFICATION", '{"chat_id": 1, "message_id": 1, "at": 0, "notices": [{"seat": 9, "line": 1}]}'
    )
    for damage in (
        update(tables).where(tables.c.id == table_id(snapshot)).values(snapshot="{"),
        update(records).where(records.c.table_id == table_id(record)).values(notes=unknown_seat),
    ):
        await database.write(lambda connection, damage=damage: connection.execute(damage))

    await scene.wait(10)

    assert sound.labels == PLAYING
    assert caplog.text.count("cannot be shown in Telegram") == 2
    caplog.clear()


async def test_a_process_that_has_lost_the_lead_makes_no_call(
    scene, telegram, database, group, ann, monkeypatch
):
    leads = False
    monkeypatch.setattr(type(database), "is_leader", property(lambda _: leads))
    await scene.tables.open(GAMES["kabu"], person(ann), Chat(group.id))

    await scene.bot.sender.send_due()
    await scene.bot.sender.tasks.wait(0.3)
    assert telegram.calls_to("sendMessage") == []

    leads = True
    await group.shows(button="Join")
