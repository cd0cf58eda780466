"""People who leave a group or are banned from it, and groups that hide their members."""

import pytest

from core.engine.errors import Refused
from core.tables.commands.attendance import ComeBack
from core.tables.commands.lobby import Join
from core.tables.reasons import Reason
from core.tables.table import Stage
from tests.telegram import wordings
from tests.tgbot.scene import errors, mentions, plain, table_id

ADMINS_HIDDEN = "Telegram does not show me who this group’s admins are."


@pytest.fixture(params=["by a service message", "as an admin of a group that hides its members"])
def told(request, group):
    """The two ways in which the bot hears of members."""
    if "admin" in request.param:
        group.bot_status, group.hides_members = "administrator", True


async def refusal_of(work):
    with pytest.raises(Refused) as caught:
        await work
    return caught.value.reason


@pytest.mark.parametrize("how", ["leave", "ban"])
async def test_a_host_who_is_gone_loses_the_lobby_in_that_group_alone(
    told, scene, telegram, group, bob, cat, how
):
    messages = [await scene.lobby("kabu", each, bob, cat) for each in (group, telegram.group(bob, cat))]

    getattr(group, how)(bob)
    await scene.wait()

    assert "1. Cat · host\n\n" in plain(messages[0])
    assert "1. Bob · host" in plain(messages[1])


async def test_a_player_who_is_gone_is_replaced_and_not_mentioned_until_they_are_back(
    told, scene, group, duel, ann, bob
):
    await scene.look_away(duel.id, bob)
    await scene.pass_turn(duel.id)
    await scene.wait(10)
    (mention,) = mentions(group)

    group.ban(bob)
    await scene.wait(60, step=5)

    assert (mentions(group), mention.deleted) == ([mention], True)
    assert plain(duel.message).endswith("a computer stands in")
    assert await refusal_of(scene.act(duel.id, bob, ComeBack())) is Reason.NOT_IN_GROUP

    group.join(bob)
    await scene.wait()
    assert (await scene.act(duel.id, bob, ComeBack())).players[1].is_playing


async def test_a_return_that_telegram_does_not_report_is_shown_by_a_command(scene, group, duel, bob):
    group.leave(bob)
    await scene.wait()
    group.add(bob)

    await scene.ask(bob, group, "/table")

    assert (await scene.act(duel.id, bob, ComeBack())).players[1].is_playing


async def test_a_channels_reader_who_was_never_a_member_is_banned_from_the_lobby_too(scene, group, ann, bob):
    group.promote_bot()
    lobby = await scene.lobby("kabu", group, ann, bob)
    group.remove(bob)

    group.ban(bob)
    await scene.wait()

    assert "Bob" not in lobby.text


async def test_somebody_who_is_banned_has_no_way_into_a_rematch(scene, group, ann, bob, cat):
    earlier, later = [table_id(await scene.played(group, ann, bob)) for _ in range(2)]
    lobby = await scene.choose(later, ann)

    group.ban(bob)
    await scene.wait()

    assert await refusal_of(scene.choose(earlier, bob)) is Reason.NOT_IN_GROUP
    assert await refusal_of(scene.act(lobby.id, bob, Join())) is Reason.JOIN_IN_GROUP


async def test_tables_outlive_a_removal_of_the_bot_that_was_undone_before_it_heard(scene, group, duel):
    await scene.stop()
    group.kick_bot()
    group.add_bot()

    await scene.restart()

    assert (await scene.tables.get(duel.id)).stage is Stage.PLAYING


@pytest.mark.parametrize("wording", wordings.MEMBER_HIDDEN.wordings)
async def test_where_members_are_hidden_admins_are_found_in_their_list(
    scene, telegram, group, ann, bob, cat, wording
):
    group.hides_members, telegram.wordings[wordings.MEMBER_HIDDEN] = True, wording
    lobby = await scene.lobby("kabu", group, bob)

    assert "Only this group’s admins" in (await scene.ask(cat, group, "/settings")).text
    assert "Makao" in (await scene.ask(ann, group, "/settings")).labels
    await scene.ask(ann, group, "/stop")

    assert lobby.labels == []
    assert set(errors(telegram)) == {wording}


async def test_where_even_the_admins_are_hidden_players_go_on_and_others_are_told_why(
    scene, telegram, group, ann, bob, caplog
):
    group.hides_members = True
    telegram.refuse("CHAT_ADMIN_REQUIRED", method="getChatAdministrators")
    lobby = await scene.lobby("kabu", group, bob)

    for command in ("/settings", "/stop"):
        assert (await scene.ask(ann, group, command)).text.startswith(ADMINS_HIDDEN)
    await scene.ask(bob, group, "/stop")

    assert lobby.labels == []
    assert "does not say who a group's admins are: Bad Request: CHAT_ADMIN_REQUIRED" in caplog.text
