"""A table that cannot be read, or whose game fails, stops alone and leaves no card in the log."""

import asyncio
import errno
import logging
from unittest.mock import patch

import pytest
from sqlalchemy import LargeBinary, Text, cast, update

from core.logs import DiscreetFormatter
from core.storage import schema
from core.storage.queries import tables as rows
from core.tables import snapshot
from core.tables.commands.base import Command
from core.tables.commands.play import Move
from core.tables.reasons import Reason
from core.tables.runtime.cache import STOPPED_FOR
from core.tables.runtime.computers import Computers
from tests.clock import FakeClock
from tests.postgres import on_both_databases
from tests.tables.faults import overwrite, restarted, sweeping, until_changed
from tests.tables.sitting import GROUP, KABU_TURN, at_position, dealt, refusal_of

DAMAGE = {
    "cut short": {"snapshot": '{"id": "'},
    "not a table": {"snapshot": "[]"},
    "newer format": {"format": snapshot.FORMAT + 1},
    "another version": {"version": 1000},
}
SECRET = "Ks-Qh"


class Crash(Command, frozen=True):
    def apply(self, table, context):
        raise KeyError(SECRET)


@pytest.fixture
def clock():
    return FakeClock()


@on_both_databases
@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
async def test_an_unreadable_snapshot_stops_its_table_alone(tables, database, clock, caplog, damage):
    broken, sound = await dealt(tables), await dealt(tables)
    await overwrite(database, broken.id, **damage)
    row = await database.read(rows.by_id, broken.id)

    sound = await restarted(sound, database, down=3600)
    clock.advance(90)
    await sound.on_new_service(database).tables.wake(sound.id)

    assert snapshot.read_table(await database.read(rows.by_id, sound.id)).players[0].timeouts == 1
    assert await refusal_of(sound.tables.get(broken.id)) is Reason.DAMAGED
    assert [table.id for table in await sound.tables.directory.tables_in(GROUP.id)] == [sound.id]
    assert await database.read(rows.by_id, broken.id) == row._replace(wake_at=row.wake_at + 3600)
    assert f"Table {broken.id} cannot be opened" in caplog.text


async def test_the_sweeper_passes_an_unreadable_table_by_without_filling_the_log(
    tables, database, clock, caplog
):
    broken, sound = await dealt(tables), (await dealt(tables)).on_new_service(database)
    await overwrite(database, broken.id, snapshot="")
    clock.advance(90)

    async with sweeping(sound.tables, database), until_changed(sound):
        for _ in range(4):
            await clock.asleep(2)
            clock.advance(1)

    assert "overdue" in sound.controls
    assert caplog.text.count("cannot be opened") == 1


async def spoil(database, table_id, right, wrong):
    """Replace some bytes of a stored snapshot."""
    stored = (await database.read(rows.by_id, table_id)).snapshot.encode()
    assert right in stored
    await overwrite(database, table_id, snapshot=cast(cast(stored.replace(right, wrong), LargeBinary), Text))


async def test_the_log_does_not_quote_a_damaged_snapshot(tables, database, caplog):
    sitting = await dealt(tables)
    await spoil(database, sitting.id, b"playing", SECRET.encode())

    assert await refusal_of(sitting.on_new_service(database).look()) is Reason.DAMAGED
    assert "at `$.stage`" in caplog.text
    assert SECRET not in caplog.text


async def test_a_byte_that_is_not_utf_8_is_damage_to_its_table_alone(tables, database, caplog):
    broken, sound = await dealt(tables), await dealt(tables)
    await spoil(database, broken.id, b'"name":"A"', b'"name":"' + SECRET.encode() + b'\xff"')

    assert await refusal_of(broken.on_new_service(database).look()) is Reason.DAMAGED
    assert [table.id for table in await tables.directory.tables_in(GROUP.id)] == [sound.id]
    assert database.failure is None
    assert SECRET not in caplog.text


async def test_a_damaged_journal_is_refused_like_a_damaged_snapshot(tables, database):
    sitting = await dealt(tables)
    await database.write(lambda connection: connection.execute(update(schema.journal).values(events="[")))

    assert await refusal_of(sitting.on_new_service(database).look()) is Reason.DAMAGED


@on_both_databases
async def test_an_exception_stops_its_table_alone_and_tells_its_pages(tables, database, caplog):
    faulty, sound = await at_position(tables, KABU_TURN), await at_position(tables, KABU_TURN)
    row, told = await database.read(rows.by_id, faulty.id), []

    async with tables.watch(faulty.id, lambda: told.append(subscription.is_damaged)) as subscription:
        reason, _ = await asyncio.gather(refusal_of(faulty.do("A", Crash())), sound.play("A draw"))

    assert reason is await refusal_of(faulty.play("A draw")) is Reason.DAMAGED
    assert told == [True]
    assert await sound.moves() == ["A draw"]
    assert await database.read(rows.by_id, faulty.id) == row
    assert f"Table {faulty.id} is stopped" in caplog.text
    assert "in apply" in caplog.text
    assert "KeyError" in caplog.text
    assert SECRET not in caplog.text


async def test_a_stopped_table_is_tried_again_later(tables, clock):
    sitting, told = await at_position(tables, KABU_TURN), []

    async with tables.watch(sitting.id, lambda: told.append(subscription.is_damaged)) as subscription:
        await refusal_of(sitting.do("A", Crash()))
        clock.advance(STOPPED_FOR)
        await tables.reconcile()
    await sitting.play("A draw")

    assert told == [True, False]
    assert await sitting.moves() == ["A draw"]


async def test_an_exception_in_a_computer_stops_its_table(tables, clock, caplog):
    sitting = await dealt(tables, people="A", computers=1)
    clock.advance(10)

    with patch.object(Computers, "read", side_effect=KeyError(SECRET)):
        assert await refusal_of(tables.wake(sitting.id)) is Reason.DAMAGED

    assert await refusal_of(sitting.look()) is Reason.DAMAGED
    assert SECRET not in caplog.text


@pytest.mark.parametrize("shortage", [OSError(errno.EMFILE, "Too many open files"), MemoryError()], ids=repr)
async def test_a_shortage_refuses_one_move_and_stops_nothing(tables, caplog, shortage):
    sitting = await at_position(tables, KABU_TURN)

    with patch.object(Move, "play", side_effect=shortage):
        assert await sitting.refusal("A", sitting.move("draw")) is Reason.TRY_AGAIN
    await sitting.play("A draw")

    assert await sitting.moves() == ["A draw"]
    assert f"Table {sitting.id} has to wait" in caplog.text


async def test_a_computer_that_met_a_shortage_moves_at_the_next_try(tables, clock):
    sitting = await dealt(tables, people="A", computers=1)
    clock.advance(10)

    with patch.object(Computers, "read", side_effect=OSError(errno.EMFILE, "Too many open files")):
        assert await refusal_of(tables.wake(sitting.id)) is Reason.TRY_AGAIN

    assert (await tables.wake(sitting.id)).journal_length == 2


def test_no_exception_brings_its_message_into_the_log(caplog):
    try:
        try:
            raise KeyError(SECRET)
        except KeyError as error:
            raise ExceptionGroup(SECRET, [ValueError(SECRET)]) from error
    except ExceptionGroup:
        logging.getLogger(__name__).exception("It failed")
    (record,) = caplog.records

    written = DiscreetFormatter().format(record)

    assert all(word in written for word in ("It failed", "KeyError", "ValueError", __file__))
    assert SECRET not in written
