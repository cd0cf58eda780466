"""In their quiet hours, a slow table makes no sound on a player's phone."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from core.games import GAMES
from core.tables.commands.attendance import Stop
from core.tables.commands.lobby import Join
from core.tables.commands.play import Start
from core.tables.deadlines import DAY, HOUR
from core.tables.notifications.quiet_hours import choose_quiet_hours
from core.tables.people.quiet_hours import QuietHours
from core.tables.table import Chat, Pace
from tests.tgbot.scene import mentions, person, plain, sent

NIGHT = QuietHours(23, 9, "Asia/Tokyo")


def hours_of(messages):
    return [f"{datetime.fromtimestamp(each.sent_at, ZoneInfo(NIGHT.zone)):%H:%M}" for each in messages]


@pytest.fixture(autouse=True)
async def midnight(scene, clock, bob):
    """It is midnight in Tokyo, where Bob lives."""
    await choose_quiet_hours(scene.tables, person(bob), NIGHT)
    clock.advance((15 * HOUR - clock.now()) % DAY)


async def wait_until(scene, hour):
    """Let time pass until Tokyo's clocks next show this hour, looking at the outbox every hour."""
    seconds = ((hour - 9) * HOUR - scene.clock.now()) % DAY
    if rest := seconds % HOUR:
        await scene.wait(rest, step=rest)
    await scene.wait(seconds - rest, step=HOUR)
    await scene.wait()


async def bobs_turn(scene, group, ann, bob, pace=Pace.SLOW):
    dealt = await scene.duel(group, ann, bob, pace=pace)
    await scene.look_away(dealt.id, bob)
    await scene.pass_turn(dealt.id)
    await scene.wait(10)
    return dealt


async def table_with_no_group(scene, ann, bob):
    await scene.befriend(bob)
    table = await scene.tables.open(GAMES["oszust"], person(ann), pace=Pace.SLOW)
    await scene.act(table.id, bob, Join())
    await scene.look(table.id, ann)
    await scene.act(table.id, ann, Start())
    return table.id


async def test_the_notification_and_the_reminder_wait_for_the_morning_through_a_restart(
    scene, group, ann, bob
):
    await scene.befriend(bob)
    dealt = await bobs_turn(scene, group, ann, bob)
    await scene.restart()

    await wait_until(scene, 8)
    await wait_until(scene, 8)
    await wait_until(scene, 9)
    assert await scene.awaited(dealt.id) == [bob]
    await wait_until(scene, 10)
    await scene.wait(5)

    notification, reminder = sent(bob.private)
    assert hours_of([notification, reminder]) == ["08:00", "08:00"]
    assert plain(notification).endswith("Deadline: in 26 hours")
    assert plain(reminder).endswith("Deadline: in 2 hours")
    assert await scene.awaited(dealt.id) == [ann]


async def test_a_mention_leaves_out_whoever_sleeps_and_names_them_in_the_morning(scene, group, ann, bob):
    await scene.deal("kabu", group, ann, bob, pace=Pace.SLOW)

    await wait_until(scene, 8)

    assert [each.mentions for each in mentions(group)] == [[ann.id], [bob.id]]
    assert hours_of(mentions(group))[1] == "08:00"


async def test_switching_them_off_lets_a_held_notification_go_at_once(scene, group, ann, bob):
    await bobs_turn(scene, group, ann, bob)
    assert mentions(group) == []

    await choose_quiet_hours(scene.tables, person(bob), None)
    await scene.wait()

    assert hours_of(mentions(group)) == ["00:00"]


async def test_a_turn_that_is_taken_in_the_night_is_never_told_of(scene, group, ann, bob):
    dealt = await bobs_turn(scene, group, ann, bob)

    await scene.pass_turn(dealt.id)
    await wait_until(scene, 9)

    assert mentions(group) == []


async def test_a_notification_that_was_overdue_before_the_night_waits_too(scene, group, ann, bob):
    await wait_until(scene, 22)
    dealt = await scene.duel(group, ann, bob, pace=Pace.SLOW)
    await scene.look_away(dealt.id, bob)
    await scene.pass_turn(dealt.id)

    scene.clock.advance(2 * HOUR)
    await wait_until(scene, 8)

    assert hours_of(mentions(group)) == ["08:00"]


async def test_a_table_with_a_short_clock_notifies_at_any_hour(scene, group, ann, bob):
    await bobs_turn(scene, group, ann, bob, Pace.NORMAL)

    assert hours_of(mentions(group)) == ["00:00"]


async def test_a_vote_is_still_open_when_its_alert_comes_in_the_morning(scene, ann, bob):
    table = await table_with_no_group(scene, ann, bob)
    await scene.act(table, ann, Stop())

    await wait_until(scene, 8)

    assert set(hours_of(sent(bob.private))) == {"08:00"}
    assert bob.private.find("End the game with no result?")
    assert (await scene.tables.get(table)).vote


async def test_a_result_comes_at_once_without_a_sound(scene, ann, bob):
    table = await table_with_no_group(scene, ann, bob)

    await scene.finish(table, ann)

    assert [("the result" in each.text, each.silent) for each in sent(bob.private)] == [(True, True)]


async def test_a_regular_hears_of_a_slow_lobby_in_the_morning(scene, group, ann, bob):
    await scene.befriend(bob)
    await scene.tables.regulars.choose(group.id, person(bob).id, is_told=True)
    await scene.tables.open(GAMES["makao"], person(ann), Chat(group.id), pace=Pace.SLOW)

    await wait_until(scene, 8)

    assert hours_of(sent(bob.private)) == ["08:00"]
