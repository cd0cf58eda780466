"""Work that runs beside the loop that began it."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

SECONDS_TO_FINISH = 1

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._forget)

    async def finish(self, within: float) -> None:
        if self._running:
            await asyncio.wait(self._running, timeout=within)

    async def stop(self) -> None:
        """A message that is on its way gets a moment to be noted, or a restart would send it again."""
        await self.finish(SECONDS_TO_FINISH)
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _forget(self, task: asyncio.Task[None]) -> None:
        self._running.remove(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("The bot failed at a task", exc_info=error)
