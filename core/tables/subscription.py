"""What a watcher is given of a table."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field

from core.tables.commands.base import JournalEntry
from core.tables.runtime.cache import CachedTable
from core.tables.table import Table


@dataclass(frozen=True)
class Subscription:
    """A read-only window on one table, which shows each change once it is committed.

    Subscriptions that are open to one table at the same time are equal, so they can key what they share.
    """

    _cached: CachedTable
    _has_changed: asyncio.Event = field(compare=False)

    @property
    def table(self) -> Table:
        """The table as last committed."""
        return self._cached.table

    @property
    def recent(self) -> Sequence[JournalEntry]:
        """The journal's last entries, the oldest first."""
        return self._cached.recent

    @property
    def is_damaged(self) -> bool:
        """Whether a fault has stopped the table. A page should then say so, and show nothing of `table`."""
        return self._cached.stopped_until is not None

    async def changed(self) -> None:
        """Wait for a change since the last call, or since subscribing. Several changes count as one."""
        await self._has_changed.wait()
        self._has_changed.clear()
