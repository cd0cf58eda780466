"""Accepting sockets, and keeping count of those that are open."""

import asyncio
from weakref import WeakValueDictionary

from aiohttp import WSCloseCode, web

from core.clock import Clock
from core.engine.errors import Refused
from core.tables.people.identity import PersonId
from core.tables.table import Table, TableId
from webapp.auth.providers import SignedInUser
from webapp.protocol import Hello
from webapp.site import Site
from webapp.socket.broadcaster import Broadcaster
from webapp.socket.budgets import COST_OF_A_PAGE, Budgets
from webapp.socket.connection import Connection
from webapp.socket.limits import Limits, OverLimit
from webapp.socket.sign_in import sign_in
from webapp.socket.transport import Transport


class SocketRegistry:
    """All of one server's sockets.

    Where there are too many, the oldest is closed: it is the likeliest to be dead or idle, and sockets that
    are merely held open can then keep nobody out.
    """

    def __init__(self, site: Site, limits: Limits, compress: bool, clock: Clock) -> None:
        self._site = site
        self._limits = limits
        self._compress = compress
        self._clock = clock
        self._anonymous: dict[Transport, None] = {}
        """The sockets that have not signed in, the oldest first."""
        self._connections: dict[PersonId, list[Connection]] = {}
        self._budgets = Budgets(limits, clock)
        self._broadcasters: WeakValueDictionary[TableId, Broadcaster] = WeakValueDictionary()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        """Handle a request for a socket, from the handshake to the close."""
        transport = Transport(request, self._limits, self._compress)
        try:
            await transport.prepare(request)
        except ConnectionError:
            return web.Response()  # The page has gone already.
        self._add_anonymous(transport)
        try:
            signed_in = await sign_in(transport, self._site.auth, self._limits)
        finally:
            self._anonymous.pop(transport, None)
        if signed_in:
            await self._serve_page(transport, request.match_info["target"], *signed_in)
        return transport

    async def close(self, app: web.Application) -> None:
        """Close every socket, with a code that tells its page to come back."""
        signed_in = [connection.transport for own in self._connections.values() for connection in own]
        closing = [each.close(code=WSCloseCode.SERVICE_RESTART) for each in (*self._anonymous, *signed_in)]
        await asyncio.gather(*closing, return_exceptions=True)

    async def _serve_page(self, transport: Transport, target: str, hello: Hello, user: SignedInUser) -> None:
        person = user.person.id
        with self._budgets.of(person) as budget:
            if not budget.requests.try_to_spend(COST_OF_A_PAGE):
                await transport.close(code=WSCloseCode.TRY_AGAIN_LATER, message=b"too many new pages")
                return
            connection = Connection(
                self._site, transport, self._broadcaster_of, budget, self._limits, self._clock
            )
            self._add_connection(person, connection)
            try:
                await connection.serve(target, hello, user)
            finally:
                self._remove_connection(person, connection)

    def _broadcaster_of(self, table: Table | None) -> Broadcaster:
        """The table's broadcaster. A page that shows no table gets one of its own."""
        return self._broadcasters.setdefault(table.id, Broadcaster()) if table else Broadcaster()

    def _add_anonymous(self, transport: Transport) -> None:
        if len(self._anonymous) >= self._limits.anonymous_sockets:
            oldest = next(iter(self._anonymous))
            del self._anonymous[oldest]
            oldest.abort()
        self._anonymous[transport] = None

    def _add_connection(self, person: PersonId, connection: Connection) -> None:
        own = self._connections.setdefault(person, [])
        if len(own) >= self._limits.pages_per_person:
            own.pop(0).evict(Refused(OverLimit.TOO_MANY_PAGES))
        own.append(connection)

    def _remove_connection(self, person: PersonId, connection: Connection) -> None:
        own = self._connections.get(person, [])
        if connection in own:
            own.remove(connection)
            if not own:
                del self._connections[person]
