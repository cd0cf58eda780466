"""Background tasks fail aloud and can be stopped, and a retried attempt waits as it is told to."""

import asyncio

import pytest

from core.tasks import BackgroundTasks, retry
from tests.clock import HurriedClock


async def test_a_failure_is_logged_and_the_other_tasks_go_on(caplog):
    tasks, finished = BackgroundTasks(), []

    async def fail():
        raise ValueError("no such card")

    async def succeed():
        await asyncio.sleep(0.01)
        finished.append("done")

    tasks.start(fail())
    tasks.start(succeed())
    assert len(tasks) == 2
    await tasks.wait()

    assert (finished, len(tasks)) == (["done"], 0)
    assert "no such card" in caplog.text


async def test_stopping_lets_a_short_task_end_and_cancels_a_long_one(caplog):
    tasks, finished = BackgroundTasks(), []

    async def work(seconds):
        await asyncio.sleep(seconds)
        finished.append(seconds)

    tasks.start(work(0))
    tasks.start(work(3600))
    await tasks.stop(grace=0.05)

    assert (finished, len(tasks), caplog.text) == ([0], 0, "")


async def test_an_attempt_is_repeated_until_it_succeeds_or_its_error_has_no_delay():
    clock, errors = HurriedClock(now=0), [KeyError("busy"), KeyError("busy"), KeyError("gone")]

    async def attempt():
        if errors:
            raise errors.pop(0)
        return "done"

    def delay(error, failures):
        return 10 * failures if error.args == ("busy",) else None

    with pytest.raises(KeyError, match="gone"):
        await retry(attempt, KeyError, delay, clock)
    assert clock.now() == 10 + 20

    errors.append(KeyError("busy"))
    assert await retry(attempt, KeyError, delay, clock) == "done"
