"""The fixtures that all tests share, and which tests are too slow for `make check`."""

from math import inf
from random import Random

import pytest

from core.storage.database import open_database
from core.tables.service import Tables
from tests.clock import FakeClock
from tests.postgres import run_postgres

SLOW = (
    # A browser
    "tests/browser/",
    # Real processes, Caddy or Docker's tools
    "tests/cli/doctor/",
    "tests/cli/test_backup.py",
    "tests/cli/test_change_bot.py",
    "tests/cli/test_deploy.py",
    "tests/cli/test_installed.py",
    "tests/cli/test_proxy.py",
    "tests/cli/test_replay.py",
    "tests/cli/test_serve.py",
    "tests/cli/test_monitoring.py",
    "tests/faults/",
    "tests/test_bench.py",
    # Fuzzing, whole games, and hours of a chat second by second
    "tests/fuzz/",
    "tests/games/test_levels.py",
    "tests/tgbot/outbox/test_fairness.py",
    "tests/tgbot/outbox/test_outages.py",
    "tests/tgbot/outbox/test_planning.py::test_planning_is_pure",
    "tests/tgbot/outbox/test_rate_limit.py",
    "tests/tgbot/outbox/test_refusals.py",
    "tests/tgbot/outbox/test_stalls.py",
    "tests/webapp/screens/test_table.py::test_a_page_that_followed_every_update",
    "tests/webapp/test_secrets.py::test_a_whole_game",
)
"""The beginnings of the ids of slow tests. Those on PostgreSQL are slow too, and any that is marked so."""


def pytest_addoption(parser):
    parser.addoption("--fail-on-skip", action="store_true", help="count a skipped test as a failure")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW) or _needs_postgres(item):
            item.add_marker(pytest.mark.slow)


def _needs_postgres(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return "postgres" in item.fixturenames or parameters.get("database_url") == "postgresql"


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--fail-on-skip") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def _no_commit_is_slow():
    """A busy machine's disk stalls at times, which must not show in a test's log or health."""
    # Not the fixture `monkeypatch`, which would then keep a test's own patches through every teardown.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("core.storage.availability.SLOW_COMMIT", inf)
        yield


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
