"""Open tables as the first release stored them, with what a wrong clock did to its database."""

import msgspec
import pytest
from msgspec.structs import replace
from sqlalchemy import insert, update

from core.storage import schema
from core.storage.queries import tables as rows
from core.tables import deadlines
from core.tables.commands import timekeeping
from core.tables.commands.attendance import PauseGame, Stop
from core.tables.table import Closing, Pace
from tests.postgres import on_both_databases
from tests.tables.faults import overwrite, restarted, started, stay_up
from tests.tables.sitting import KABU_TURN, at_position, dealt, in_lobby

AHEAD = 7200
SITTINGS = {
    "a lobby": (lambda tables: in_lobby(tables, people="A"), deadlines.LOBBY_LIFE),
    "a turn": (dealt, deadlines.TIME_TO_OPEN + 90),
    "a computer": (lambda tables: dealt(tables, people="A", computers=1), max(deadlines.REACTING)),
    "a game's timer": (
        lambda tables: at_position(tables, f"{KABU_TURN}; A kabu; B draw; B discard; C draw; C discard"),
        3,
    ),
}


async def store_as_released(database, table, wake_at):
    snapshot = msgspec.json.encode(replace(table, idle_since=None, vote=None)).decode()
    await overwrite(database, table.id, snapshot=snapshot, wake_at=wake_at)


def note_clock_ahead(connection, now):
    connection.execute(insert(schema.outages), {"began": now - 1, "ended": now + AHEAD})
    connection.execute(update(schema.heartbeat).values(at=now + AHEAD))


@on_both_databases
@pytest.mark.parametrize(("set_out", "longest"), SITTINGS.values(), ids=SITTINGS)
async def test_an_outage_that_ends_in_the_future_holds_up_no_table(tables, database, clock, set_out, longest):
    await tables.heartbeat.beat()
    sitting = await set_out(tables)
    spoilt = timekeeping.postpone(sitting.table, 40 * AHEAD)
    await store_as_released(database, spoilt, deadlines.wake_at(spoilt))
    await database.write(note_clock_ahead, clock.now())

    again = await started(sitting, database)
    new = await set_out(again.tables)

    due = await database.read(rows.deadlines, again.tables.clock.now() + longest)
    assert due.keys() == {sitting.id, new.id}
    assert min(due.values()) > again.tables.clock.now()


async def test_an_idle_game_gets_two_weeks_from_the_upgrade_and_is_rewritten_once(tables, database, clock):
    sitting = await dealt(tables, people="A", computers=1, pace=Pace.NO_CLOCK)
    await sitting.wait(60)
    await sitting.close_page("A")
    await store_as_released(database, sitting.table, wake_at=None)
    clock.advance(100 * deadlines.DAY)

    again = await restarted(sitting, database, down=1)

    assert await database.read(rows.deadlines, 2 * clock.now()) == {
        sitting.id: clock.now() + 14 * deadlines.DAY
    }
    assert again.table.state == sitting.table.state
    assert (await restarted(again, database, down=1)).table == again.table


@pytest.mark.parametrize(("waited", "closing"), [(299, Closing.STOPPED), (300, None)])
async def test_a_vote_stays_open_for_the_usual_time_from_the_upgrade(tables, database, waited, closing):
    sitting = await dealt(tables)
    await sitting.do("A", PauseGame())
    await store_as_released(database, await sitting.do("A", Stop()), wake_at=None)

    again = await restarted(sitting, database, down=3600)
    await stay_up(database, again.tables, waited)
    await again.tables.wake(again.id)

    assert (await again.do("B", Stop())).closing is closing
