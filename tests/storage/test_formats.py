"""A database of every format there has been is upgraded, opens whole, and has its games finished."""

from random import Random

import msgspec
import pytest

from core.engine.game import Level
from core.engine.records.reading import read_record
from core.engine.records.replay import replay
from core.games import GAMES
from core.storage.database import open_database
from core.storage.queries import replays
from core.storage.queries import tables as rows
from core.tables.commands.attendance import ResumeGame
from core.tables.commands.base import Actor
from core.tables.commands.play import Move
from core.tables.evenings.commands import DealMeIn
from core.tables.people.identity import Person
from core.tables.service import Tables
from core.tables.table import Stage
from tests.clock import HurriedClock
from tests.postgres import on_both_databases
from tests.storage.fields import fields_set, read_json
from tests.storage.make_format import FORMATS, present_format
from tests.storage.stored_formats import all_rows, restore, rows_in
from tests.storage.test_connect import differences
from tests.tables.faults import keep_up
from tests.tables.sitting import Sitting

A_YEAR = 365 * 24 * 3600
MOST_STEPS = 3000


def each_of(pattern):
    return pytest.mark.parametrize("dump", sorted(FORMATS.glob(pattern)), ids=lambda dump: dump.stem)


every_format = each_of("*.sql")


@pytest.fixture
async def database(dump, database_url):
    restore(dump, database_url)
    async with open_database(database_url) as database:
        yield database


def lost(stored, read, path):
    """The places at which JSON that was read and written again lacks something of what was stored."""
    if isinstance(stored, dict) and isinstance(read, dict):
        return [place for key in stored for place in lost(stored[key], read.get(key), f"{path}.{key}")]
    if isinstance(stored, list) and isinstance(read, list) and len(stored) == len(read):
        # A set is written in no particular order.
        if sorted(map(str, stored)) == sorted(map(str, read)) and path.startswith("notes"):
            return []
        return [place for pair in zip(stored, read, strict=True) for place in lost(*pair, path)]
    return [] if stored == read else [path]


def lost_in_reading(connection):
    return {
        place
        for name, stored, value in read_json(connection)
        for place in lost(stored, msgspec.json.decode(msgspec.json.encode(value)), name)
    }


async def finish(sitting, random):
    """The people move as a computer would."""
    for _ in range(MOST_STEPS):
        table = await sitting.look()
        if table.stage is not Stage.PLAYING:
            return table
        game = table.game
        awaited = [player for player in table.people if player.wait and player.is_playing]
        if table.pause:
            await sitting.tables.act(table.id, actor_for(table.host), ResumeGame())
        elif awaited:
            seat = table.seat_of(awaited[0].id)
            move = game.computer(seat, Level.NORMAL).choose(game.view(table.state, seat), random)
            await sitting.tables.act(
                table.id, actor_for(awaited[0]), Move(game.write_move(move), table.journal_length)
            )
        else:
            await sitting.wait(1)
            # Or a long wait would be an outage, and be given back.
            await sitting.tables.heartbeat.beat()
    raise AssertionError(f"The game is stuck at entry {table.journal_length}")


def actor_for(player):
    return Actor(Person(player.id, player.name))


async def check_record(tables, table):
    replayed = replay(read_record(await tables.archive.record(table, table.people[0].id), GAMES))
    assert replayed.refused == []
    assert table.game.result(replayed.state) == table.game.result(table.state)


def test_the_present_format_is_kept():
    assert present_format().exists(), "run python -m tests.storage.make_format"


@each_of("*-every-field.sql")
async def test_every_field_of_a_format_is_set_in_its_database_and_is_still_read(database, dump):
    fields = set(dump.with_suffix(".fields").read_text(encoding="utf-8").split())

    assert {"results.place", "notes.litter.is_stuck", "snapshot.closing=chat-gone"} < fields
    assert fields - await database.read(fields_set) == set()


@every_format
@on_both_databases
async def test_an_old_database_gets_the_present_schema_and_opens_whole(database, dump):
    upgraded = await database.read(all_rows)

    assert await database.read(differences) == []
    for name, before in rows_in(dump).items():
        if before and name != "alembic_version":
            after = [{column: row[column] for column in before[0]} for row in upgraded[name]]
            assert sorted(after, key=str) == sorted(before, key=str)
    assert await database.read(lost_in_reading) == set()


@every_format
async def test_its_finished_games_have_their_records(database, tables):
    finished = await database.read(rows.ids_at, [Stage.OVER])

    assert finished
    for table_id in finished:
        await check_record(tables, await tables.get(table_id))


@every_format
async def test_its_finished_games_get_replays_with_every_position(database, tables):
    finished = [await tables.get(each) for each in await database.read(rows.ids_at, [Stage.OVER])]

    await tables.replays.store_due(len(finished))

    assert len(await database.read(replays.stored_among, [each.id for each in finished])) == len(finished)
    for table in finished:
        replay = await tables.replays.open(table, table.people[0].id)
        assert [step.events for step in replay.steps] == [
            entry.events for entry in await tables.archive.journal(table)
        ]
        assert all(step.position for step in replay.steps)
        assert replay.state_at(replay.last) == table.state


@each_of("schema-0001-*-every-field.sql")
async def test_a_released_rematch_is_found_from_its_result_and_is_dealt_once_all_are_ready(database, tables):
    finished = [await tables.get(each) for each in await database.read(rows.ids_at, [Stage.OVER])]
    (old,) = [table for table in finished if table.next_table]
    lobby = await tables.get(old.next_table)
    assert (lobby.stage, len(lobby.expected)) == (Stage.LOBBY, 2)

    for player in old.people:
        latest = await tables.evenings.act(old.id, actor_for(player), DealMeIn())

    assert (latest.id, latest.stage) == (lobby.id, Stage.PLAYING)
    assert {player.id for player in latest.people} == {player.id for player in old.people}


@every_format
@pytest.mark.slow
async def test_its_games_are_finished_a_year_later(database, clock):
    lobbies = await database.read(rows.ids_at, [Stage.LOBBY])
    playing = await database.read(rows.ids_at, [Stage.PLAYING])
    tables = Tables(database, HurriedClock(clock.now() + A_YEAR), Random(0))
    await keep_up(database, tables, seconds=1)
    running = [await tables.get(each) for each in playing]
    assert {table.game_name for table in running} >= {"makao", "oszust", "kabu"}
    assert {(await tables.get(each)).stage for each in lobbies} == {Stage.LOBBY}

    for table in running:
        table = await finish(Sitting(tables, table), Random(0))
        await check_record(tables, table)
        if table.chat:
            assert table.game_name in (await tables.stats.top(table.chat.id)).all_time
