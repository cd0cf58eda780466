"""The failures that callers of the tables must expect, whatever they asked for."""

from collections.abc import Iterator
from contextlib import contextmanager

from core.engine.errors import Refused, Unreadable
from core.storage.database import StorageUnavailable
from core.tables.reasons import Reason

__all__ = ["StorageUnavailable", "as_refusals", "passing_over_damage"]


@contextmanager
def as_refusals() -> Iterator[None]:
    """Turn the errors that a player can be told of into refusals."""
    try:
        yield
    except StorageUnavailable:
        raise Refused(Reason.TRY_AGAIN) from None
    except Unreadable:
        raise Refused(Reason.NOT_UNDERSTOOD) from None


@contextmanager
def passing_over_damage() -> Iterator[None]:
    """Ignore the refusal of a damaged table, which is logged already, so that work on the others goes on."""
    try:
        yield
    except Refused as refusal:
        if refusal.reason is not Reason.DAMAGED:
            raise
