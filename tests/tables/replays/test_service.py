"""When a replay is stored, what it outlives, and who may have it."""

import logging

import brotli
import pytest
from sqlalchemy import delete, update

from core.games import GAMES
from core.storage import schema
from core.storage.queries import replays
from core.tables.commands.attendance import Stop
from core.tables.history.archive import JOURNALS_KEPT
from core.tables.reasons import Reason
from core.tables.replays import making
from tests.postgres import on_both_databases
from tests.tables.faults import started, stay_up
from tests.tables.sitting import dealt, in_lobby, person, refusal_of
from tests.webapp.positions import OSZUST_PLAYED
from tests.webapp.site import StackTheDeck

pytestmark = on_both_databases
A, STRANGER = person("A").id, person("H").id


async def finished(tables):
    position, moves = OSZUST_PLAYED.split("\n\nC")
    sitting = await in_lobby(tables, GAMES["oszust"])
    await sitting.do("A", StackTheDeck(position))
    await sitting.play(f"C{moves}".strip().replace("\n", ";"))
    return sitting


async def execute(database, statement):
    await database.write(lambda connection: connection.execute(statement).close())


async def test_the_last_move_only_notes_that_a_replay_is_due_and_the_next_process_stores_it(tables, database):
    game = await finished(tables)
    assert await database.read(replays.by_table, game.id) is None

    await started(game, database)

    content = brotli.decompress((await database.read(replays.by_table, game.id)).content).decode()
    assert await database.read(replays.due, 1) == []
    assert [player for player in game.table.players if player.id in content] == []
    assert game.id not in content


async def test_a_stored_replay_needs_neither_its_journal_nor_the_rules(tables, database, monkeypatch):
    game = await finished(tables)
    before, ending = await tables.replays.open(game.table, A), await tables.archive.ending(game.table)

    await stay_up(database, tables, JOURNALS_KEPT + 1)
    monkeypatch.delattr(making, "Playback")
    monkeypatch.delattr(making, "read_record")

    table = await game.look()
    assert await tables.archive.journal(table) == []
    assert await tables.replays.open(table, STRANGER, before.key) == before
    assert await tables.archive.ending(table) == ending


async def test_a_game_that_was_never_noted_as_due_gets_its_replay_before_its_journal_goes(tables, database):
    game = await finished(tables)
    await execute(database, delete(schema.replays))

    await stay_up(database, tables, JOURNALS_KEPT + 1)

    replay = await tables.replays.open(await game.look(), A)
    assert game.table.is_pruned
    assert replay.last == game.table.journal_length - 1


async def test_a_game_that_was_pruned_before_there_were_replays_has_none(tables, database):
    game = await finished(tables)
    for table in (schema.replays, schema.journal):
        await execute(database, delete(table))

    ending = await tables.archive.ending(game.table)

    assert await refusal_of(tables.replays.open(game.table, A)) is Reason.REPLAY_GONE
    assert not ending.has_replay
    assert list(map(len, ending.hands)) == list(map(len, game.table.state.hands))


async def test_a_second_making_keeps_the_key_that_was_given_out(tables, database):
    game = await finished(tables)
    key = (await tables.replays.open(game.table, A)).key

    kept = await database.write(replays.save, game.id, replays.ReplayRow("another", b"another"))

    assert kept.link_key == key


@pytest.mark.parametrize("is_stored", [False, True])
async def test_a_stranger_needs_this_replays_own_key(tables, is_stored):
    game, other = await finished(tables), await finished(tables)
    keys = ["", "None", "ż", (await tables.replays.open(other.table, A)).key]
    if is_stored:
        keys.append((await tables.replays.open(game.table, A)).key[:-1])

    for key in keys:
        assert await refusal_of(tables.replays.open(game.table, STRANGER, key)) is Reason.REPLAY_PRIVATE


async def test_there_is_none_of_a_game_that_runs_or_was_stopped(tables, database):
    game = await dealt(tables, people="A", computers=1)
    assert await refusal_of(tables.replays.open(game.table, A)) is Reason.NOT_FINISHED
    assert await refusal_of(tables.replays.steps(game.table)) is Reason.NOT_FINISHED

    await game.do("A", Stop())

    assert await refusal_of(tables.replays.open(game.table, A)) is Reason.CLOSED
    assert await refusal_of(tables.replays.steps(game.table)) is Reason.CLOSED
    assert await database.read(replays.due, 1) == []


async def test_a_damaged_journal_is_logged_once_and_holds_up_no_other_replay(tables, database, caplog):
    damaged, sound = await finished(tables), await finished(tables)
    await execute(
        database, update(schema.journal).where(schema.journal.c.table_id == damaged.id).values(events="{")
    )

    for _ in range(2):
        await tables.replays.store_due(2)

    assert await database.read(replays.stored_among, [damaged.id, sound.id]) == {sound.id}
    assert [record.levelno for record in caplog.records].count(logging.ERROR) == 1


async def test_a_damaged_replay_is_refused_and_the_result_is_still_told(tables, database):
    game = await finished(tables)
    await stay_up(database, tables, JOURNALS_KEPT + 1)
    await execute(database, update(schema.replays).values(content=b"rubbish"))

    assert await refusal_of(tables.replays.open(game.table, A)) is Reason.DAMAGED
    assert not (await tables.archive.ending(game.table)).has_replay
