"""Sending goes on through a step of the clock and a restore, and the host is told when it does stall."""

import logging

import pytest
from sqlalchemy import delete, insert, select

from core.storage import schema
from core.storage.database import StorageUnavailable
from core.storage.queries.telegram import sent_messages
from core.tables.commands.attendance import Stop
from core.tables.table import Pace
from tests.garbage import left_in_cycles
from tests.telegram import Fault
from tests.tgbot.scene import mentions, plain, running, sent, table_id
from tgbot.outbox.sender import REFRESHES_PER_SECOND


def back_up(connection):
    return {
        table: connection.execute(select(table)).mappings().all() for table in schema.metadata.sorted_tables
    }


def restore(connection, backup):
    for table, rows in backup.items():
        connection.execute(delete(table))
        if rows:
            connection.execute(insert(table), [dict(row) for row in rows])


@pytest.mark.parametrize("seconds", [-600, 7200], ids=["back", "ahead"])
@pytest.mark.parametrize("restarts", [False, True], ids=["running", "restarted"])
async def test_messages_keep_their_pace_when_the_clock_is_set_and_then_corrected(
    scene, telegram, group, duel, ann, bob, seconds, restarts
):
    telegram.now = scene.clock.monotonic
    for player in (ann, bob):
        await scene.look_away(duel.id, player)
    await scene.tables.heartbeat.beat()

    for step, player in ((seconds, bob), (-seconds, ann)):
        scene.clock.step(step)
        if restarts:
            await scene.restart()
        await scene.tables.heartbeat.beat()
        await scene.pass_turn(duel.id)
        asked = player.command(group, "/top")
        for _ in range(12):
            await scene.wait(2)
            await scene.tables.heartbeat.beat()

        assert f"To play: {player.name}" in plain(duel.message)
        assert mentions(group)[-1].mentions == [player.id]
        assert group.find("no standings").reply_to is asked
    assert telegram.refusals(429) == []


async def test_a_turn_still_runs_out_after_the_clock_is_set_back(scene, telegram, group, ann, bob):
    telegram.now = scene.clock.monotonic
    dealt = await scene.duel(group, ann, bob, pace=Pace.QUICK)
    await scene.tables.heartbeat.beat()
    scene.clock.step(-3600)

    for _ in range(14):
        await scene.wait(2, step=2)
        await scene.tables.heartbeat.beat()

    assert "To play: Bob" in plain(dealt.message)


async def test_after_a_restore_messages_show_their_tables_as_they_are_again(
    scene, database, group, duel, ann, bob
):
    lobby = await scene.lobby("kabu", group, ann)
    backup = await database.read(back_up)
    for table, user in ((duel.id, ann), (duel.id, bob), (table_id(lobby), ann)):
        await scene.act(table, user, Stop())
    await scene.wait(5)
    assert duel.message.labels == lobby.labels == []

    await scene.stop()
    await database.write(restore, backup)
    await scene.restart()
    await scene.bot.sender.refresh_table_messages()
    await scene.wait(15)

    assert "To play: Ann" in plain(duel.message)
    assert "Join" in lobby.labels
    assert group.bot_messages == [duel.message, lobby]


async def test_at_start_up_a_message_that_was_deleted_meanwhile_is_posted_anew(scene, telegram, group, ann):
    lobby = await scene.lobby("kabu", group, ann)
    before = await scene.tables.get(table_id(lobby))
    await scene.stop()
    lobby.delete()

    async with scene.connect() as bot, running(bot.run()):
        while not group.bot_messages:
            await scene.until(lambda: scene.clock.wakes_in(0.2) or group.bot_messages)
            scene.clock.advance(0.2)

    assert "1. Ann · host" in plain(group.bot_messages[0])
    assert await scene.tables.get(before.id) == before


async def test_messages_are_refreshed_a_few_at_a_time(scene, telegram, ann):
    groups = [telegram.group(ann) for _ in range(REFRESHES_PER_SECOND + 3)]
    for group in groups:
        ann.command(group, "/kabu")
    await scene.wait()
    await scene.restart()

    async with running(scene.bot.sender.refresh_table_messages()) as check:
        await scene.until(lambda: scene.clock.wakes_in(1))
        await scene.send()
        assert len(telegram.calls_to("editMessageText")) == REFRESHES_PER_SECOND
        scene.clock.advance(1)
        await check
    await scene.wait(30, step=10)

    assert [len(group.writes) for group in groups] == [2] * len(groups)


@pytest.mark.parametrize("cause", ["WORDS_OF_TOMORROW", "too many requests"])
async def test_a_minute_in_which_telegram_takes_nothing_is_reported_until_it_ends(
    scene, telegram, group, duel, ann, caplog, cause
):
    caplog.set_level(logging.INFO, "tgbot")
    is_flood = cause == "too many requests"

    async with running(scene.bot._delivery.watchdog.run()):
        with (
            telegram.fail(Fault.FLOOD, chat=group, retry_after=150)
            if is_flood
            else telegram.refuse(cause, chat=group)
        ):
            await scene.win(duel.id, ann)
            await scene.wait(50, step=5)
            assert not scene.bot.cannot_send
            await scene.wait(50, step=5)
            assert scene.bot.cannot_send
        await scene.wait(100, step=5)

    assert not scene.bot.cannot_send
    stalled, over = (message for message in caplog.messages if message.startswith("Sending"))
    assert ("has stalled" in stalled, cause in stalled, over) == (True, True, "Sending is no longer stalled")


async def test_an_outbox_that_cannot_be_read_is_reported(scene, monkeypatch):
    def fail(*_):
        raise StorageUnavailable

    with monkeypatch.context() as patches:
        patches.setattr(sent_messages, "due", fail)
        for _ in range(2):
            assert not scene.bot.cannot_send
            with pytest.raises(StorageUnavailable):
                await scene.send()
            scene.clock.advance(30)
        assert scene.bot.cannot_send

    await scene.send()
    assert not scene.bot.cannot_send


@pytest.mark.parametrize("cause", ["muted", "not found"])
async def test_one_group_that_does_not_want_the_bot_is_no_stall(scene, group, duel, ann, cause):
    vars(group).update({"bot_status": "restricted"} if cause == "muted" else {"known_to_bot": False})

    await scene.win(duel.id, ann)
    await scene.wait(400, step=20)

    assert not group.find("the result")
    assert not scene.bot.cannot_send


async def test_a_game_in_a_group_leaves_nothing_for_the_garbage_collector(scene, group, ann, bob):
    await scene.befriend(bob)

    with left_in_cycles() as classes:
        duel = await scene.duel(group, ann, bob)
        await scene.look_away(duel.id, bob)
        await scene.pass_turn(duel.id)
        await scene.wait(10)
        await scene.finish(duel.id, bob)

    assert len(sent(bob.private)) == 1
    assert classes == set()
