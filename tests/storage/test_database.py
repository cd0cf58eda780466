"""The one writer, and its commits in groups."""

import asyncio
import errno
import threading

import pytest
from sqlalchemy import event, insert, select, text
from sqlalchemy.exc import DBAPIError, IntegrityError, OperationalError

from core.storage import schema
from core.storage.availability import QUICK_COMMITS_TO_RECOVER
from core.storage.connect import open_engine
from core.storage.database import Database, StorageUnavailable, open_database
from core.storage.queries.inserting import upsert
from tests.postgres import eventually, on_both_databases, on_postgres


def add(connection, number):
    connection.execute(insert(schema.heartbeat), {"id": number, "at": 0})
    return number


def numbers(connection):
    return sorted(connection.scalars(select(schema.heartbeat.c.id)))


def add_and_crash(connection):
    add(connection, 99)
    raise ZeroDivisionError


def add_twice(connection):
    add(connection, 99)
    add(connection, 99)


def add_and_misspell(connection):
    add(connection, 99)
    connection.execute(text("SELECT nothing_like_it FROM heartbeat"))


@pytest.fixture
def engine(database_url):
    return open_engine(database_url)


@pytest.fixture
async def database(engine):
    database = Database(engine)
    yield database
    await database.close()


@on_both_databases
async def test_jobs_that_wait_together_share_one_commit_and_each_gets_its_answer(database, engine):
    commits = []
    event.listen(engine, "commit", commits.append)

    answers = await asyncio.gather(*(database.write(add, number) for number in range(50)))

    assert answers == await database.read(numbers) == list(range(50))
    assert len(commits) == 1


@on_both_databases
@pytest.mark.parametrize(
    ("faulty", "error"),
    [
        (add_and_crash, ZeroDivisionError),
        (add_twice, IntegrityError),
        (add_and_misspell, (DBAPIError, StorageUnavailable)),
    ],
)
async def test_a_faulty_job_leaves_nothing_and_spoils_no_other(database, faulty, error):
    jobs = database.write(add, 1), database.write(faulty), database.write(add, 2)

    before, fault, after = await asyncio.gather(*jobs, return_exceptions=True)

    assert isinstance(fault, error)
    assert [before, after] == await database.read(numbers) == [1, 2]


@on_both_databases
async def test_jobs_are_not_run_again_after_a_commit_that_may_have_gone_through(database, engine):
    runs = []

    def lose_answer(connection):
        raise OperationalError("COMMIT", None, OSError("no answer"))

    event.listen(engine, "commit", lose_answer)
    answers = await asyncio.gather(*(database.write(runs.append) for _ in range(3)), return_exceptions=True)

    assert [type(answer) for answer in answers] == [StorageUnavailable] * 3
    assert len(runs) == 3


@on_postgres
async def test_writing_resumes_by_itself_after_a_lost_connection(database):
    def hang_up(connection):
        connection.execute(text("SELECT pg_terminate_backend(pg_backend_pid())"))

    answers = await asyncio.gather(database.write(add, 1), database.write(hang_up), return_exceptions=True)
    await database.write(add, 2)

    assert [type(answer) for answer in answers] == [StorageUnavailable] * 2
    assert await database.read(numbers) == [2]


async def test_a_full_disk_refuses_the_write_that_does_not_fit(database):
    def overfill(connection):
        connection.exec_driver_sql("PRAGMA max_page_count=1")
        upsert(connection, schema.people, {"id": "x" * 100_000}, {"reachable": True})

    with pytest.raises(StorageUnavailable, match="full"):
        await database.write(overfill)

    assert await database.write(add, 1) == 1


async def test_a_database_that_hangs_turns_callers_away_and_then_has_them_catch_up(database, monkeypatch):
    may_answer, heard = threading.Event(), []
    database.change_listeners.append(heard.append)

    def hang(connection):
        may_answer.wait(60)

    with monkeypatch.context() as impatient:
        impatient.setattr("core.storage.database.TIMEOUT", 0.01)
        impatient.setattr("core.storage.writer.TIMEOUT", 0.01)
        for attempt in (database.read(hang), database.write(hang), database.write(add, 1)):
            with pytest.raises(StorageUnavailable):
                await attempt
    assert database.failure
    may_answer.set()
    await eventually(lambda: heard == [None])

    await database.write(add, 2)
    assert (await database.read(numbers), database.failure) == ([2], None)


async def test_slow_commits_are_told_of_once_and_so_is_their_end(database, monkeypatch, caplog):
    with monkeypatch.context() as slow:
        slow.setattr("core.storage.availability.SLOW_COMMIT", 0)
        for number in range(2):
            await database.write(add, number)
    monkeypatch.setattr("core.storage.availability.SLOW_COMMIT", 3600)

    slowness = [database.is_slow]
    for number in range(QUICK_COMMITS_TO_RECOVER):
        await database.write(add, 2 + number)
        slowness.append(database.is_slow)

    assert slowness == [True] * QUICK_COMMITS_TO_RECOVER + [False]
    assert [line.partition(":")[0] for line in caplog.messages] == [
        "The database is slow",
        "The database is quick again",
    ]


async def test_a_lack_of_file_descriptors_makes_the_database_unavailable_for_that_moment(database):
    def open_file(connection):
        raise OSError(errno.EMFILE, "Too many open files")

    for attempt in (database.read, database.write):
        with pytest.raises(StorageUnavailable, match="Too many open files"):
            await attempt(open_file)

    assert (await database.write(add, 1), database.failure) == (1, None)


@on_both_databases
async def test_a_caller_that_gives_up_does_not_disturb_its_group(database):
    impatient, patient = (asyncio.create_task(database.write(add, number)) for number in (1, 2))
    await asyncio.sleep(0)

    impatient.cancel()

    assert await patient == 2


@on_both_databases
async def test_closing_finishes_the_commits_in_flight_and_takes_no_more(database_url):
    async with open_database(database_url) as database:
        in_flight = asyncio.create_task(database.write(add, 1))
        await asyncio.sleep(0)

    with pytest.raises(StorageUnavailable):
        await database.write(add, 2)
    async with open_database(database_url) as reopened:
        assert [await in_flight] == await reopened.read(numbers) == [1]


@on_both_databases
async def test_an_error_does_not_quote_the_values_of_its_statement(database):
    def add_secret(connection):
        connection.execute(insert(schema.people), {"id": "tg:1", "client_language": "Ks Qh"})

    await database.write(add_secret)
    with pytest.raises(IntegrityError) as error:
        await database.write(add_secret)

    assert "Ks Qh" not in str(error.value)
