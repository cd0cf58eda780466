"""What can befall a trial. Each fault returns once all is running again."""

import asyncio
import resource
import signal
import time
from contextlib import asynccontextmanager, contextmanager

from core.games import GAMES
from core.tables.runtime.heartbeat import LONGEST_GAP
from tests.cli.running import health_becomes
from tests.faults.players import Party
from tests.faults.trial import TIMEOUT
from tests.postgres import eventually, hang_up_on

OUTAGE = LONGEST_GAP + 0.5
SLOW_FLUSH = LONGEST_GAP + 0.2
STEP_AHEAD, STEP_BACK = 2 * 3600, -600
# Far less than either step, and more than a busy machine needs.
TO_SHOW_LIFE = 120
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
        await eventually(lambda: trial.tally[_TOLD_TO_WAIT] > told, TIMEOUT)
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, before)


async def set_the_clock_ahead(trial):
    await _set_the_clock(trial, STEP_AHEAD)


async def set_the_clock_back(trial):
    await _set_the_clock(trial, STEP_BACK)


async def start_under_a_wrong_clock(trial):
    """One machine's clock is wrong at a start, and is then put right."""
    server = trial.random.choice(trial.servers)
    await server.stop()
    with _setting([server.machine.clock_error], trial.random.choice((STEP_AHEAD, STEP_BACK))):
        await server.start()
    await _play_a_new_table(trial, "after a start under a wrong clock")


async def slow_the_disk(trial):
    """Each commit takes longer than a heartbeat may be late. Health must tell, and moves must be made."""
    began = trial.stored_time()
    with _setting([server.machine.flush_time for server in trial.servers], SLOW_FLUSH):
        async with _in_time("health did not tell of a slow disk"):
            await asyncio.gather(*(health_becomes(server, database="slow") for server in trial.servers))
        async with _in_time("no move was made on a slow disk"):
            await asyncio.sleep(2 * SLOW_FLUSH)  # The moves that were under way do not count.
            enough = trial.stored_entries() + 1
            await eventually(lambda: trial.stored_entries() >= enough, TIMEOUT)
    await asyncio.gather(*(health_becomes(server, database="ok") for server in trial.servers))
    # A process allows for a slow disk until one of its heartbeats has been quick.
    recovered = trial.stored_time()
    await eventually(lambda: trial.stored_time() > recovered + LONGEST_GAP, TIMEOUT)
    trial.slow_spells.append((began, trial.stored_time()))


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
    await eventually(lambda: hang_up_on(trial.database_url, "stolik changes"), TIMEOUT)


async def cut_the_lock(trial):
    await _leader(trial)
    began = time.time()
    hang_up_on(trial.database_url, "stolik election")
    # The old leader may go on for a moment.
    await _take_over(trial, began + LONGEST_GAP)


_ON_BOTH = (set_the_clock_ahead, set_the_clock_back, slow_the_disk, start_under_a_wrong_clock)
ON_SQLITE = (terminate, fill_the_disk, kill_while_starting, *_ON_BOTH)
ON_POSTGRESQL = (
    cut_listen,
    restart_the_database,
    freeze_the_leader,
    cut_the_lock,
    terminate,
    kill_while_starting,
    kill_all,
    *_ON_BOTH,
)


@contextmanager
def _down(trial):
    began = time.time()
    yield
    trial.seconds_down += time.time() - began


@contextmanager
def _setting(numbers, value):
    for number in numbers:
        number.value = value
    yield
    for number in numbers:
        number.value = 0


@asynccontextmanager
async def _in_time(problem):
    try:
        async with asyncio.timeout(TO_SHOW_LIFE):
            yield
    except TimeoutError:
        raise AssertionError(problem) from None


async def _set_the_clock(trial, seconds):
    """On every machine, for a while."""
    with _setting([server.machine.clock_error for server in trial.servers], seconds):
        await _play_a_new_table(trial, f"with the clock set by {seconds} s")
    await _play_a_new_table(trial, f"once a clock that was set by {seconds} s was put right")


async def _play_a_new_table(trial, when):
    """From a command in the chat to a computer's move, which takes the bot, the sweeper and the database."""
    party = Party(trial, GAMES["kabu"], ["Ann"])
    try:
        async with _in_time(f"a new table did not get going {when}"):
            await party.deal()
            await party.players[0].until(lambda page: (page.seen or 0) > 1)
    finally:
        await party.leave()


async def _leader(trial):
    def last_caller():
        calls = trial.calls()
        return calls and next((server for server in trial.servers if server.pid == calls[-1][0]), None)

    return await eventually(last_caller, TIMEOUT)


async def _take_over(trial, since, timing=None):
    """Wait until Telegram is called again. To be timed, it has to be by another process."""
    former = next(pid for pid, at in reversed(trial.calls()) if at < since) if timing else None

    def first_call():
        return next((at for pid, at in trial.calls() if at > since and pid != former), None)

    at = await eventually(first_call, TIMEOUT)
    if timing:
        trial.timings[timing].append(at - since)
