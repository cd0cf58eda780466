"""Work that goes on though whoever waits for it is cancelled."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

T = TypeVar("T")


def shielded(work: Awaitable[T]) -> asyncio.Future[T]:
    """Like `asyncio.shield`, but a refusal that nobody is left to hear is not logged as a fault."""
    inner = asyncio.ensure_future(work)
    inner.add_done_callback(_take_note)
    return asyncio.shield(inner)


def _take_note(work: asyncio.Future[T]) -> None:
    if not work.cancelled():
        work.exception()
