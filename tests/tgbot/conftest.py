import logging
import shutil

import pytest

from core.storage.connect import open_engine
from core.storage.database import open_database
from tests.telegram import run_telegram
from tests.tgbot.scene import Scene


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    file = tmp_path_factory.mktemp("bot") / "empty.sqlite3"
    open_engine(f"sqlite:///{file}").dispose()
    return file


@pytest.fixture
async def database(empty_database, tmp_path):
    async with open_database(f"sqlite:///{shutil.copy(empty_database, tmp_path)}") as database:
        yield database


@pytest.fixture
async def telegram(clock):
    async with run_telegram(now=clock.now) as telegram:
        yield telegram


@pytest.fixture
async def offline(telegram, database, clock, caplog):
    """A scene whose bot has not started. An error in the log fails the test, unless it clears the log."""
    scene = Scene(telegram, database, clock)
    yield scene
    await scene.stop()
    logged = caplog.get_records("call")
    assert [record.getMessage() for record in logged if record.levelno >= logging.ERROR] == []
    assert not any(telegram.token in caplog.handler.format(record) for record in logged)


@pytest.fixture
async def scene(offline):
    await offline.start()
    return offline


@pytest.fixture
def ann(telegram):
    return telegram.user("Ann")


@pytest.fixture
def bob(telegram):
    return telegram.user("Bob")


@pytest.fixture
def cat(telegram):
    return telegram.user("Cat")


@pytest.fixture
def group(telegram, ann, bob, cat):
    """Ann owns it."""
    return telegram.group(ann, bob, cat)


@pytest.fixture
def pair(telegram, ann, bob):
    """Ann's and Bob's own chat. Inline mode is on, with no feedback."""
    telegram.inline.is_on = True
    return telegram.chat_between(ann, bob)


@pytest.fixture
def forum(telegram, ann, bob, cat):
    return telegram.group(ann, bob, cat, kind="forum")


@pytest.fixture
async def duel(scene, group, ann, bob):
    return await scene.duel(group, ann, bob)
