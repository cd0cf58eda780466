"""Ways in which a test's own database lets the service down."""

from contextlib import contextmanager
from unittest.mock import patch

from sqlalchemy import update

from core.storage import schema
from core.storage.database import StorageUnavailable


@contextmanager
def failing_writes(database, *, committed=False):
    """Every write fails. If it is `committed`, only its answer is lost."""
    write = database.write

    async def fail(*arguments):
        if committed:
            await write(*arguments)
        raise StorageUnavailable("no answer")

    with patch.object(database, "write", fail):
        yield


def failing_reads(database):
    return patch.object(database, "read", side_effect=StorageUnavailable("no answer"))


async def overwrite(database, table_id, **columns):
    statement = update(schema.tables).where(schema.tables.c.id == table_id).values(columns)
    await database.write(lambda connection: connection.execute(statement).close())
