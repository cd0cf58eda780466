"""Whether the database answers, and how quickly. Each change of that is logged once."""

import logging

from sqlalchemy.exc import DBAPIError, InterfaceError, InternalError, OperationalError

TIMEOUT = 10
"""A read or a commit that takes this many seconds counts as failed."""
SLOW_COMMIT = 2
QUICK_COMMITS_TO_RECOVER = 5
# PostgreSQL counts a read-only server and a transaction that took too long among its internal errors.
# A driver raises OSError when no file descriptor is free, and a TimeoutError is an OSError too.
OUTAGE_ERRORS = (OperationalError, InterfaceError, InternalError, OSError)

log = logging.getLogger(__name__)


class StorageUnavailable(Exception):
    """The database did not answer. A write that raises this may or may not have been committed."""


class Availability:
    """How the latest reads and commits went."""

    def __init__(self) -> None:
        self.failure: str | None = None
        """Why the database last failed, until a write succeeds again."""
        self._commits_to_recover = 0

    @property
    def is_slow(self) -> bool:
        """Whether one of the latest commits took so long that players have felt it."""
        return self._commits_to_recover > 0

    def note_failure(self, error: Exception) -> StorageUnavailable:
        """Note one of the `OUTAGE_ERRORS`, and return the error to raise in its place."""
        message = str(error.orig if isinstance(error, DBAPIError) else error)
        cause = message.partition("\n")[0] or f"no answer in {TIMEOUT} s"
        if self.failure is None:
            log.error("The database is unavailable: %s", cause)
        self.failure = cause
        return StorageUnavailable(cause)

    def note_success(self) -> None:
        """Note that a commit has gone through."""
        if self.failure:
            self.failure = None
            log.warning("The database is available again")

    def note_duration(self, seconds: float) -> None:
        """Note how long a commit took."""
        if seconds >= SLOW_COMMIT:
            if not self.is_slow:
                log.warning("The database is slow: a commit took %.1f s", seconds)
            self._commits_to_recover = QUICK_COMMITS_TO_RECOVER
        elif self.is_slow:
            self._commits_to_recover -= 1
            if not self.is_slow:
                log.warning("The database is quick again")
