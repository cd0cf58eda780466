"""One leader at a time."""

import asyncio

import pytest

from core.storage.database import open_database
from core.storage.postgres import election
from tests.postgres import eventually, hang_up_on, on_postgres


class Candidates:
    """Each leads by doing nothing, and takes a moment to step down."""

    def __init__(self):
        self.leading, self.most_at_once, self.terms, self.tasks = set(), 0, [], {}

    def stand(self, database):
        async def work():
            self.leading.add(database)
            self.terms.append(database)
            self.most_at_once = max(self.most_at_once, len(self.leading))
            try:
                await asyncio.Event().wait()
            finally:
                await asyncio.sleep(1)
                self.leading.remove(database)

        self.tasks[database] = asyncio.create_task(database.lead(work))

    async def withdraw(self, database):
        task = self.tasks.pop(database)
        task.cancel()
        await asyncio.wait([task])


@pytest.fixture
async def candidates(database, database_url):
    candidates = Candidates()
    async with open_database(database_url) as other:
        for each in (database, other):
            candidates.stand(each)
        await eventually(lambda: candidates.leading)
        yield candidates
        for each in list(candidates.tasks):
            await candidates.withdraw(each)


@on_postgres
async def test_the_lead_passes_on_with_no_overlap_when_it_is_cut_off_or_given_up(candidates, database_url):
    assert hang_up_on(database_url, "stolik election")
    await eventually(lambda: len(candidates.terms) > 1)
    leader = candidates.terms[-1]

    await candidates.withdraw(leader)
    await eventually(lambda: any(database.is_leader for database in candidates.leading - {leader}))

    assert not leader.is_leader
    assert candidates.most_at_once == 1


@on_postgres
async def test_the_leaders_failure_is_raised(database, monkeypatch):
    monkeypatch.setattr(election, "TIME_TO_STEP_DOWN", -election.LEASE)

    async def fail():
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        await database.lead(fail)


async def test_on_sqlite_the_one_process_leads_at_once(database):
    led = []

    async def work():
        led.append(database.is_leader)

    await database.lead(work)

    assert led == [True]
