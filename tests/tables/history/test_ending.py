"""The end of a game: its record and its places."""

from random import Random

from core.engine.records.reading import read_record
from core.engine.records.replay import replay
from core.games import GAMES
from core.storage.queries import results
from core.tables import deadlines
from core.tables.commands.attendance import Leave, Stop
from core.tables.commands.lobby import Join
from core.tables.commands.play import Start
from core.tables.reasons import Reason
from core.tables.view import view_of
from tests.tables.sitting import (
    GROUP,
    dealt,
    every_game,
    person,
    refusal_of,
    won_by,
)


@every_game
async def test_a_whole_game_is_stored_and_its_record_replays_to_the_same_end(tables, database, game):
    sitting = await dealt(tables, game, "A", computers=2)

    await sitting.play_out(Random(0))

    table = await sitting.on_new_service(database).look()
    replayed = replay(read_record(await tables.archive.record(table, person("A").id), GAMES))
    rows = await database.read(results.in_chat, GROUP.id)
    assert table == sitting.table
    assert (replayed.state, replayed.refused) == (table.state, [])
    assert {row.seat: row.place for row in rows} == {end.seat: end.place for end in view_of(table).result}
    assert deadlines.wake_at(table) == table.ended_at + deadlines.EVENING_IDLE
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
