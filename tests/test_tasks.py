"""Background tasks run side by side, fail aloud, and can be stopped."""

import asyncio

from core.tasks import BackgroundTasks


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
