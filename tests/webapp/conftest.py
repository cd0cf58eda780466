import logging

import pytest

from tests.webapp.site import serve


@pytest.fixture
async def site(tables):
    async with serve(tables) as site:
        yield site


@pytest.fixture(autouse=True)
def nothing_fails_unnoticed(caplog):
    """The server answers "try again" to its own faults, so only its log shows them."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors
