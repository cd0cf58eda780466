"""A table's change is written as a whole or not at all."""

import asyncio
from dataclasses import replace

import pytest
from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from core.storage import schema
from core.storage.queries import changes, tables
from core.storage.queries.changes import TableWrite
from core.storage.queries.results import ResultRow
from core.storage.queries.tables import JournalRow, TableRow
from core.storage.queries.telegram.outbox import OutboxQueue
from tests.postgres import on_both_databases

pytestmark = on_both_databases

CHAT = -1001234567890123
NOW = 1_800_000_000.125


def change(version, table_id="one", wake_at=None, people=None, results=(), outbox_queue=OutboxQueue.URGENT):
    row = TableRow(table_id, version, 1, f'"version {version}"', "playing", CHAT, wake_at, NOW + version)
    return TableWrite(row, JournalRow(version, NOW, "A draw\n", "[]"), people, results, outbox_queue)


def everything(connection):
    return {name: set(connection.execute(select(table))) for name, table in schema.metadata.tables.items()}


def outbox(connection):
    return connection.execute(select(schema.outbox.c.table_id, schema.outbox.c.version)).all()


async def test_a_change_comes_back_as_it_was_written(database):
    writes = [change(version, wake_at=NOW + 0.001) for version in (1, 2, 3)]
    for write in writes:
        assert await database.write(changes.save, write)

    assert await database.read(tables.by_id, "one") == writes[2].row
    assert await database.read(tables.version_of, "one") == 3
    assert await database.read(tables.journal, "one", 2, 3) == [writes[1].entry, writes[2].entry]
    assert await database.read(tables.by_id, "other") is None


@pytest.mark.parametrize("version", [2, 4])
async def test_a_change_to_another_version_than_the_stored_one_writes_nothing(database, version):
    await database.write(changes.save, change(1, people={"tg:1": True}))
    await database.write(changes.save, change(2))
    before = await database.read(everything)
    result = ResultRow("one", 0, "kabu", CHAT, "one", NOW, "tg:2", "Bob", 1, 5, 0)

    missed = change(version, people={"tg:2": True}, results=[result])

    assert not await database.write(changes.save, missed, change(1, "rematch"))
    assert await database.read(everything) == before


async def test_a_change_that_fails_halfway_leaves_nothing(database):
    first = change(1)
    await database.write(changes.save, first)
    before = await database.read(everything)

    with pytest.raises(IntegrityError):
        await database.write(changes.save, replace(change(2), entry=first.entry))

    assert await database.read(everything) == before


async def test_the_outbox_holds_one_row_for_a_table_that_telegram_shows(database):
    for write in (change(1), change(2), change(1, "practice", outbox_queue=None)):
        await database.write(changes.save, write)

    assert await database.read(outbox) == [("one", 2)]


async def test_seats_stay_until_a_change_names_others(database):
    await database.write(changes.save, change(1, people={"tg:1": True, "tg:2": True}))
    await database.write(changes.save, change(2, people={"tg:2": True, "tg:3": False}))
    await database.write(changes.save, change(3))

    assert await database.read(tables.of_person, "tg:1") == []
    assert await database.read(tables.of_person, "tg:2") == [change(3).row]
    assert await database.read(tables.of_person, "tg:3") == []


async def test_tables_fall_due_in_the_order_of_their_deadlines(database):
    for table_id, wake_at in {"now": NOW, "never": None, "soon": NOW + 0.001, "past": NOW - 1}.items():
        await database.write(changes.save, change(1, table_id, wake_at))

    assert list(await database.read(tables.deadlines, NOW)) == ["past", "now"]


@pytest.mark.parametrize(("versions", "saved"), [((2, 2, 2), [True] * 3), ((2, 3, 2), [True, False, True])])
async def test_routine_changes_made_in_bulk_succeed_or_miss_each_for_itself(database, versions, saved):
    for table_id in "abc":
        await database.write(changes.save, change(1, table_id))
    writes = [change(version, table_id, NOW) for version, table_id in zip(versions, "abc", strict=True)]

    assert await asyncio.gather(*(database.write(changes.save_routine, write) for write in writes)) == saved

    for write, is_saved in zip(writes, saved, strict=True):
        table_id, kept = write.row.id, write if is_saved else change(1, write.row.id)
        assert await database.read(tables.by_id, table_id) == kept.row
        assert (await database.read(tables.journal, table_id, 1, 9))[-1] == kept.entry
        assert (table_id, kept.row.version) in await database.read(outbox)
