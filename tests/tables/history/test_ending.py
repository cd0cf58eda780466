"""The end of a game: its record, the evening's score and the rematch."""

import asyncio
from random import Random

from core.engine.records.reading import read_record
from core.engine.records.replay import replay
from core.games import GAMES
from core.storage.queries import results
from core.tables import deadlines
from core.tables.commands.attendance import Leave, Stop
from core.tables.commands.base import SYSTEM
from core.tables.commands.lobby import Join
from core.tables.commands.play import Start
from core.tables.history.archive import EVENING
from core.tables.reasons import Reason
from core.tables.table import Chat, Pace, Stage
from core.tables.view import view_of
from tests.games.scenario import Scenario
from tests.postgres import on_both_databases
from tests.tables.sitting import (
    GROUP,
    LAST_CARDS,
    WINNING,
    DealState,
    Sitting,
    actor,
    dealt,
    every_game,
    person,
    refusal_of,
    won_by,
)


async def test_a_rematch_keeps_the_topic_and_the_post_but_not_the_old_messages_place(tables):
    over = await won_by("A", tables, chat=Chat(GROUP.id, thread=7, below=900, redraws=2, post=5))

    assert (await tables.rematch(over.id, actor("A"))).chat == Chat(GROUP.id, thread=7, post=5)


async def rematch_won_by(who, sitting):
    for presser in "ABC":
        lobby = await sitting.tables.rematch(sitting.id, actor(presser))
    following = Sitting(sitting.tables, lobby)
    state = Scenario(f"{LAST_CARDS}; turn {who}").state
    following.table = await sitting.tables.act(lobby.id, SYSTEM, DealState(state))
    await following.play(WINNING[who])
    return following


@every_game
async def test_a_whole_game_is_stored_and_its_record_replays_to_the_same_end(tables, database, game):
    sitting = await dealt(tables, game, "A", computers=2)

    await sitting.play_out(Random(0))

    table = await sitting.on_new_service(database).look()
    replayed = replay(read_record(await tables.archive.record(table, person("A").id), GAMES))
    rows = await database.read(results.among, GROUP.id, table.series, 0, tables.clock.now())
    assert table == sitting.table
    assert (replayed.state, replayed.refused) == (table.state, [])
    assert {row.seat: row.place for row in rows} == {end.seat: end.place for end in view_of(table).result}
    assert deadlines.wake_at(table) is None
    assert all(event.secret is None for event in (await tables.archive.ending(table)).highlights)


async def test_a_game_that_runs_or_was_stopped_gives_no_record_and_no_ending(tables):
    sitting = await dealt(tables, people="A", computers=1)
    running, stopped = sitting.table, await sitting.do("A", Stop())

    for table, reason in ((running, Reason.NOT_FINISHED), (stopped, Reason.CLOSED)):
        assert await refusal_of(tables.archive.record(table, person("A").id)) is reason
        assert await refusal_of(tables.archive.ending(table)) is reason


async def test_only_those_who_sat_in_a_game_get_its_record(tables):
    table = (await won_by("A", tables)).table

    assert await refusal_of(tables.archive.record(table, person("Z").id)) is Reason.NOT_SEATED


async def test_a_finished_game_takes_no_more_commands(tables):
    sitting = await won_by("A", tables)

    for command in (sitting.move("draw"), Leave(), Stop(), Start(), Join()):
        assert await sitting.refusal("B", command) is Reason.FINISHED


@on_both_databases
async def test_the_evenings_score_counts_the_groups_games_of_the_last_hours(tables, clock):
    await won_by("C", tables)
    clock.advance(EVENING + 1)
    await won_by("C", tables, chat=Chat(GROUP.id, thread=7))
    await won_by("B", tables)
    await won_by("A", tables, chat=None)
    last = await won_by("B", tables)
    clock.advance(1)
    await won_by("A", tables)

    ending = await tables.archive.ending(last.table)

    assert (ending.games_this_evening, ending.wins_this_evening) == (3, (("B", 2), ("C", 1), ("A", 0)))


async def test_with_no_group_the_evening_is_a_run_of_rematches(tables):
    await won_by("A", tables, chat=None)
    first = await won_by("C", tables, chat=None)

    third = await rematch_won_by("B", await rematch_won_by("C", first))

    assert (await tables.archive.ending(third.table)).wins_this_evening == (("C", 2), ("B", 1), ("A", 0))


async def test_a_rematch_has_the_same_rules_and_computers_and_each_person_confirms(tables):
    options = {"house_rules": {"mix": True}, "pace": Pace.QUICK, "chat": Chat(GROUP.id, thread=7)}
    sitting = await won_by("A", tables, people="AB", computers=1, **options)

    lobby = await tables.rematch(sitting.id, actor("B"))

    assert (lobby.stage, lobby.game_name, lobby.names) == (Stage.LOBBY, "makao", ("B", "Bit"))
    assert {name: getattr(lobby, name) for name in options} == options
    assert view_of(await sitting.look()).rematch == lobby.id


@on_both_databases
async def test_rematch_pressed_by_all_at_once_and_twice_each_opens_one_lobby(tables, database):
    sitting = await won_by("A", tables)
    services = (tables, sitting.on_new_service(database).tables)

    presses = (service.rematch(sitting.id, actor(who)) for who in "ABC" for service in services)
    lobbies = await asyncio.gather(*presses)

    (lobby,) = await tables.directory.tables_in(GROUP.id)
    assert {table.id for table in lobbies} == {lobby.id}
    assert sorted(lobby.names) == ["A", "B", "C"]


async def test_from_the_app_a_groups_rematch_seats_only_the_last_games_people(tables):
    sitting = await won_by("A", tables)
    assert await refusal_of(tables.rematch(sitting.id, actor("Z"))) is Reason.NOT_SEATED

    await tables.rematch(sitting.id, actor("A", chat=None))

    assert (await tables.rematch(sitting.id, actor("B", chat=None))).names == ("A", "B")
    assert await refusal_of(tables.rematch(sitting.id, actor("Z", chat=None))) is Reason.JOIN_IN_GROUP


async def test_a_rematch_that_closed_can_be_opened_anew(tables):
    sitting = await won_by("A", tables)
    first = await tables.rematch(sitting.id, actor("A"))
    await tables.act(first.id, actor("A"), Leave())

    second = await tables.rematch(sitting.id, actor("B"))

    assert await tables.directory.tables_in(GROUP.id) == [second]
    assert second.names == ("B",)


async def test_the_button_of_a_rematch_that_has_been_played_opens_nothing(tables):
    sitting = await won_by("A", tables)
    await rematch_won_by("B", sitting)

    assert await refusal_of(tables.rematch(sitting.id, actor("A"))) is Reason.FINISHED
    assert await tables.directory.tables_in(GROUP.id) == []


async def test_there_is_no_rematch_before_the_end(tables):
    sitting = await dealt(tables)

    assert await refusal_of(tables.rematch(sitting.id, actor("A"))) is Reason.NOT_FINISHED
