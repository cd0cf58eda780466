"""The table service on a real database, with a clock that only the test moves."""

from random import Random

import pytest

from core.storage.database import open_database
from core.tables.service import Tables
from tests.clock import FakeClock
from tests.postgres import run_postgres


def pytest_addoption(parser):
    parser.addoption("--fail-on-skip", action="store_true", help="count a skipped test as a failure")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--fail-on-skip") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture(scope="session")
def postgres():
    with run_postgres() as server:
        yield server


@pytest.fixture
def database_url(request, tmp_path):
    """An empty database: a SQLite file, or each kind in turn for a test marked `on_both_databases`."""
    if getattr(request, "param", "sqlite") == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path / 'stolik.sqlite3'}"


@pytest.fixture
async def database(database_url):
    async with open_database(database_url) as database:
        yield database


@pytest.fixture
def tables(database, clock):
    return Tables(database, clock, Random(0))
