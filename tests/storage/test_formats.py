"""A database of every format there has been is upgraded, and its games are finished."""

import sqlite3
from contextlib import closing
from random import Random

import msgspec
import pytest
from sqlalchemy import select

from core.engine.game import Level
from core.engine.records.reading import read_record
from core.engine.records.replay import replay
from core.games import GAMES
from core.storage import schema
from core.storage import tables as rows
from core.storage.database import open_database
from core.tables.command import Actor
from core.tables.groups import Groups
from core.tables.people import Person
from core.tables.play import Move
from core.tables.service import Tables
from core.tables.table import Stage
from tests.clock import HurriedClock
from tests.storage.make_format import FORMATS, present_format
from tests.storage.test_engine import differences
from tests.tables.faults import keep_up
from tests.tables.sitting import Sitting
from tgbot.sending.postings import Postings

A_YEAR = 365 * 24 * 3600

every_format = pytest.mark.parametrize("dump", sorted(FORMATS.iterdir()), ids=lambda dump: dump.stem)


@pytest.fixture
async def database(dump, tmp_path):
    file = tmp_path / "old.sqlite3"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    async with open_database(f"sqlite:///{file}") as database:
        yield database


async def finish(sitting, random):
    """The people move as a computer would."""
    while (table := await sitting.look()).stage is Stage.PLAYING:
        game = table.game
        awaited = [player for player in table.people if player.wait]
        if not awaited:
            await sitting.wait(1)
            continue
        seat = table.seat_of(awaited[0].id)
        move = game.computer(seat, Level.NORMAL).choose(game.view(table.state, seat), random)
        actor = Actor(Person(awaited[0].id, awaited[0].name))
        await sitting.tables.act(table.id, actor, Move(game.write_move(move), table.lines))
    return table


def test_the_present_format_is_kept():
    assert present_format().exists(), "run python -m tests.storage.make_format"


@every_format
async def test_an_old_database_gets_the_present_schema_and_its_postings_are_read(database):
    notes = await database.read(lambda connection: connection.scalars(select(schema.postings.c.notes)).all())

    assert await database.read(differences) == []
    assert {msgspec.json.decode(each, type=Postings).board is not None for each in notes} == {True}


@every_format
async def test_its_games_are_finished_a_year_later(database, clock):
    tables = Tables(database, HurriedClock(clock.now() + A_YEAR), Random(0))
    await keep_up(database, tables, seconds=1)
    running = [await tables.get(each) for each in await database.read(rows.ids_at, [Stage.PLAYING])]
    assert len({table.game_name for table in running}) == len(running) >= 3

    for table in running:
        table = await finish(Sitting(tables, table), Random(0))
        replayed = replay(read_record(await tables.archive.record(table, table.people[0].id), GAMES))
        assert replayed.refused == []
        assert table.game.result(replayed.state) == table.game.result(table.state)

    assert set(await Groups(tables, database).standings(table.chat.id)) == {
        each.game_name for each in running
    }
    assert [each.stage for each in await tables.archive.tables_in(table.chat.id)] == [Stage.LOBBY]
