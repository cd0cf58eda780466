"""A turn notification goes once, to somebody who is awaited and not looking, and is then deleted."""

import pytest

from core.i18n import texts_in
from core.narration import short_name
from core.tables.commands.attendance import ComeBack, Leave, PauseGame, ResumeGame, Stop
from core.tables.table import Pace
from tests.process import PUBLIC_URL
from tests.telegram import Fault, busiest
from tests.tgbot.scene import errors, mentions, person, plain, sent

HOUR = 3600


async def bobs_turn_unseen(scene, dealt, bob):
    await scene.look_away(dealt.id, bob)
    await scene.pass_turn(dealt.id)


async def test_a_player_is_told_in_private_after_8_seconds(scene, group, duel, bob):
    await scene.befriend(bob)
    await bobs_turn_unseen(scene, duel, bob)

    await scene.wait(7)
    assert sent(bob.private) == []
    await scene.wait(1)

    (notification,) = bob.private.bot_messages
    top = short_name((await scene.tables.get(duel.id)).state.top, texts_in("en"))
    assert plain(notification) == (
        "Oszust: it is your turn.\nIn “Friends”.\nAnn lays a card.\n"
        f"Check the last card, or lay one to match {top}."
    )
    assert notification.button("Open table").web_app_url == f"{PUBLIC_URL}/?open={duel.id}"
    assert not notification.silent
    assert mentions(group) == []


async def test_a_player_whom_the_bot_may_not_write_to_is_mentioned_in_a_new_message(scene, group, duel, bob):
    await bobs_turn_unseen(scene, duel, bob)

    await scene.wait(8)

    (notification,) = mentions(group)
    assert (notification.mentions, notification.edited, notification.silent) == ([bob.id], False, False)
    assert notification.labels == ["Open table"]
    assert bob.private.writes == []


async def test_at_the_deal_everybody_awaited_is_told_at_once_in_one_mention(scene, group, ann, bob, cat):
    await scene.deal("kabu", group, ann, bob, cat, looking=[ann])

    await scene.send()

    (notification,) = mentions(group)
    assert notification.mentions == [bob.id, cat.id]
    assert plain(notification) == "Bob, Cat\nKabu: it is your turn."


async def test_somebody_who_is_looking_is_never_notified(scene, group, duel):
    await scene.wait(HOUR, step=600)

    assert sent(group) == [duel.message]


async def test_the_8_seconds_count_from_looking_away(scene, group, duel, ann):
    await scene.look_away(duel.id, ann)

    await scene.wait(7)
    assert mentions(group) == []
    await scene.wait(1)

    assert len(mentions(group)) == 1


async def test_there_is_one_notification_for_each_turn_however_often_the_player_looks(
    scene, group, duel, ann
):
    for _ in range(3):
        await scene.look_away(duel.id, ann)
        await scene.wait(60, step=10)
        await scene.look(duel.id, ann)
    assert len(mentions(group)) == 1

    await scene.look_away(duel.id, ann)
    await scene.pass_turn(duel.id)
    await scene.pass_turn(duel.id)
    await scene.wait(8)

    assert len(mentions(group)) == 2


ENDINGS = {
    "looks": lambda scene, table, ann, bob: scene.look(table, bob),
    "moves": lambda scene, table, ann, bob: scene.pass_turn(table),
    "leaves": lambda scene, table, ann, bob: scene.act(table, bob, Leave()),
    "is paused": lambda scene, table, ann, bob: scene.act(table, ann, PauseGame()),
}


@pytest.mark.parametrize("ending", ENDINGS.values(), ids=ENDINGS)
async def test_a_notification_is_deleted_when_it_is_answered_or_outdated(
    scene, group, duel, ann, bob, ending
):
    await bobs_turn_unseen(scene, duel, bob)
    await scene.wait(8)

    await ending(scene, duel.id, ann, bob)
    await scene.wait()

    assert [notification.deleted for notification in mentions(group)] == [True]


@pytest.mark.parametrize("ending", ENDINGS.values(), ids=ENDINGS)
async def test_a_notification_that_is_outdated_before_it_goes_is_never_sent(
    scene, telegram, group, duel, ann, bob, ending
):
    telegram.fail(Fault.FLOOD, chat=group, method="sendMessage", times=1, retry_after=20)
    await bobs_turn_unseen(scene, duel, bob)
    await scene.wait(8)
    assert len(telegram.refusals(429)) == 1

    await ending(scene, duel.id, ann, bob)
    await scene.wait(30, step=5)

    assert mentions(group) == []


async def test_a_private_notification_is_deleted_when_a_table_with_no_group_is_ended(scene, ann, bob):
    await scene.befriend(bob)
    table = await scene.deal_directly(ann, bob)
    await scene.wait()
    assert len(bob.private.bot_messages) == 1

    for user in (ann, bob):
        await scene.act(table, user, Stop())
    await scene.wait()

    assert bob.private.bot_messages == []


async def test_a_mention_stays_until_the_last_person_in_it_has_looked(scene, group, ann, bob):
    dealt = await scene.deal("kabu", group, ann, bob)
    await scene.wait()
    (notification,) = mentions(group)

    await scene.look(dealt.id, ann)
    await scene.wait()
    assert not notification.deleted
    await scene.look(dealt.id, bob)
    await scene.wait()

    assert notification.deleted


async def test_a_group_gets_at_most_one_mention_in_20_seconds_from_all_its_tables(scene, group, ann, bob):
    for host, guest in ((ann, bob), (bob, ann)):
        await scene.deal("kabu", group, host, guest)

    await scene.wait(30)

    first, second = mentions(group)
    assert second.sent_at - first.sent_at == 20


async def test_a_notification_goes_ahead_of_an_edit(scene, group, ann, bob):
    await scene.deal("kabu", group, ann, bob)
    before = len(group.writes)

    await scene.wait()

    assert [call.method for call in group.writes[before:]] == ["sendMessage", "editMessageText"]


async def test_a_flood_of_commands_keeps_to_the_rate_limit_and_leaves_room_for_a_notification(
    scene, group, duel, ann
):
    for _ in range(15):
        ann.command(group, "/help")
        await scene.wait(1)

    await scene.look_away(duel.id, ann)
    await scene.wait(8)

    assert len(mentions(group)) == 1
    await scene.wait(120, step=2)
    assert busiest(group.writes, 60) < 12


async def test_a_slow_turn_has_one_reminder_before_a_computer_moves(scene, group, ann, bob):
    await scene.befriend(ann)
    dealt = await scene.duel(group, ann, bob, pace=Pace.SLOW)
    await scene.look_away(dealt.id, ann)

    await scene.wait(21 * HOUR, step=HOUR)
    assert len(sent(ann.private)) == 1
    await scene.wait(HOUR, step=HOUR)
    await scene.wait()
    (reminder,) = ann.private.bot_messages
    assert "still your turn. A computer will make your move within 2 hours." in reminder.text
    await scene.wait(2 * HOUR, step=HOUR)
    await scene.wait(10)

    assert [notification.deleted for notification in sent(ann.private)] == [True, True]
    assert "To play: Bob" in plain(dealt.message)


async def test_a_game_goes_on_over_days_and_restarts_by_notification_alone(scene, group, ann, bob):
    await scene.befriend(ann, bob)
    dealt = await scene.deal("oszust", group, ann, bob, pace=Pace.SLOW)

    for user in (ann, bob, ann, bob):
        await scene.wait(10, step=5)
        await scene.restart()
        await scene.wait(20 * HOUR, step=10 * HOUR)
        assert len(user.private.bot_messages) == 1
        await scene.look(dealt.id, user)
        await scene.pass_turn(dealt.id)
        await scene.look_away(dealt.id, user)

    assert [len(sent(user.private)) for user in (ann, bob)] == [2, 2]
    assert sent(group) == [dealt.message]
    assert "stands in" not in dealt.message.text


async def test_a_notification_is_deleted_while_telegram_still_allows_it(scene, telegram, group, duel, ann):
    await scene.look_away(duel.id, ann)
    await scene.wait(8)

    await scene.wait(50 * HOUR, step=HOUR)

    assert [notification.deleted for notification in mentions(group)] == [True]
    assert errors(telegram) == []


async def test_whoever_is_awaited_is_told_again_when_a_pause_ends(scene, group, duel, ann, bob):
    await bobs_turn_unseen(scene, duel, bob)
    await scene.wait(8)
    await scene.act(duel.id, ann, PauseGame())
    await scene.wait(60, step=10)

    await scene.act(duel.id, ann, ResumeGame())
    await scene.wait()

    assert [notification.deleted for notification in mentions(group)] == [True, False]


async def test_nobody_is_notified_for_a_seat_that_a_computer_keeps(scene, group, duel, ann, bob):
    await scene.act(duel.id, bob, Leave())
    await bobs_turn_unseen(scene, duel, bob)
    await scene.wait(30)
    assert mentions(group) == []

    await scene.act(duel.id, bob, ComeBack())
    await scene.pass_turn(duel.id)
    await scene.wait(8)

    assert len(mentions(group)) == 1


@pytest.mark.parametrize(("label", "mentioned"), [("Mention me in the group", 1), ("Do not tell me", 0)])
async def test_a_player_chooses_how_to_be_told(scene, group, duel, bob, label, mentioned):
    settings = await scene.ask(bob, bob.private, "/settings")
    await scene.press(bob, settings, label)
    assert f"✓ {label}" in settings.labels

    await bobs_turn_unseen(scene, duel, bob)
    await scene.wait(8)

    assert (sent(bob.private), len(mentions(group))) == ([settings], mentioned)


async def test_with_no_group_somebody_who_prefers_mentions_is_told_in_private(scene, ann, bob):
    await scene.press(bob, await scene.ask(bob, bob.private, "/settings"), "Mention me in the group")

    await scene.deal_directly(ann, bob)
    await scene.wait()

    assert bob.private.find("Kabu: it is your turn.")


async def test_permission_given_in_the_app_moves_notifications_to_the_private_chat(scene, group, duel, bob):
    bob.allow_writing()

    await bobs_turn_unseen(scene, duel, bob)
    await scene.wait(8)

    assert (len(sent(bob.private)), mentions(group)) == (1, [])


async def test_blocking_and_unblocking_the_bot_are_heeded_without_a_failed_call(scene, telegram, duel, bob):
    await scene.befriend(bob)

    bob.block_bot()
    await bobs_turn_unseen(scene, duel, bob)
    await scene.wait(8)
    assert len(mentions(duel.message.chat)) == 1
    bob.unblock_bot()
    for _ in range(2):
        await scene.pass_turn(duel.id)
    await scene.wait(8)

    assert len(sent(bob.private)) == 1
    assert errors(telegram) == []


@pytest.mark.parametrize(
    ("facts", "error"),
    [
        ({"blocked_bot": True}, "Forbidden: bot was blocked by the user"),
        ({"allows_writing": False}, "Forbidden: bot can't initiate conversation with a user"),
        ({"deactivated": True}, "Forbidden: user is deactivated"),
        ({"known_to_bot": False}, "Bad Request: chat not found"),
    ],
)
async def test_a_private_notification_that_is_refused_becomes_a_mention(
    scene, telegram, group, duel, bob, facts, error
):
    await scene.befriend(bob)
    vars(bob).update(facts)

    await bobs_turn_unseen(scene, duel, bob)
    await scene.wait(15)

    assert [notification.mentions for notification in mentions(group)] == [[bob.id]]
    assert errors(telegram) == [error] * (2 if "not found" in error else 1)
    assert (await scene.tables.people.profile(person(bob).id)).reachable is False
