"""One Chromium for all the browser tests, which therefore share one event loop.

An async fixture here or below needs `loop_scope="session"`, so the root's `database` and `tables` do not fit.
"""

from pathlib import Path

import pytest
import pytest_asyncio

from tests.browser import chromium
from tests.browser.room import Room, scratch_site


def pytest_collection_modifyitems(items):
    for item in items:
        if pytest_asyncio.is_async_test(item) and item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def running_browser():
    if missing := chromium.what_is_missing():
        pytest.skip(missing)
    async with chromium.launch() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def browser(running_browser):
    """Whatever a test opens in it is closed afterwards."""
    yield running_browser
    for context in running_browser.contexts:
        await context.close()


@pytest_asyncio.fixture(loop_scope="session")
async def room(browser):
    async with scratch_site() as site:
        room = Room(browser, site)
        yield room
        for phone in room.phones:
            await phone.context.close()
    assert [error for phone in room.phones for error in phone.errors] == []
