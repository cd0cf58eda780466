import asyncio
import logging
from contextlib import AsyncExitStack

import pytest

from core.storage.database import open_database


class Stage:
    """An event loop that lasts through all of a test's examples, since Hypothesis itself cannot await."""

    def __init__(self, runner, caplog):
        self.stack = AsyncExitStack()
        self._runner, self._caplog = runner, caplog

    def run(self, work):
        """Run a coroutine, and fail if it logs a fault."""
        self._caplog.clear()
        outcome = self._runner.run(work)
        assert not any(record.levelno >= logging.ERROR for record in self._caplog.records), self._caplog.text
        return outcome

    def enter(self, context):
        return self.run(self.stack.enter_async_context(context))


@pytest.fixture
def stage(caplog):
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        stage = Stage(runner, caplog)
        yield stage
        runner.run(stage.stack.aclose())


@pytest.fixture
def database(stage, database_url):
    return stage.enter(open_database(database_url))
