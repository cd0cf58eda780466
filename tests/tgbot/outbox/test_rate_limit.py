"""However fast and however many the games, the chats stay quiet and Telegram's limits hold."""

import asyncio
import re
from itertools import pairwise
from random import Random

import pytest

from core.games import GAMES
from core.storage.queries.telegram import sent_messages
from core.tables.table import Chat
from tests.telegram import busiest
from tests.telegram.calls import WRITES
from tests.tgbot.scene import RESULT, every_game, mentions, person, plain

CARD = re.compile(r"[♣♦♥♠]|\b[2-9TJQKA][cdhs]\b|[Jj]oker")
SEND_AND_EDIT = ("sendMessage", "editMessageText")


@pytest.fixture
def tables_read(monkeypatch):
    """The id of a table for each time that the sender reads it."""
    read, due = [], sent_messages.due

    def counting(*arguments):
        rows = due(*arguments)
        read.extend(row.table.id for row in rows)
        return rows

    monkeypatch.setattr(sent_messages, "due", counting)
    return read


async def duels_in_groups(scene, count):
    """Gives the groups, and each table's id with its two players, who are looking."""
    pairs = [[scene.telegram.user(name) for name in ("Ann", "Bob")] for _ in range(count)]
    groups = [scene.telegram.group(*pair) for pair in pairs]
    deals = (
        scene.deal_directly(*pair, game="oszust", looking=pair, chat=Chat(group.id))
        for pair, group in zip(pairs, groups, strict=True)
    )
    tables = dict(zip(await asyncio.gather(*deals), pairs, strict=True))
    await scene.wait(30, step=2)
    return groups, tables


@every_game
async def test_a_fast_games_group_is_quiet_and_sees_no_card(scene, telegram, group, ann, bob, cat, game):
    """A move every two seconds, with somebody now and then away for long enough to be notified."""
    await scene.befriend(cat)
    dealt, random = await scene.deal(game, group, ann, bob, cat, looking=[ann, bob, cat]), Random(4)
    moves = 0

    async for user in scene.turns(dealt.id):
        if moves % 7 == 0:
            await scene.look_away(dealt.id, user)
            await scene.wait(random.choice((9, 12)), step=3)
            await scene.look(dealt.id, user)
        await scene.move(dealt.id, user)
        await scene.wait(2, step=2)
        moves += 1
    await scene.wait(60, step=5)

    assert not any(CARD.search(call.fields.get("text", "")) for call in group.writes)
    assert telegram.refusals() == []
    assert 7 < busiest(group.writes, 60) < 12
    assert [len(message.labels) for message in group.bot_messages] == [0, len(RESULT)]
    times = [notification.sent_at for notification in mentions(group)]
    assert len(times) > 1
    assert cat.private.writes
    assert cat.private.bot_messages == []
    assert min(later - earlier for earlier, later in pairwise(times)) >= 20


async def test_three_fast_games_in_one_group_share_its_rate_limit(scene, telegram, group, ann, bob):
    deal = {"game": "oszust", "looking": [ann, bob], "chat": Chat(group.id)}
    tables = [await scene.deal_directly(ann, bob, **deal) for _ in range(3)]

    for _ in range(31):
        for table in tables:
            await scene.pass_turn(table)
        await scene.wait(3)
    await scene.wait(90, step=5)

    assert busiest(group.writes, 60) < 12
    assert min(len(message.earlier) for message in group.bot_messages) > 1
    assert {f"To play: {(await scene.awaited(table))[0].name}" for table in tables} == {
        plain(message).splitlines()[1] for message in group.bot_messages
    }


async def test_with_200_groups_at_once_the_overall_limit_holds_and_notifications_go_first(scene, telegram):
    groups, tables = await duels_in_groups(scene, 200)
    await asyncio.gather(*(scene.look_away(table, user) for table in tables for user in tables[table]))
    await asyncio.gather(*(scene.pass_turn(table) for table in tables))
    # Now each group needs an edit that is older than its notification.
    scene.clock.advance(8)
    before = len(telegram.calls)

    await scene.wait(20)

    writes = [call for call in telegram.calls[before:] if call.method in WRITES]
    notifications, edits = ([call.at for call in writes if call.method == method] for method in SEND_AND_EDIT)
    assert (len(notifications), len(edits)) == (200, 200)
    assert max(notifications) <= min(edits)
    assert max(notifications) - min(notifications) <= 7
    assert telegram.refusals() == []
    assert all(len(mentions(group)) == 1 and group.bot_messages[0].edited for group in groups)


async def test_moves_among_people_who_look_give_the_sender_no_work_if_there_is_no_group(
    scene, tables_read, ann, bob
):
    table = await scene.deal_directly(ann, bob, game="oszust", looking=[ann, bob])
    await scene.wait()
    tables_read.clear()

    for _ in range(10):
        await scene.pass_turn(table)
        await scene.wait()

    assert tables_read == []


async def test_a_groups_table_is_read_for_each_edit_and_not_for_each_move(scene, tables_read, group, duel):
    tables_read.clear()
    before = len(group.writes)

    for _ in range(30):
        await scene.pass_turn(duel.id)
        await scene.wait(1)

    assert 3 <= len(tables_read) <= 2 * (len(group.writes) - before) <= 8


async def test_a_long_queue_of_edits_is_read_only_as_fast_as_it_is_sent(scene, tables_read):
    groups, tables = await duels_in_groups(scene, 100)
    await asyncio.gather(*(scene.pass_turn(table) for table in tables))
    tables_read.clear()

    await scene.wait(0.75, step=0.25)
    assert len(tables_read) == 40
    await scene.wait(7, step=0.25)

    assert all(group.bot_messages[0].edited for group in groups)
    assert len(tables_read) < 4 * len(tables)


async def test_a_long_queue_of_lobbies_is_not_read_anew_in_every_round(scene, telegram, tables_read):
    hosts = [telegram.user("Ann") for _ in range(200)]
    groups = [telegram.group(host) for host in hosts]
    await asyncio.gather(
        *(
            scene.tables.open(GAMES["makao"], person(host), Chat(group.id))
            for host, group in zip(hosts, groups, strict=True)
        )
    )

    await scene.wait(11, step=0.25)

    assert all(group.bot_messages for group in groups)
    assert len(tables_read) < 7 * len(groups)
