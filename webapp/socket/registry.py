"""All of one server's sockets.

Where there are too many, the oldest makes room: it is the likeliest to be dead or idle, and sockets that
are merely held open can then keep nobody out.
"""

import asyncio

from aiohttp import WSCloseCode, web

from core.clock import Clock
from core.engine.errors import Refused
from core.tables.people.identity import PersonId
from webapp.auth.providers import Visitor
from webapp.site import Site
from webapp.socket.budgets import COST_OF_A_PAGE, Budgets
from webapp.socket.connection import Connection
from webapp.socket.limits import Excess, Limits
from webapp.socket.protocol import Hello
from webapp.socket.transport import Transport


class Sockets:
    def __init__(self, site: Site, limits: Limits, compress: bool, clock: Clock) -> None:
        self._site = site
        self._limits = limits
        self._compress = compress
        self._clock = clock
        self._strangers: dict[Connection, None] = {}
        self._pages: dict[PersonId, list[Connection]] = {}
        self._budgets = Budgets(limits, clock)

    async def serve(self, request: web.Request) -> web.StreamResponse:
        wire = Transport(request, self._limits, self._compress)
        try:
            await wire.prepare(request)
        except ConnectionError:
            return web.Response()  # The page has gone already.
        connection = Connection(self._site, wire, self._limits, self._clock)
        self._add_stranger(connection)
        try:
            signed_in = await connection.sign_in()
        finally:
            self._strangers.pop(connection, None)
        if signed_in:
            await self._serve_page(connection, request.match_info["target"], *signed_in)
        return wire

    async def close(self, app: web.Application) -> None:
        connections = [*self._strangers, *(page for pages in self._pages.values() for page in pages)]
        closing = (connection.wire.close(code=WSCloseCode.SERVICE_RESTART) for connection in connections)
        await asyncio.gather(*closing, return_exceptions=True)

    async def _serve_page(self, connection: Connection, target: str, hello: Hello, visitor: Visitor) -> None:
        person = visitor.person.id
        with self._budgets.of(person) as budget:
            if not budget.requests.try_to_spend(COST_OF_A_PAGE):
                await connection.wire.close(code=WSCloseCode.TRY_AGAIN_LATER, message=b"too many new pages")
                return
            self._add_page(person, connection)
            try:
                await connection.serve(target, hello, visitor, budget)
            finally:
                self._remove_page(person, connection)

    def _add_stranger(self, connection: Connection) -> None:
        if len(self._strangers) >= self._limits.strangers:
            oldest = next(iter(self._strangers))
            del self._strangers[oldest]
            oldest.wire.cut()
        self._strangers[connection] = None

    def _add_page(self, person: PersonId, connection: Connection) -> None:
        pages = self._pages.setdefault(person, [])
        if len(pages) >= self._limits.pages_per_person:
            pages.pop(0).dismiss(Refused(Excess.TOO_MANY_PAGES))
        pages.append(connection)

    def _remove_page(self, person: PersonId, connection: Connection) -> None:
        pages = self._pages.get(person, [])
        if connection in pages:
            pages.remove(connection)
            if not pages:
                del self._pages[person]
