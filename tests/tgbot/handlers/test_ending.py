"""The result, Rematch and /top."""

import asyncio
import re

from msgspec.structs import replace

from core.tables.commands.attendance import Leave
from core.tables.commands.base import Change, Command
from core.tables.commands.lobby import AddComputer
from core.tables.commands.play import Move, Start
from core.tables.table import Pace
from tests.tgbot.scene import DealLastCard, plain, sent, table_id

HOUR = 3600


class SkipToLastMove(Command, frozen=True):
    def apply(self, table, context):
        state = replace(table.state, moves_made=table.state.rules.moves - 1)
        return Change(replace(table, state=state))


def ratings(top):
    return {name: int(rating) for name, rating in re.findall(r"\d\. (.+): rating (\d+)", plain(top))}


async def test_a_new_message_gives_the_places_and_the_evenings_score(scene, group, ann, bob, cat):
    dealt = await scene.duel(group, ann, bob, cat)

    await scene.finish(dealt.id, bob)

    message, result = group.bot_messages
    assert (plain(message), message.labels) == ("Oszust\nThe game is over. Winner: Bob", [])
    assert plain(result) == (
        "Oszust: the result\n1. Bob: no cards 🏆\n2. Ann: 1 card\n3. Cat: 3 cards\n\n"
        "Wins this evening, in 1 game: Bob ×1"
    )
    assert (result.labels, result.silent) == (["Rematch", "Open table"], False)


async def test_the_result_says_why_a_game_ended_that_nobody_went_out_of(scene, group, duel, ann):
    await scene.act(duel.id, ann, SkipToLastMove())

    table = await scene.tables.get(duel.id)
    await scene.act(duel.id, ann, Move(f"play {table.state.hands[0][0]}", table.journal_length))
    await scene.wait(20, step=5)

    assert plain(group.find(button="Rematch")).startswith(
        "Oszust: the result\nAll 120 moves are made, so the fewest cards win.\n1. "
    )


async def test_the_result_tells_of_a_podklad_that_got_through(scene, group, duel, ann, bob):
    for _ in range(4):
        for user, count in ((ann, 2), (bob, 1)):
            table = await scene.tables.get(duel.id)
            cards = table.state.hands[table.state.turn][:count]
            await scene.act(duel.id, user, Move(f"play {' '.join(cards)}", table.journal_length))

    await scene.finish(duel.id, bob)

    assert "Smoothest cheat: Ann, whose podkład got through 4 times." in plain(group.bot_messages[-1])


async def test_the_evenings_score_runs_on_and_starts_anew_the_next_day(scene, group, ann, bob):
    for winner, loser in ((bob, ann), (ann, bob), (ann, bob)):
        result = await scene.played(group, winner, loser)
    assert plain(result).endswith("Wins this evening, in 3 games: Ann ×2, Bob ×1")

    await scene.wait(20 * HOUR, step=20 * HOUR)

    assert plain(await scene.played(group, bob, ann)).endswith("in 1 game: Bob ×1")


async def test_rematch_opens_one_lobby_with_the_same_rules_that_each_player_confirms(
    scene, group, ann, bob, cat
):
    message = await scene.lobby("oszust", group, ann, bob, cat)
    await scene.press(ann, message, "Lively")
    table = table_id(message)
    for command in (AddComputer(), Start()):
        await scene.act(table, ann, command)
    await scene.finish(table, ann)
    await scene.wait(60, step=30)
    result = group.find(button="Rematch")

    await bob.press(result, "Rematch").answered()
    await asyncio.gather(*(user.press(result, "Rematch").answered() for user in (bob, ann, ann)))
    await scene.wait()

    _, _, lobby = group.bot_messages
    assert "1. Bob · host\n2. Bit · 🤖 normal\n3. Ann\n\n" in plain(lobby)
    assert "✓ Lively" in lobby.labels


async def test_rematch_opens_nothing_for_an_onlooker_or_once_it_has_been_dealt(scene, group, ann, bob, cat):
    result = await scene.played(group, ann, bob)
    assert await scene.press(cat, result, "Rematch") == "You have no seat at this table."

    for user in (ann, bob):
        await scene.press(user, result, "Rematch")
    await scene.press(ann, group.find(button="Start"), "Start")

    assert "Too late" in await scene.press(bob, result, "Rematch")
    (table,) = await scene.tables.directory.tables_in(group.id)
    assert table.pace is Pace.NORMAL


async def test_with_no_group_the_result_goes_to_those_who_did_not_see_the_end(scene, ann, bob):
    await scene.befriend(ann, bob)
    table = await scene.deal_directly(ann, bob, game="oszust", looking=[ann])

    await scene.finish(table, ann)

    assert sent(ann.private) == []
    (result,) = bob.private.bot_messages
    assert plain(result).startswith("Oszust: the result\n1. Ann")
    await scene.press(bob, result, "Rematch")
    assert bob.private.bot_messages[-1].labels == ["Open table", "Invite friends"]


async def test_top_shows_wins_and_a_rating_for_each_game_in_this_group(scene, telegram, group, ann, bob, cat):
    for winner, *others in ((bob, ann, cat), (bob, ann, cat), (ann, bob)):
        await scene.played(group, winner, *others)

    top = await scene.ask(cat, group, "/top")

    assert re.sub(r"rating \d+, ", "", plain(top)) == (
        "Oszust\n1. Bob: 2 wins in 3 games\n2. Ann: 1 win in 3 games\n3. Cat: 0 wins in 2 games"
    )
    assert ratings(top)["Bob"] > ratings(top)["Ann"] > 1000 > ratings(top)["Cat"]
    assert "no standings yet" in (await scene.ask(ann, telegram.group(ann), "/top")).text
    assert "in the group" in (await scene.ask(ann, ann.private, "/top")).text


async def test_a_table_with_one_person_does_not_count(scene, group, ann):
    table = table_id(await scene.lobby("oszust", group, ann))
    for command in (AddComputer(), Start()):
        await scene.act(table, ann, command)
    await scene.finish(table, ann)

    assert "no standings yet" in (await scene.ask(ann, group, "/top")).text


async def test_a_win_that_a_stand_in_played_gains_nothing(scene, group, duel, ann):
    await scene.act(duel.id, ann, DealLastCard())
    await scene.act(duel.id, ann, Leave())
    await scene.wait(20, step=5)
    result = plain(group.find(button="Rematch"))
    assert "1. Ann: no cards · a computer stood in\n" in result
    assert "Wins this evening" not in result

    assert "Ann: rating 1000, 0 wins in 1 game" in plain(await scene.ask(ann, group, "/top"))
