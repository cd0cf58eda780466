"""The object that a test holds."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress

from tests.telegram.calls import Call
from tests.telegram.chats import Chat, DirectChat
from tests.telegram.errors import ApiError, bad_request
from tests.telegram.groups import Group, Kind
from tests.telegram.methods import METHODS
from tests.telegram.outages import Fault, Outage
from tests.telegram.people import User
from tests.telegram.rates import Limits
from tests.telegram.server import serving
from tests.telegram.world import BotAccount, World

PUBLISHED_LIMITS = Limits()


class Telegram(World):
    url: str

    @property
    def token(self) -> str:
        return self.bot.token

    @property
    def is_polling(self) -> bool:
        """Whether the bot has confirmed every update and is waiting for more."""
        return self.updates.waiting_poll is not None and not self.updates.pending

    def user(
        self,
        name: str,
        *,
        language_code: str | None = "en",
        last_name: str | None = None,
        username: str | None = None,
    ) -> User:
        return User(self, name, language_code=language_code, last_name=last_name, username=username)

    def group(
        self,
        owner: User,
        *members: User,
        admins: Iterable[User] = (),
        kind: Kind = "supergroup",
        title: str = "Friends",
        with_bot: bool = True,
    ) -> Group:
        """A group that the bot has long been in, so it gets no update; else use `add_bot` later."""
        group = Group(self, owner, title, kind)
        for member in members:
            group.add(member)
        for admin in admins:
            group.add(admin, admin=True)
        if with_bot:
            group.known_to_bot, group.bot_status = True, "member"
        return group

    def chat_between(self, one: User, other: User) -> DirectChat:
        return DirectChat(self, one, other)

    def push_raw(self, body: dict) -> None:
        """Queue any JSON as an update. Only its `update_id` is added."""
        self.updates.push_raw(body, lane="raw")

    def fail(
        self,
        fault: Fault | ApiError,
        *,
        method: str | None = None,
        chat: Chat | None = None,
        times: int | None = None,
        retry_after: int = 5,
    ) -> Outage:
        """Fail the matching calls `times` times, or until the outage is ended."""
        if method is not None and method not in (*METHODS, "file"):
            raise ValueError(f"There is no method {method}")
        self.outages.append(Outage(self.changes, fault, method, chat and chat.id, times, retry_after))
        return self.outages[-1]

    def refuse(self, reason: str, **which) -> Outage:
        """Like `fail`, with a Bad Request for which the state of the chats gives no cause."""
        return self.fail(bad_request(reason), **which)

    def calls_to(self, method: str) -> list[Call]:
        return [call for call in self.calls if call.method == method]

    def refusals(self, status: int | None = None) -> list[Call]:
        return [
            call for call in self.calls if call.status not in (None, 200) and status in (None, call.status)
        ]


@asynccontextmanager
async def run_telegram(
    *,
    now: Callable[[], float] = time.time,
    limits: Limits = PUBLISHED_LIMITS,
    token: str = "7000000042:TEST",
    username: str = "stolik_bot",
    has_main_web_app: bool = False,
) -> AsyncIterator[Telegram]:
    """Serve the stand-in. Leaving the block fails if `bugs` is not empty."""
    telegram = Telegram(BotAccount(token, username, has_main_web_app), now, limits)
    async with serving(telegram) as telegram.url:
        deliveries = asyncio.create_task(telegram.webhook.run())
        try:
            yield telegram
        finally:
            deliveries.cancel()
            with suppress(asyncio.CancelledError):
                await deliveries
    telegram.check_no_bugs()
