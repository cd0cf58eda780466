"""All of one server's sockets.

Where there are too many, the oldest makes room: it is the likeliest to be dead or idle, and sockets that
are merely held open can then keep nobody out.
"""

import asyncio

from aiohttp import WSCloseCode, web

from core.clock import Clock
from core.engine.errors import Refused
from core.tables.people.identity import PersonId
from webapp.auth.providers import SignedInUser
from webapp.protocol import Hello
from webapp.site import Site
from webapp.socket.budgets import COST_OF_A_PAGE, Budgets
from webapp.socket.connection import Connection
from webapp.socket.limits import Limits, OverLimit
from webapp.socket.transport import Transport


class SocketRegistry:
    def __init__(self, site: Site, limits: Limits, compress: bool, clock: Clock) -> None:
        self._site = site
        self._limits = limits
        self._compress = compress
        self._clock = clock
        self._anonymous: dict[Connection, None] = {}
        self._pages: dict[PersonId, list[Connection]] = {}
        self._budgets = Budgets(limits, clock)

    async def serve(self, request: web.Request) -> web.StreamResponse:
        transport = Transport(request, self._limits, self._compress)
        try:
            await transport.prepare(request)
        except ConnectionError:
            return web.Response()  # The page has gone already.
        connection = Connection(self._site, transport, self._limits, self._clock)
        self._add_anonymous(connection)
        try:
            signed_in = await connection.sign_in()
        finally:
            self._anonymous.pop(connection, None)
        if signed_in:
            await self._serve_page(connection, request.match_info["target"], *signed_in)
        return transport

    async def close(self, app: web.Application) -> None:
        connections = [*self._anonymous, *(page for pages in self._pages.values() for page in pages)]
        closing = (connection.transport.close(code=WSCloseCode.SERVICE_RESTART) for connection in connections)
        await asyncio.gather(*closing, return_exceptions=True)

    async def _serve_page(
        self, connection: Connection, target: str, hello: Hello, user: SignedInUser
    ) -> None:
        person = user.person.id
        with self._budgets.of(person) as budget:
            if not budget.requests.try_to_spend(COST_OF_A_PAGE):
                await connection.transport.close(
                    code=WSCloseCode.TRY_AGAIN_LATER, message=b"too many new pages"
                )
                return
            self._add_page(person, connection)
            try:
                await connection.serve(target, hello, user, budget)
            finally:
                self._remove_page(person, connection)

    def _add_anonymous(self, connection: Connection) -> None:
        if len(self._anonymous) >= self._limits.anonymous_sockets:
            oldest = next(iter(self._anonymous))
            del self._anonymous[oldest]
            oldest.transport.cut()
        self._anonymous[connection] = None

    def _add_page(self, person: PersonId, connection: Connection) -> None:
        pages = self._pages.setdefault(person, [])
        if len(pages) >= self._limits.pages_per_person:
            pages.pop(0).dismiss(Refused(OverLimit.TOO_MANY_PAGES))
        pages.append(connection)

    def _remove_page(self, person: PersonId, connection: Connection) -> None:
        pages = self._pages.get(person, [])
        if connection in pages:
            pages.remove(connection)
            if not pages:
                del self._pages[person]
