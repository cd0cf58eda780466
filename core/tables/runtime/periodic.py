"""Background work that is done again and again, whether or not the database answers."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from core.clock import Clock
from core.storage.database import StorageUnavailable


async def repeat(step: Callable[[], Awaitable[object]], every: float, clock: Clock) -> None:
    """Run the step until cancelled, with so many seconds between runs. An outage only costs a run."""
    while True:
        with suppress(StorageUnavailable):
            await step()
        await clock.sleep(every)
