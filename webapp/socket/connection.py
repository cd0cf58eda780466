"""Running a signed-in socket: showing its page one target after another, and receiving its requests."""

from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType
from msgspec.structs import replace

from core.clock import Clock
from core.engine.errors import Refused
from core.i18n import DEFAULT_LANGUAGE
from core.tables.errors import StorageUnavailable
from core.tables.reasons import Reason
from core.tables.table import Table
from core.tasks import BackgroundTasks
from webapp import protocol
from webapp.auth.providers import SignedInUser
from webapp.protocol import Go, Hello, Request, RequestId
from webapp.site import Site
from webapp.socket.broadcaster import Broadcaster, Recipient
from webapp.socket.budgets import Budget, cost_of
from webapp.socket.limits import Limits, OverLimit, TokenBucket
from webapp.socket.pinger import Pinger
from webapp.socket.requests import RequestHandler
from webapp.socket.session import Session, open_session
from webapp.socket.sign_in import deny
from webapp.socket.transport import Transport


class Connection:
    """One signed-in socket, which carries its page's requests within the limits.

    While it is idle it has one task, which waits for the next frame.
    """

    def __init__(
        self,
        site: Site,
        transport: Transport,
        broadcaster_of: Callable[[Table | None], Broadcaster],
        budget: Budget,
        limits: Limits,
        clock: Clock,
    ) -> None:
        self.transport = transport
        self._site = site
        self._broadcaster_of = broadcaster_of
        self._budget = budget
        self._limits = limits
        self._clock = clock
        self._pinger = Pinger(transport, clock)
        self._rate_limit = TokenBucket(limits.commands_per_second, clock)
        self._requests = BackgroundTasks()
        self._session: Session | None = None

    async def serve(self, target: str, hello: Hello, user: SignedInUser) -> None:
        """Show the page its target, and each that it goes on to, until either side ends the connection."""
        try:
            while go := await self._show(target, hello, user):
                target, hello = go.target, replace(hello, visible=go.visible, seen=None)
        except (Refused, StorageUnavailable):
            await self.transport.close(code=WSCloseCode.TRY_AGAIN_LATER)
            return
        if self._rate_limit.is_flooded:
            await self.transport.close(code=WSCloseCode.POLICY_VIOLATION, message=b"too many messages")
        else:
            await self.transport.close()

    def evict(self, reason: Refused) -> None:
        """Turn the page away for good, with this reason."""
        language = self._session.viewer.language if self._session else DEFAULT_LANGUAGE
        self._requests.start(deny(self.transport, reason, language))

    async def _show(self, target: str, hello: Hello, user: SignedInUser) -> Go | None:
        """Show one target, until the page asks for another or the connection ends."""
        async with open_session(self._site, target, hello, user) as session:
            self._session, broadcaster = session, self._broadcaster_of(session.screen.table)
            recipient = Recipient(session, self.transport, broadcaster, self._budget, self._clock)
            self._pinger.start(session.page.acks)
            try:
                return await self._receive(session)
            finally:
                self._pinger.stop()
                await recipient.close()
                # A move that has arrived is made, whether or not its page stays to hear of it.
                await self._requests.wait()

    async def _receive(self, session: Session) -> Go | None:
        handler = RequestHandler(self._site.tables, session)
        while not self._rate_limit.is_flooded:
            kind, data, _ = await self.transport.receive()
            match kind:
                case WSMsgType.TEXT:
                    if go := self._take_request(data, session, handler):
                        return go
                case WSMsgType.PONG:
                    if not self._pinger.note_pong(bytes(data)):
                        self._rate_limit.spend()
                case WSMsgType.PING:
                    self._rate_limit.spend()
                    with suppress(ConnectionError):
                        await self.transport.send(data, WSMsgType.PONG)
                case _:
                    break
        return None

    def _take_request(self, text: str, session: Session, handler: RequestHandler) -> Go | None:
        """Refuse a request or start on it. One that ends the session is given back instead."""
        try:
            request = self._admit(text)
        except Refused as refusal:
            refused = protocol.read(text, RequestId)
            session.refuse(refused.id if refused else "", refusal)
            return None
        if isinstance(request.command, Go):
            return request.command
        # In a task, since a move may be held back while pongs and throws keep coming.
        self._requests.start(handler.handle(request.id, request.command, self._pinger.round_trip.seconds))
        return None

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
