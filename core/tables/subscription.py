"""What a watcher is given of a table."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.tables.commands.base import JournalEntry
from core.tables.runtime.cache import CachedTable
from core.tables.table import Table


@dataclass(frozen=True)
class Subscription:
    """A read-only window on one table, which shows each change once it is committed.

    Subscriptions that are open to one table at the same time are equal, so they can key what they share.
    """

    _cached: CachedTable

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
        """Whether a fault has put the table out of use. A page should then show nothing of `table`."""
        return self._cached.damaged_until is not None
