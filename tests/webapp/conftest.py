import logging

import pytest

from tests.telegram import run_telegram
from tests.webapp.accounts import serve_with
from tests.webapp.site import serve


@pytest.fixture
async def site(tables):
    async with serve(tables) as site:
        yield site


@pytest.fixture(autouse=True)
def no_errors_logged(caplog):
    """Fail a test during which an error is logged, since the server answers its faults with "try again"."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors


@pytest.fixture
async def telegram():
    async with run_telegram() as telegram:
        yield telegram


@pytest.fixture
async def telegram_site(telegram, tables, database):
    async with serve_with(telegram, tables, database) as site:
        yield site
