"""Running a signed-in socket: receiving its requests, sending its updates, and pinging it."""

import asyncio
import logging
from typing import Any

from aiohttp import WSCloseCode, WSMsgType

from core.clock import Clock
from core.engine.errors import Refused
from core.tables.errors import StorageUnavailable
from core.tables.reasons import Reason
from core.tasks import BackgroundTasks
from webapp import protocol
from webapp.auth.providers import SignedInUser
from webapp.protocol import Beat, Hello, Request, RequestId, Update
from webapp.site import Site
from webapp.socket.budgets import Budget, cost_of
from webapp.socket.latency import RoundTrip
from webapp.socket.limits import Limits, OverLimit, TokenBucket
from webapp.socket.requests import RequestHandler
from webapp.socket.session import Session, open_session
from webapp.socket.sign_in import deny
from webapp.socket.transport import Transport

FIRST_PINGS_EVERY = 0.4
"""Seconds between pings until the round trip is known."""
PING_EVERY = 8
DEAD_AFTER = 15
"""Seconds that a ping may go unanswered."""

log = logging.getLogger(__name__)


class Connection:
    """One signed-in socket, which carries a session's messages within the limits."""

    def __init__(
        self, site: Site, transport: Transport, budget: Budget, limits: Limits, clock: Clock
    ) -> None:
        self.transport = transport
        self._site = site
        self._budget = budget
        self._limits = limits
        self._clock = clock
        self._round_trip = RoundTrip(clock)
        self._rate_limit = TokenBucket(limits.commands_per_second, clock)
        self._requests = BackgroundTasks()
        self._eviction: asyncio.Future[Refused] = asyncio.get_running_loop().create_future()

    async def serve(self, target: str, hello: Hello, user: SignedInUser) -> None:
        """Show the page its target until either side ends the connection, and then close the socket."""
        try:
            async with open_session(self._site, target, hello, user) as session:
                await self._run(session)
        except (Refused, StorageUnavailable):
            await self.transport.close(code=WSCloseCode.TRY_AGAIN_LATER)
            return
        if self._eviction.done():
            await deny(self.transport, self._eviction.result(), session.viewer.language)
        elif self._rate_limit.is_flooded:
            await self.transport.close(code=WSCloseCode.POLICY_VIOLATION, message=b"too many messages")
        else:
            await self.transport.close()

    def evict(self, reason: Refused) -> None:
        """Make `serve` turn the page away for good, with this reason."""
        self._eviction.set_result(reason)

    async def _run(self, session: Session) -> None:
        """Receive, send and ping until one of the three ends, or the page is evicted."""
        loops = [asyncio.create_task(loop(session)) for loop in (self._receive, self._send, self._ping)]
        endings: list[asyncio.Future[Any]] = [*loops, self._eviction]
        try:
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for loop in loops:
                loop.cancel()
            outcomes = await asyncio.gather(*loops, return_exceptions=True)
            # A move that has arrived is made, whether or not its page stays to hear of it.
            await self._requests.wait()
        for outcome in outcomes:
            if isinstance(outcome, Exception) and not isinstance(
                outcome, ConnectionError | StorageUnavailable
            ):
                log.error("A page's connection failed", exc_info=outcome)

    async def _receive(self, session: Session) -> None:
        handler = RequestHandler(self._site.tables, session)
        while not self._rate_limit.is_flooded:
            kind, data, _ = await self.transport.receive()
            match kind:
                case WSMsgType.TEXT:
                    self._start_request(data, session, handler)
                case WSMsgType.PONG:
                    if self._round_trip.pong(bytes(data)):
                        session.page.acks.note_pong()
                    else:
                        self._rate_limit.spend()
                case WSMsgType.PING:
                    self._rate_limit.spend()
                    await self.transport.send(data, WSMsgType.PONG)
                case _:
                    return

    def _start_request(self, text: str, session: Session, handler: RequestHandler) -> None:
        try:
            request = self._admit(text)
        except Refused as refusal:
            refused = protocol.read(text, RequestId)
            session.refuse(refused.id if refused else "", refusal)
        else:
            # In a task, since a move may be held back while pongs and throws keep coming.
            self._requests.start(handler.handle(request, self._round_trip.seconds))

    def _admit(self, text: str) -> Request:
        """Read a request and charge for it. Raises `Refused` if it is malformed or over a limit."""
        if not self._rate_limit.spend() or len(self._requests) >= self._limits.commands_at_once:
            raise Refused(OverLimit.TOO_FAST)
        request = protocol.read(text, Request)
        if request is None:
            raise Refused(Reason.NOT_UNDERSTOOD)
        if not self._budget.requests.try_to_spend(cost_of(request)):
            raise Refused(OverLimit.TOO_FAST)
        return request

    async def _send(self, session: Session) -> None:
        updates = self._budget.list_updates if session.screen.lists_tables else self._budget.updates
        while True:
            messages = await session.next_messages()
            for message in messages:
                await self.transport.send(protocol.write(message))
                session.page.acks.note_sent(message)
            if any(isinstance(message, Update) for message in messages) and not updates.spend():
                await self._clock.sleep(updates.seconds_in_debt)

    async def _ping(self, session: Session) -> None:
        round_trip = self._round_trip
        while round_trip.silent_for < DEAD_AFTER:
            session.page.acks.note_ping()
            await self.transport.send(round_trip.ping(), WSMsgType.PING)
            if round_trip.is_settled:
                await self.transport.send(protocol.write(Beat()))
            await self._clock.sleep(PING_EVERY if round_trip.is_settled else FIRST_PINGS_EVERY)
