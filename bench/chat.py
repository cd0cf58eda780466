"""What friends do in their group, through the stand-in for Telegram. Every release takes these steps."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from bench.run import SEATS
from tests.telegram import Telegram
from tests.telegram.messages import Message

LOOK_EVERY = 0.2
LONGEST_WAIT = 300

T = TypeVar("T")


class Friends:
    """A group of people who have all let the bot write to them."""

    def __init__(self, telegram: Telegram) -> None:
        self.users = [telegram.user(f"Player {len(telegram.users) + 1}") for _ in range(SEATS)]
        for user in self.users:
            user.known_to_bot = user.allows_writing = True
        self._group = telegram.group(*self.users)
        self._lobby: Message | None = None

    async def gather(self, game: str) -> str:
        """Open a lobby, have everybody join, and give the target of its link."""
        host, *guests = self.users
        command = host.command(self._group, f"/{game}")

        def new_lobby() -> Message | None:
            lobby = self._group.find(button="Join")
            return lobby if lobby and lobby.id > command.id else None

        self._lobby = lobby = await eventually(new_lobby)
        presses = [guest.press(lobby, "Join") for guest in guests]
        await eventually(lambda: all(press.answer for press in presses))
        return next(button.url for button in lobby.buttons if button.url).rpartition("=")[2]

    async def deal(self) -> None:
        press = self.users[0].press(self._lobby, "Start")
        await eventually(lambda: press.answer)


async def eventually(condition: Callable[[], T | None]) -> T:
    """Wait for a true value. The stand-in's own waits would wake hundreds of tables at every call."""
    async with asyncio.timeout(LONGEST_WAIT):
        while not (value := condition()):  # noqa: ASYNC110
            await asyncio.sleep(LOOK_EVERY)
    return value
