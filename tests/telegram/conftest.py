"""Fixtures for the tests of the stand-in itself."""

from contextlib import asynccontextmanager
from dataclasses import dataclass

import pytest
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer

from tests.telegram import UNLIMITED, run_telegram


@dataclass
class Clock:
    time: float = 1_800_000_000

    def advance(self, seconds):
        self.time += seconds


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def telegram(clock):
    async with run_telegram(now=lambda: clock.time, limits=UNLIMITED) as telegram:
        yield telegram


@pytest.fixture(scope="session")
def connect():
    # Shared because making one reads every root certificate.
    session = AiohttpSession()

    @asynccontextmanager
    async def connect(telegram):
        session.api = TelegramAPIServer.from_base(telegram.url)
        # Closed directly, since aiogram's own `close` sleeps for a quarter of a second.
        async with await session.create_session():
            yield Bot(telegram.token, session, DefaultBotProperties(parse_mode="HTML"))

    return connect


@pytest.fixture
async def bot(telegram, connect):
    async with connect(telegram) as bot:
        yield bot


@pytest.fixture
def ann(telegram):
    return telegram.user("Ann")


@pytest.fixture
def group(telegram, ann):
    return telegram.group(ann)


@pytest.fixture
def refused(telegram):
    """Await a call, and check the exact exception, its text, and whether it was counted as a bug."""

    async def refused(call, exception, description, *, bug=False):
        with pytest.raises(exception) as caught:
            await call
        assert caught.type is exception
        assert telegram.calls[-1].error == description
        assert description in caught.value.message
        assert [each.error for each in telegram.bugs] == ([description] if bug else [])
        telegram.bugs.clear()
        return caught.value

    return refused
