"""Helpers for asynchronous work: running it in the background, shielding it and retrying it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

from core.clock import Clock

T = TypeVar("T")
Error = TypeVar("Error", bound=Exception)

log = logging.getLogger(__name__)


class BackgroundTasks:
    """A set of running tasks that nobody awaits.

    It holds a reference to each, which the event loop does not, and logs any that fails.
    Unlike in an `asyncio.TaskGroup`, one task's failure does not cancel the others.
    """

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """Run the coroutine in a task of its own."""
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._on_done)

    async def wait(self, seconds: float | None = None) -> None:
        """Wait until the tasks that are running now have ended, or for at most so many seconds."""
        if self._running:
            await asyncio.wait(self._running, timeout=seconds)

    async def stop(self, grace: float = 0) -> None:
        """Cancel the tasks that have not ended within `grace` seconds, and wait until they are gone."""
        if grace:
            await self.wait(grace)
        for task in self._running:
            task.cancel()
        await self.wait()

    def _on_done(self, task: asyncio.Task[None]) -> None:
        self._running.remove(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)


async def retry(
    attempt: Callable[[], Awaitable[T]],
    error_type: type[Error],
    delay: Callable[[Error, int], float | None],
    clock: Clock,
) -> T:
    """Repeat an attempt for as long as it raises this type of error, and return its result.

    `delay` is given the error and the number of failures so far. It returns the seconds to wait,
    or `None` to have the error raised.
    """
    failures = 0
    while True:
        try:
            return await attempt()
        except error_type as error:
            failures += 1
            seconds = delay(error, failures)
            if seconds is None:
                raise
        await clock.sleep(seconds)


def shielded(work: Awaitable[T]) -> asyncio.Future[T]:
    """Protect work from its caller's cancellation, as `asyncio.shield` does.

    If the work fails after the caller has gone, the exception is dropped instead of logged.
    """
    inner = asyncio.ensure_future(work)
    inner.add_done_callback(_retrieve_exception)
    return asyncio.shield(inner)


def _retrieve_exception(work: asyncio.Future[T]) -> None:
    if not work.cancelled():
        work.exception()
