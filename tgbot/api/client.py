"""The one way to the Bot API. Every call that fails raises `ApiError`."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count
from typing import TypeVar

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.methods import TelegramMethod
from aiogram.types import User

from core.clock import Clock
from tgbot.api.errors import ApiError, ErrorKind, classify

TIMEOUT = 15
LONGEST_BACK_OFF = 30

T = TypeVar("T")


def back_off(failures: int) -> int:
    """The seconds to wait after this many failures in a row."""
    return min(1 << min(failures - 1, 16), LONGEST_BACK_OFF)


class Api:
    def __init__(self, bot: Bot, clock: Clock, may_call: Callable[[], bool]) -> None:
        self.bot = bot
        self.token_refused = asyncio.Event()
        self.failures: Counter[ErrorKind] = Counter()
        self._clock = clock
        self._may_call = may_call

    async def call(self, method: TelegramMethod[T]) -> T:
        """Gives up after `TIMEOUT`, since what the call says is stale by then."""
        return await self._within_patience(partial(self._speak, method))

    async def me(self) -> User:
        """aiogram keeps this answer. Otherwise it would ask by itself, in the middle of the first command."""
        return await self._within_patience(self.bot.me)

    async def call_with_retries(self, method: TelegramMethod[T]) -> T:
        """Repeat a call that is safe to repeat, until Telegram accepts or refuses it."""
        failures = count(1)
        while True:
            try:
                return await self.call(method)
            except ApiError as failure:
                if not failure.is_transient:
                    raise
                await self._clock.sleep(failure.retry_after or back_off(next(failures)))

    async def long_poll(self, method: TelegramMethod[T]) -> T:
        """A call that may take as long as the connection's own time limit."""
        return await self._answer_to(partial(self._speak, method))

    async def _speak(self, method: TelegramMethod[T]) -> T:
        # A leader that wakes from a freeze would otherwise call before it is told to step down.
        while not self._may_call():  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        return await self.bot(method)

    async def _within_patience(self, call: Callable[[], Awaitable[T]]) -> T:
        request = asyncio.create_task(self._answer_to(call))
        alarm = asyncio.create_task(self._clock.sleep(TIMEOUT))
        try:
            await asyncio.wait((request, alarm), return_when=asyncio.FIRST_COMPLETED)
            if not request.done():
                self.failures[ErrorKind.UNSURE] += 1
                raise ApiError(ErrorKind.UNSURE, f"no answer in {TIMEOUT} s")
            return request.result()
        finally:
            request.cancel()
            alarm.cancel()

    async def _answer_to(self, call: Callable[[], Awaitable[T]]) -> T:
        try:
            return await call()
        except (AiogramError, UnicodeDecodeError) as error:
            failure = classify(error, self.bot.token)
        self.failures[failure.kind] += 1
        if failure.kind is ErrorKind.BAD_TOKEN:
            self.token_refused.set()
        raise failure
