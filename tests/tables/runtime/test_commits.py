"""Nobody sees a move before it is committed, and each one counts once."""

import asyncio
import gc
import threading

import pytest
from sqlalchemy import select

from core.engine.errors import CommonReason
from core.storage import schema
from core.storage.connect import open_engine
from core.storage.queries import changes
from core.storage.queries import tables as rows
from core.tables import snapshot
from core.tables.commands.lobby import AddComputer, Join
from core.tables.commands.play import Move
from core.tables.reasons import Reason
from tests.postgres import on_both_databases
from tests.tables.faults import failing_reads, failing_writes, kept_busy
from tests.tables.sitting import KABU_TURN, at_position, dealt, in_lobby, refusal_of

pytestmark = on_both_databases


@pytest.fixture
async def sitting(tables):
    return await at_position(tables, KABU_TURN)


async def in_storage(database, sitting):
    return snapshot.read_table(await database.read(rows.by_id, sitting.id))


async def test_a_move_is_committed_before_a_listener_hears_of_it(sitting, tables, database_url):
    onlooker, found = open_engine(database_url), []

    def look_in_database():
        with onlooker.connect() as connection:
            table = snapshot.read_table(rows.by_id(connection, sitting.id))
            (entry,) = rows.journal(connection, sitting.id, 2, 2)
            found.append((table, entry.record, connection.scalar(select(schema.outbox.c.version))))

    async with tables.watch(sitting.id, look_in_database):
        await sitting.play("A draw")
    onlooker.dispose()

    assert found == [(sitting.table, "A draw\n", sitting.table.version)]


async def test_a_move_is_told_after_its_commit_even_if_its_sender_has_gone(sitting, tables, database):
    before, told = sitting.table, asyncio.Event()
    committing, may_commit, save = threading.Event(), threading.Event(), changes.save_routine.make

    def slow_save(connection, *writes):
        committing.set()
        may_commit.wait(30)
        return save(connection, *writes)

    async with tables.watch(sitting.id, told.set), asyncio.timeout(30):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(changes.save_routine, "make", slow_save)
            sender = asyncio.create_task(sitting.play("A draw"))
            await asyncio.to_thread(committing.wait, 30)
            meanwhile = await tables.get(sitting.id), told.is_set()
            sender.cancel()
            may_commit.set()
            await told.wait()

    assert meanwhile == (before, False)
    assert await sitting.moves() == ["A draw"]


async def test_a_faulty_listener_spoils_neither_the_move_nor_the_other_listeners(sitting, tables, caplog):
    heard = []

    async with tables.watch(sitting.id, lambda: 1 / 0), tables.watch(sitting.id, lambda: heard.append("one")):
        await sitting.play("A draw")
    await sitting.play("A discard")

    assert heard == ["one"]
    assert caplog.text.count("A listener") == 1


async def test_a_command_sent_again_counts_once_even_across_a_restart(sitting, database):
    draw = sitting.move("draw")

    first, again = await asyncio.gather(sitting.do("A", draw, "c1"), sitting.do("A", draw, "c1"))
    after_restart = await sitting.on_new_service(database).do("A", draw, "c1")

    assert first == again == after_restart
    assert await sitting.moves() == ["A draw"]


async def test_a_throw_sent_again_counts_once(sitting):
    await sitting.play("A draw; A discard")
    throw = sitting.move("throw B1")

    await asyncio.gather(sitting.do("B", throw, "c1"), sitting.do("B", throw, "c1"))
    await sitting.do("B", throw, "c1")

    assert await sitting.moves(after=3) == ["B throw B1"]


async def test_simultaneous_moves_all_count_though_their_ids_are_the_same(tables):
    sitting = await dealt(tables)
    peek = sitting.move("peek 1 2")

    await asyncio.gather(*(sitting.do(who, peek, "c1") for who in "ABC"))

    assert sorted(await sitting.moves()) == ["A peek 1 2", "B peek 1 2", "C peek 1 2"]


async def test_a_move_chosen_for_an_earlier_turn_is_refused(sitting):
    old_draw = sitting.move("draw")
    await sitting.play("A draw; A discard; B draw; B discard; C draw; C discard")

    assert await sitting.refusal("A", old_draw) is Reason.STALE


async def test_a_move_that_crosses_a_throw_still_counts(sitting):
    await sitting.play("A draw; A discard")
    draw = sitting.move("draw")
    await sitting.play("C throw C1")

    await sitting.do("B", draw)

    assert await sitting.moves(after=3) == ["C throw C1", "B draw"]


async def test_a_refused_move_changes_nothing_and_says_why(sitting):
    assert await sitting.refusal("B", Move("draw", 1)) is CommonReason.NOT_YOUR_TURN
    assert await sitting.refusal("Z", Move("draw", 1)) is Reason.NOT_SEATED
    for seen in (-1, 2, 10**30):
        assert await sitting.refusal("A", Move("draw", seen)) is Reason.STALE
    for text in ("", " ", "timeout", "shuffle 5h", "B draw", "draw\nB draw"):
        assert await sitting.refusal("A", Move(text, 1)) is Reason.NOT_UNDERSTOOD


async def test_two_services_on_one_database_lose_none_of_each_others_changes(tables, database):
    here = await in_lobby(tables, people="A")
    there = here.on_new_service(database)
    await there.look()

    await asyncio.gather(*(side.do(who, Join()) for side, who in zip([here, there] * 2, "BCDE", strict=True)))

    table = await in_storage(database, here)
    assert (sorted(table.names), table.version) == (list("ABCDE"), 5)


async def test_a_move_that_missed_its_version_is_judged_again(sitting, database):
    there = sitting.on_new_service(database)
    await there.look()
    await sitting.play("A draw")

    assert await refusal_of(there.play("A kabu")) is Reason.STALE
    assert await there.moves() == ["A draw"]


async def test_a_failed_commit_is_refused_unseen_and_can_be_tried_again(sitting, tables, database):
    before, heard = sitting.table, []

    async with tables.watch(sitting.id, lambda: heard.append("change")):
        with failing_writes(database):
            assert await sitting.refusal("A", sitting.move("draw")) is Reason.TRY_AGAIN
            assert await refusal_of(in_lobby(tables)) is Reason.TRY_AGAIN

    assert (await in_storage(database, sitting), heard) == (before, [])
    await sitting.play("A draw")
    assert await sitting.moves() == ["A draw"]


async def test_a_commit_whose_answer_was_lost_is_found_and_counts(tables, database):
    sitting, heard = await in_lobby(tables, people="A"), []

    async with tables.watch(sitting.id, lambda: heard.append("change")):
        with failing_writes(database, committed=True):
            await sitting.do("A", AddComputer())

    assert sitting.table == await in_storage(database, sitting)
    assert (len(sitting.table.players), heard) == (2, ["change"])


async def test_a_commit_that_cannot_be_checked_is_refused_and_its_resend_counts_once(sitting, database):
    draw = sitting.move("draw")
    with failing_writes(database, committed=True), failing_reads(database):
        assert await refusal_of(sitting.do("A", draw, "c1")) is Reason.TRY_AGAIN

    assert await sitting.look() == await in_storage(database, sitting)
    await sitting.do("A", draw, "c1")
    assert await sitting.moves() == ["A draw"]


async def test_a_refusal_whose_caller_has_gone_is_not_logged(sitting, tables, caplog):
    async with tables.watch(sitting.id):
        async with kept_busy(tables, sitting.id):
            caller = asyncio.create_task(sitting.do("A", Join()))
            await asyncio.wait([caller], timeout=0.05)
            caller.cancel()
            await asyncio.wait([caller])
        await sitting.play("A draw")
    del caller
    gc.collect()

    assert "never retrieved" not in caplog.text
