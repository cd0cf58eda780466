"""What can befall a trial. Each fault returns once all is running again."""

import asyncio
import resource
import signal
import time
from contextlib import contextmanager

from core.tables.uptime import LONGEST_GAP
from tests.faults.trial import PATIENCE
from tests.postgres import eventually, hang_up_on

OUTAGE = LONGEST_GAP + 0.5
_TOLD_TO_WAIT = 'commands answered "try again"'


async def kill(trial):
    server = trial.random.choice(trial.servers)
    if trial.postgres and server is await _leader(trial):
        await kill_the_leader(trial)
        return
    await server.stop()
    if not trial.postgres:
        with _down(trial):
            await asyncio.sleep(trial.random.uniform(0, 0.5))
    await server.start()


async def kill_while_starting(trial):
    server = trial.random.choice(trial.servers)
    await server.stop()
    server.spawn()
    await asyncio.sleep(trial.random.uniform(0, 1))
    await server.stop()
    await server.start()


async def terminate(trial):
    server, began = trial.random.choice(trial.servers), time.time()
    status = await server.stop(signal.SIGTERM)
    trial.timings["exit after SIGTERM"].append(time.time() - began)
    if status != 0:
        trial.problems.append(f"SIGTERM ended in status {status}")
    await server.start()


async def fill_the_disk(trial):
    """The process may write no file beyond its first page, so the system refuses its writes."""
    (server,), told = trial.servers, trial.tally[_TOLD_TO_WAIT]
    before = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (4096, before[1]))
    with _down(trial):
        await asyncio.sleep(OUTAGE)
        await eventually(lambda: trial.tally[_TOLD_TO_WAIT] > told, PATIENCE)
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, before)


async def kill_the_leader(trial):
    leader, began = await _leader(trial), time.time()
    await leader.stop()
    await leader.start()
    await _take_over(trial, began, "take-over after a kill")


async def freeze_the_leader(trial):
    """Its connections stay open, as when its machine vanishes. It wakes believing that it leads."""
    leader, began = await _leader(trial), time.time()
    leader.send(signal.SIGSTOP)
    await _take_over(trial, began, "take-over after a freeze")
    leader.send(signal.SIGCONT)


async def kill_all(trial):
    await asyncio.gather(*(server.stop() for server in trial.servers))
    with _down(trial):
        await asyncio.sleep(OUTAGE)
    await asyncio.gather(*(server.start() for server in trial.servers))


async def restart_the_database(trial):
    await asyncio.to_thread(trial.postgres.crash)
    began = time.time()
    with _down(trial):
        await asyncio.sleep(OUTAGE)
    await asyncio.to_thread(trial.postgres.start)
    await _take_over(trial, began + OUTAGE)


async def cut_listen(trial):
    await eventually(lambda: hang_up_on(trial.database_url, "stolik news"), PATIENCE)


async def cut_the_lock(trial):
    await _leader(trial)
    began = time.time()
    hang_up_on(trial.database_url, "stolik election")
    # The old leader may go on for a moment.
    await _take_over(trial, began + LONGEST_GAP)


ON_SQLITE = (terminate, fill_the_disk, kill_while_starting)
ON_POSTGRESQL = (
    cut_listen,
    restart_the_database,
    freeze_the_leader,
    cut_the_lock,
    terminate,
    kill_while_starting,
    kill_all,
)


@contextmanager
def _down(trial):
    began = time.time()
    yield
    trial.seconds_down += time.time() - began


async def _leader(trial):
    def last_caller():
        calls = trial.calls()
        return calls and next((server for server in trial.servers if server.pid == calls[-1][0]), None)

    return await eventually(last_caller, PATIENCE)


async def _take_over(trial, since, timing=None):
    """Wait until Telegram is called again. To be timed, it has to be by another process."""
    former = next(pid for pid, at in reversed(trial.calls()) if at < since) if timing else None

    def first_call():
        return next((at for pid, at in trial.calls() if at > since and pid != former), None)

    at = await eventually(first_call, PATIENCE)
    if timing:
        trial.timings[timing].append(at - since)
