"""Storing replays, and giving them to those who may see them."""

import asyncio
import hmac
import logging
import secrets
from collections.abc import Iterable, Sequence
from typing import TypeVar

from core.engine.errors import Refused
from core.logs import trace_of
from core.storage.database import Database, StorageUnavailable
from core.storage.queries import replays
from core.storage.queries import tables as rows
from core.storage.queries.replays import ReplayRow
from core.tables import snapshot
from core.tables.commands.base import require_stage
from core.tables.people.identity import PersonId
from core.tables.reasons import Reason
from core.tables.replays import packing
from core.tables.replays.making import steps_of
from core.tables.replays.replay import Replay, Step
from core.tables.table import Stage, Table, TableId

KEY_BYTES = 10
STEPS_AT_ONCE = 20
"""How many steps are worked on before other tables' moves get their turn."""

T = TypeVar("T")

log = logging.getLogger(__name__)


class Replays:
    """The replays of finished games. Its methods raise `StorageUnavailable`.

    A game's last commit only notes that its replay is due. The replay is then made from the journal by
    whichever comes first: the background work, somebody who asks for it, or the journal's pruning.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    async def require_access(self, table: Table, person: PersonId, key: str) -> None:
        """Refuse unless the game has a result, and the person sat in it or has its replay's key."""
        require_stage(table, Stage.OVER)
        if table.seat_of(person) is None:
            stored = await self._database.read(replays.key_of, table.id)
            if not stored or not hmac.compare_digest(stored.encode(), key.encode(errors="replace")):
                raise Refused(Reason.REPLAY_PRIVATE)

    async def open(self, table: Table, person: PersonId, key: str = "") -> Replay:
        """A table's replay, for somebody who may see it. Raises `Refused`."""
        await self.require_access(table, person, key)
        return await self._load(table)

    async def steps(self, table: Table) -> Sequence[Step]:
        """A finished game's steps, for the reveal, which is for anybody at its result. Raises `Refused`."""
        require_stage(table, Stage.OVER)
        return (await self._load(table)).steps

    async def store_due(self, most: int) -> None:
        """Store the replays of so many of the games that lack one, the latest first."""
        await self.store_missing(await self._database.read(replays.due, most))

    async def store_missing(self, table_ids: Sequence[TableId]) -> None:
        """Store the replays that these finished tables lack. A damaged table is logged, and passed over."""
        stored = await self._database.read(replays.stored_among, table_ids) if table_ids else set()
        for table_id in table_ids:
            if table_id not in stored and not await self._try_to_store(table_id):
                await self._database.write(replays.give_up, table_id)

    async def _try_to_store(self, table_id: TableId) -> bool:
        try:
            # Not through the cache, which a backlog of old games would only crowd.
            row = await self._database.read(rows.by_id, table_id)
            return row is not None and await self._store(snapshot.read_table(row)) is not None
        except StorageUnavailable:
            raise
        except snapshot.UnreadableTable as damage:
            log.error("Table %s gets no replay: %s", table_id, damage)
        except Exception as error:
            log.error("Table %s gets no replay, for a fault:\n%s", table_id, trace_of(error))
        return False

    async def _load(self, table: Table) -> Replay:
        try:
            row = await self._database.read(replays.by_table, table.id) or await self._store(table)
            if row is None:
                raise Refused(Reason.REPLAY_GONE)
            steps = await _in_slices(packing.unpack(packing.decompress(row.content)))
        except snapshot.UnreadableTable as damage:
            raise snapshot.refusal_for(table.id, damage) from None
        return Replay(table.game, row.link_key, steps)

    async def _store(self, table: Table) -> ReplayRow | None:
        """Make a table's replay, unless its journal is gone. Raises `UnreadableTable`."""
        found = await self._database.read(rows.journal, table.id, 1, table.journal_length)
        if len(found) != table.journal_length:
            return None
        journal = await _in_slices(map(snapshot.read_entry, found))
        steps = await _in_slices(packing.pack(steps_of(table.game, journal, table.state)))
        content = await asyncio.to_thread(packing.compress, steps)
        return await self._database.write(
            replays.save, table.id, ReplayRow(secrets.token_hex(KEY_BYTES), content)
        )


async def _in_slices(items: Iterable[T]) -> list[T]:
    """List the items, and let the event loop run every so often."""
    listed = []
    for item in items:
        listed.append(item)
        if len(listed) % STEPS_AT_ONCE == 0:
            await asyncio.sleep(0)
    return listed
