"""The result and /top."""

import re

from msgspec.structs import replace

from core.tables.commands.attendance import Leave
from core.tables.commands.base import Change, Command
from core.tables.commands.lobby import AddComputer
from core.tables.commands.play import Move, Start
from tests.tgbot.scene import AGAIN, RESULT, DealLastCard, plain, sent, table_id

HOUR = 3600


class SkipToLastMove(Command, frozen=True):
    def apply(self, table, context):
        state = replace(table.state, moves_made=table.state.rules.moves - 1)
        return Change(replace(table, state=state))


def ratings(top):
    return {name: int(rating) for name, rating in re.findall(r"\d\. (.+): rating (\d+)", plain(top))}


async def test_a_new_message_gives_the_places(scene, group, ann, bob, cat):
    dealt = await scene.duel(group, ann, bob, cat)

    await scene.finish(dealt.id, bob)

    message, result = group.bot_messages
    assert (plain(message), message.labels) == ("Oszust\nThe game is over. Winner: Bob", [])
    assert plain(result) == (
        "Oszust: the result\n1. Bob: no cards 🏆\n2. Ann: 1 card\n3. Cat: 3 cards\n"
        "Rating: Bob 1073 (+73) · Ann 1008 (+8) · Cat 942 (−58)"
    )
    assert (result.labels, result.silent) == (RESULT, False)


async def test_the_result_says_why_a_game_ended_that_nobody_went_out_of(scene, group, duel, ann):
    await scene.act(duel.id, ann, SkipToLastMove())

    table = await scene.tables.get(duel.id)
    await scene.act(duel.id, ann, Move(f"play {table.state.hands[0][0]}", table.journal_length))
    await scene.wait(20, step=5)

    assert plain(group.find(button=AGAIN)).startswith(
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


async def test_with_no_group_the_result_goes_to_those_who_did_not_see_the_end(scene, ann, bob):
    await scene.befriend(ann, bob)
    table = await scene.deal_directly(ann, bob, game="oszust", looking=[ann])

    await scene.finish(table, ann)

    assert sent(ann.private) == []
    (result,) = bob.private.bot_messages
    assert plain(result).startswith("Oszust: the result\n1. Ann")
    await scene.press(bob, result, AGAIN)
    assert bob.private.bot_messages[-1].labels == ["Open table", "Invite friends"]


async def test_top_shows_wins_and_a_rating_for_each_game_in_this_group(scene, telegram, group, ann, bob, cat):
    for winner, *others in ((bob, ann, cat), (bob, ann, cat), (ann, bob)):
        await scene.played(group, winner, *others)

    top = await scene.ask(cat, group, "/top")

    assert re.sub(r"rating \d+, ", "", plain(top)).startswith(
        "Oszust\n1. Bob: 2 wins in 3 games\n2. Ann: 1 win in 3 games\n3. Cat: 0 wins in 2 games\n"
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
    result = plain(group.find(button=AGAIN))
    assert "1. Ann: no cards · a computer stood in\n" in result

    assert "Ann: rating 1000, 0 wins in 1 game" in plain(await scene.ask(ann, group, "/top"))
