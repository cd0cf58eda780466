"""What is left of a table long after its end."""

from sqlalchemy import func, select

from core.storage import schema
from core.storage.queries import results
from core.storage.queries import tables as rows
from core.storage.queries.telegram import sent_messages
from core.tables.commands.attendance import Leave, Stop
from core.tables.evenings.commands import DealMeIn
from core.tables.history.archive import JOURNALS_KEPT
from core.tables.people.forget import forget
from core.tables.reasons import Reason
from core.tables.runtime.maintenance import TABLES_AT_ONCE, Maintenance
from core.tables.table import Stage
from core.tables.view import view_of
from tests.postgres import on_both_databases
from tests.tables.faults import overwrite, restarted, stay_up
from tests.tables.sitting import (
    GROUP,
    LAST_CARDS,
    at_position,
    dealt,
    in_lobby,
    person,
    refusal_of,
    won_by,
)

pytestmark = on_both_databases


def traces(connection, table_id):
    """The names of the database's tables that hold something of it."""
    keys = {table.name: table.c.get("table_id") for table in schema.metadata.tables.values()}
    keys["tables"] = schema.tables.c.id
    counts = {
        name: select(func.count()).where(key == table_id) for name, key in keys.items() if key is not None
    }
    return {name for name, count in counts.items() if connection.scalar(count)}


async def test_a_finished_table_keeps_its_result_and_loses_the_rest_after_90_days(tables, database):
    old = await at_position(tables, f"{LAST_CARDS}; turn A")
    await old.do("A", old.move("play 5h"), "a receipt")
    await database.write(sent_messages.save, old.id, "{}")
    view, places = view_of(old.table, person("B").id), await database.read(results.in_chat, GROUP.id)
    before = await database.read(traces, old.id)

    await stay_up(database, tables, JOURNALS_KEPT - 1)
    assert await tables.archive.record(old.table, person("A").id)
    await stay_up(database, tables, 2)

    table = await old.on_new_service(database).look()
    assert before - await database.read(traces, old.id) == {"journal", "postings", "outbox"}
    assert "a receipt" not in (await database.read(rows.by_id, old.id)).snapshot
    assert await refusal_of(tables.archive.record(table, person("A").id)) is Reason.RECORD_GONE
    assert view_of(table, person("B").id) == view
    assert table.evening.scores == old.table.evening.scores
    assert await database.read(results.in_chat, GROUP.id) == places


async def test_a_table_that_closed_with_no_result_goes_whole_and_an_open_one_stays(tables, database):
    running, stopped = await dealt(tables), await dealt(tables, people="A", computers=1)
    await stopped.do("A", Stop())
    await database.write(sent_messages.save, stopped.id, "{}")
    before = await database.read(traces, running.id)

    await stay_up(database, tables, JOURNALS_KEPT + 1)

    assert await database.read(traces, stopped.id) == set()
    assert await refusal_of(tables.get(stopped.id)) is Reason.NO_SUCH_TABLE
    assert await database.read(traces, running.id) == before


async def test_an_old_rematch_button_works_and_the_old_result_is_not_told_again(tables, database):
    old = await won_by("A", tables)
    await (await old.choose("A")).do("A", Leave())
    await stay_up(database, tables, JOURNALS_KEPT + 1)

    rematch = (await old.choose("B")).table
    await forget(person("C"), tables, database)

    assert (rematch.stage, (await old.look()).names) == (Stage.LOBBY, ("A", "B", "?"))
    assert "outbox" not in await database.read(traces, old.id)


async def test_a_start_under_a_clock_that_is_a_year_ahead_deletes_nothing(tables, database):
    old = await won_by("A", tables)

    again = await restarted(old, database, down=4 * JOURNALS_KEPT)
    assert await again.tables.archive.record(again.table, person("A").id)

    await stay_up(database, again.tables, JOURNALS_KEPT + 1)
    assert await again.tables.archive.journal(again.table) == []


async def test_neither_a_damaged_table_nor_a_full_batch_holds_up_the_others(tables, database):
    damaged = await won_by("A", tables)
    await overwrite(database, damaged.id, snapshot="{")
    for _ in range(TABLES_AT_ONCE):
        await (await in_lobby(tables, people="A")).do("A", Leave())

    await stay_up(database, tables, JOURNALS_KEPT + 1)
    await Maintenance(tables, database).tidy()

    assert await database.read(rows.ids_at, list(Stage)) == [damaged.id]
    assert await database.read(rows.unpruned, tables.clock.now(), 1) == {}


async def test_an_evening_keeps_its_messages_for_as_long_as_its_latest_table_does(tables, database):
    first = await won_by("A", tables, people="AB", computers=1)
    await database.write(sent_messages.save, first.id, "{}")
    await first.choose("A")
    latest = await first.ask("B", DealMeIn())

    await stay_up(database, tables, JOURNALS_KEPT + 1)
    assert "postings" in await database.read(traces, first.id)
    assert "evenings" in await database.read(traces, latest.id)

    for who in "AB":
        await latest.do(who, Stop())
    await stay_up(database, tables, JOURNALS_KEPT + 1)
    assert "postings" not in await database.read(traces, first.id)
    assert await database.read(traces, latest.id) == set()
