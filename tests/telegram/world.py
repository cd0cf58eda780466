"""Everything that Telegram knows, shared by the people's side and the bot's."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from tests.telegram.calls import Call
from tests.telegram.changes import Changes
from tests.telegram.errors import ApiError
from tests.telegram.inline import InlineMode
from tests.telegram.outages import Outage
from tests.telegram.rates import Limits, RateLimiter
from tests.telegram.updates import Updates
from tests.telegram.webhook import Webhook
from tests.telegram.wordings import Cause

if TYPE_CHECKING:
    from tests.telegram.chats import Chat
    from tests.telegram.people import User
    from tests.telegram.presses import Press

T = TypeVar("T")

# Real seconds. It only ends a test that has already failed, so it is generous.
TIMEOUT = 30


@dataclass
class BotAccount:
    """What BotFather knows of the bot, and what the bot has set. A language of "" is the fallback."""

    token: str
    username: str
    has_main_web_app: bool
    can_join_groups: bool = True
    commands: dict[tuple[str, str], dict[str, str]] = field(default_factory=dict)
    descriptions: dict[str, str] = field(default_factory=dict)
    short_descriptions: dict[str, str] = field(default_factory=dict)
    menu_buttons: dict[int | None, dict] = field(default_factory=dict)

    @property
    def id(self) -> int:
        return int(self.token.partition(":")[0])

    def wire(self) -> dict:
        return {"id": self.id, "is_bot": True, "first_name": "Stolik", "username": self.username}


class World:
    def __init__(self, bot: BotAccount, now: Callable[[], float], limits: Limits):
        self.bot = bot
        self.now = now
        self.limits = limits
        self.limiter = RateLimiter()
        self.changes = Changes()
        self.updates = Updates(now, self.changes)
        self.webhook = Webhook(self.updates, now, self.changes)
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.presses: dict[str, Press] = {}
        self.inline = InlineMode()
        self.outages: list[Outage] = []
        self.wordings: dict[Cause, str] = {}
        self.calls: list[Call] = []
        self.bugs: list[Call] = []

    async def until(self, predicate: Callable[[], T], *, within: float = TIMEOUT) -> T:
        """Wait for a true value and return it. A bug ends the wait, being the likely reason for it."""
        try:
            async with asyncio.timeout(within):
                value = await self.changes.until(lambda: self.bugs or predicate())
        except TimeoutError:
            recent = "\n".join(map(str, self.calls[-15:]))
            raise AssertionError(f"Still waiting after {within} s. The last calls:\n{recent}") from None
        self.check_no_bugs()
        return value

    def reworded(self, method: str, error: ApiError) -> ApiError:
        for cause, wording in self.wordings.items():
            error = cause.reworded(method, error, wording)
        return error

    def check_no_bugs(self) -> None:
        if self.bugs:
            raise AssertionError("Telegram refused a faulty call:\n" + "\n".join(map(str, self.bugs)))
