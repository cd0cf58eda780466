"""Ways in which a test's own database lets the service down, and what the service does to recover."""

import asyncio
from contextlib import asynccontextmanager, contextmanager, suppress
from unittest.mock import patch

from sqlalchemy import update

from core.storage import schema
from core.storage.database import StorageUnavailable
from core.tables.runtime.maintenance import BEAT_EVERY, Maintenance
from core.tables.runtime.sweeper import Sweeper


@contextmanager
def failing_writes(database, *, committed=False):
    """Every write fails. If it is `committed`, only its answer is lost."""
    write = database.write

    async def fail(*arguments, **options):
        if committed:
            await write(*arguments, **options)
        raise StorageUnavailable("no answer")

    with patch.object(database, "write", fail):
        yield


def failing_reads(database):
    return patch.object(database, "read", side_effect=StorageUnavailable("no answer"))


def kept_busy(tables, table_id):
    """While this is held, commands to the table have to wait."""
    return tables._cache[table_id].queue


async def overwrite(database, table_id, **columns):
    statement = update(schema.tables).where(schema.tables.c.id == table_id).values(columns)
    await database.write(lambda connection: connection.execute(statement).close())


async def started(sitting, database):
    """The same table in a process that has just started."""
    again = sitting.on_new_service(database)
    maintenance = Maintenance(again.tables, database)
    await maintenance.join()
    await maintenance.tidy()
    await again.look()
    return again


async def restarted(sitting, database, down):
    await sitting.tables.heartbeat.beat()
    sitting.clock.advance(down)
    return await started(sitting, database)


async def keep_up(database, tables, seconds):
    """Let time pass in which this process beats and tidies."""
    maintenance = Maintenance(tables, database)
    await maintenance.join()
    for _ in range(seconds // BEAT_EVERY):
        tables.clock.system.advance(BEAT_EVERY)
        await tables.heartbeat.beat()
        await maintenance.tidy()


async def skip_ahead(database, tables, seconds):
    """Let time pass at one go, as if the process had been beating all the while."""
    tables.clock.system.advance(seconds)
    beaten = update(schema.heartbeat).values(at=tables.clock.now())
    await database.write(lambda connection: connection.execute(beaten).close())


async def stay_up(database, tables, seconds):
    """Like `keep_up`, but for days. It tidies only at the end."""
    await tables.heartbeat.beat()
    await skip_ahead(database, tables, seconds)
    await tables.heartbeat.beat()
    await Maintenance(tables, database).tidy()


@asynccontextmanager
async def sweeping(tables, database):
    task = asyncio.create_task(Sweeper(tables, database).run())
    try:
        yield
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


@asynccontextmanager
async def until_changed(sitting):
    has_changed = asyncio.Event()
    async with sitting.tables.watch(sitting.id, has_changed.set), asyncio.timeout(30):
        yield
        await has_changed.wait()
    await sitting.look()
