"""A page's WebSocket: signing in, reading requests, sending news, and noticing when it has died."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from aiohttp import WSCloseCode, WSMsgType
from msgspec import DecodeError

from core.clock import Clock
from core.engine.errors import Refused
from core.i18n import language_for, texts_in
from core.narration import tell_refusal
from core.storage.database import StorageUnavailable
from core.tables.people.profiles import language_of
from core.tables.reasons import Reason
from webapp import protocol
from webapp.auth.providers import SignedInUser
from webapp.protocol import Beat, Denied, Hello, Update
from webapp.render import pages
from webapp.render.viewer import Viewer
from webapp.site import Site
from webapp.socket.budgets import Budget, cost_of
from webapp.socket.latency import RoundTrip
from webapp.socket.limits import Limits, OverLimit, TokenBucket
from webapp.socket.session import HOME, Session
from webapp.socket.transport import Transport

FIRST_PINGS_EVERY, PING_EVERY, DEAD_AFTER = 0.4, 8, 15

_BEAT = protocol.write(Beat())
_EXPECTED = (ConnectionError, StorageUnavailable)

Message = TypeVar("Message")
log = logging.getLogger(__name__)


class Connection:
    def __init__(self, site: Site, transport: Transport, limits: Limits, clock: Clock) -> None:
        self.transport = transport
        self._site = site
        self._limits = limits
        self._clock = clock
        self._round_trip = RoundTrip(clock)
        self._message_limit = TokenBucket(limits.commands_per_second, clock)
        self._requests: set[asyncio.Task[None]] = set()
        self._dismissal: asyncio.Future[Refused] = asyncio.get_running_loop().create_future()

    async def sign_in(self) -> tuple[Hello, SignedInUser] | None:
        """`None` once the socket has been turned away and closed."""
        try:
            first = await self.transport.receive(self._limits.seconds_to_sign_in)
        except TimeoutError:
            # No denial, since a page on a bad connection should try again.
            await self.transport.close(code=WSCloseCode.POLICY_VIOLATION, message=b"too slow to sign in")
            return None
        text = first.data if first.type is WSMsgType.TEXT else ""
        hello = self._read(protocol.read_hello, text) or Hello(credentials="")
        try:
            return hello, self._site.auth.sign_in(hello.credentials)
        except Refused as denial:
            await self._deny(denial, language_for(hello.language))
            return None

    async def serve(self, target: str, hello: Hello, user: SignedInUser, budget: Budget) -> None:
        try:
            profile = await self._site.tables.people.meet(
                user.person.id, user.language or hello.language or None, user.allows_writing or None
            )
            session = Session(self._site, user.person, profile)
            async with session.looking_at(target, hello):
                updates = budget.home_updates if target == HOME else budget.table_updates
                await self._converse(session, budget.requests, updates)
        except StorageUnavailable:
            await self.transport.close(code=WSCloseCode.TRY_AGAIN_LATER)
            return
        if self._dismissal.done():
            await self._deny(self._dismissal.result(), language_of(profile))
        elif self._message_limit.is_flooded:
            await self.transport.close(code=WSCloseCode.POLICY_VIOLATION, message=b"too many messages")
        else:
            await self.transport.close()

    def dismiss(self, reason: Refused) -> None:
        self._dismissal.set_result(reason)

    async def _deny(self, denial: Refused, language: str) -> None:
        text = tell_refusal(denial, None, texts_in(language))
        zones = pages.unavailable_zones(text, Viewer(language), signed_in=False)
        with suppress(ConnectionError):
            await self.transport.send(protocol.write(Denied(zones)))
        await self.transport.close()

    async def _converse(self, session: Session, requests: TokenBucket, updates: TokenBucket) -> None:
        work = self._listen(session, requests), self._tell(session, updates), self._ping(session)
        duties = [asyncio.create_task(duty) for duty in work]
        endings: list[asyncio.Future[Any]] = [*duties, self._dismissal]
        try:
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for duty in duties:
                duty.cancel()
            # A move that has arrived is made, whether or not its page stays to hear of it.
            outcomes = await asyncio.gather(*duties, *self._requests, return_exceptions=True)
        for outcome in outcomes:
            if isinstance(outcome, Exception) and not isinstance(outcome, _EXPECTED):
                log.error("A page's connection failed", exc_info=outcome)

    async def _listen(self, session: Session, requests: TokenBucket) -> None:
        while not self._message_limit.is_flooded:
            kind, data, _ = await self.transport.receive()
            if kind is WSMsgType.TEXT:
                self._take(session, data, requests)
            elif kind is WSMsgType.PONG:
                if self._round_trip.pong(bytes(data)):
                    session.acks.note_pong()
                else:
                    self._message_limit.spend()
            elif kind is WSMsgType.PING:
                self._message_limit.spend()
                await self.transport.send(data, WSMsgType.PONG)
            else:
                return

    def _take(self, session: Session, text: str, requests: TokenBucket) -> None:
        if not self._message_limit.spend() or len(self._requests) >= self._limits.commands_at_once:
            return session.refuse(self._id_in(text), Refused(OverLimit.TOO_FAST))
        request = self._read(protocol.read_request, text)
        if request is None:
            return session.refuse(self._id_in(text), Refused(Reason.NOT_UNDERSTOOD))
        if not requests.try_to_spend(cost_of(request)):
            return session.refuse(request.id, Refused(OverLimit.TOO_FAST))
        # In a task, since a move may be held back while pongs and throws keep coming.
        task = asyncio.create_task(session.answer(request, self._round_trip.seconds))
        self._requests.add(task)
        return task.add_done_callback(self._requests.discard)

    async def _tell(self, session: Session, updates: TokenBucket) -> None:
        while True:
            news = await session.news()
            for message in news:
                await self.transport.send(protocol.write(message))
                session.acks.note_sent(message)
            if any(isinstance(message, Update) for message in news) and not updates.spend():
                await self._clock.sleep(updates.seconds_in_debt)

    async def _ping(self, session: Session) -> None:
        round_trip = self._round_trip
        while round_trip.silent_for < DEAD_AFTER:
            session.acks.note_ping()
            await self.transport.send(round_trip.ping(), WSMsgType.PING)
            if round_trip.is_settled:
                await self.transport.send(_BEAT)
            await self._clock.sleep(PING_EVERY if round_trip.is_settled else FIRST_PINGS_EVERY)

    def _read(self, read: Callable[[str], Message], text: str) -> Message | None:
        if text.count("{") + text.count("[") > self._limits.brackets:
            return None
        try:
            return read(text)
        except DecodeError:
            return None

    def _id_in(self, text: str) -> str:
        request = self._read(protocol.read_request_id, text)
        return request.id if request else ""
