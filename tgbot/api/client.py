"""The client through which the running bot makes every call to the Bot API."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.methods import TelegramMethod
from aiogram.types import User

from core.clock import Clock
from core.tasks import retry
from tgbot.api.errors import ApiError, ErrorKind, classify

# What a call says is stale after so long.
TIMEOUT = 15
LONGEST_BACK_OFF = 30

T = TypeVar("T")


def back_off(error: ApiError, failures: int) -> int:
    """Return the seconds to wait after so many failures in a row: what Telegram asks for, or ever more."""
    return error.retry_after or min(1 << min(failures - 1, 16), LONGEST_BACK_OFF)


class Api:
    """Wraps aiogram's `Bot`, so that every failed call is counted and raises `ApiError`."""

    def __init__(self, bot: Bot, clock: Clock, may_call: Callable[[], bool]) -> None:
        self.bot = bot
        self.token_refused = asyncio.Event()
        self.failures: Counter[ErrorKind] = Counter()
        self._clock = clock
        self._may_call = may_call

    async def call(self, method: TelegramMethod[T]) -> T:
        """Make a call once."""
        return await self._answer_to(self._call_when_allowed(method), TIMEOUT)

    async def call_with_retries(self, method: TelegramMethod[T]) -> T:
        """Make a call that is safe to repeat, until Telegram accepts or refuses it."""

        def delay(error: ApiError, failures: int) -> int | None:
            return back_off(error, failures) if error.is_transient else None

        return await retry(partial(self.call, method), ApiError, delay, self._clock)

    async def long_poll(self, method: TelegramMethod[T]) -> T:
        """Make a call that may take as long as the connection's own time limit."""
        return await self._answer_to(self._call_when_allowed(method), None)

    async def me(self) -> User:
        """Return the bot's own user. aiogram keeps it, and so need not ask in the middle of a command."""
        return await self._answer_to(self.bot.me(), TIMEOUT)

    async def _call_when_allowed(self, method: TelegramMethod[T]) -> T:
        # A leader that wakes from a freeze would otherwise call before it is told to step down.
        while not self._may_call():  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        return await self.bot(method)

    async def _answer_to(self, request: Awaitable[T], seconds: float | None) -> T:
        try:
            async with asyncio.timeout(seconds):
                return await request
        except TimeoutError:
            error = ApiError(ErrorKind.UNSURE, f"no answer in {seconds} s")
        except (AiogramError, UnicodeDecodeError) as cause:
            error = classify(cause, self.bot.token)
        self.failures[error.kind] += 1
        if error.kind is ErrorKind.BAD_TOKEN:
            self.token_refused.set()
        # Raised out here, so that no traceback shows the cause, which may quote the token.
        raise error
