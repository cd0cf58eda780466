"""The Bot API on the wire: forms in, JSON out, and whatever outage lies between."""

import traceback
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from tests.telegram.calls import Call
from tests.telegram.errors import ApiError, too_many_requests
from tests.telegram.methods import perform
from tests.telegram.methods.photos import content_at
from tests.telegram.outages import Fault, Outage
from tests.telegram.world import World


@asynccontextmanager
async def serving(world: World) -> AsyncIterator[str]:
    """Listen on a free loopback port and give the base URL."""
    app = web.Application()
    app.router.add_post("/bot{token}/{method}", Endpoint(world).handle)
    app.router.add_get("/file/bot{token}/{path:.+}", Endpoint(world).download)
    # Cancellation lets the long poll of a killed bot vanish with its connection.
    runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.01, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


class Endpoint:
    def __init__(self, world: World):
        self.world = world

    async def handle(self, request: web.Request) -> web.Response:
        call = Call(request.match_info["method"], dict(await request.post()), self.world.now())
        self.world.calls.append(call)
        self.world.changes.announce()
        try:
            response = await self._respond(request, call)
            if response is None:
                if request.transport:
                    request.transport.abort()
                return web.Response()
            call.status = response.status
            return response
        finally:
            self.world.changes.announce()

    async def download(self, request: web.Request) -> web.Response:
        """A file. Outages know this as the method `file`."""
        call = Call("file", {"path": request.match_info["path"]}, self.world.now())
        self.world.calls.append(call)
        self.world.changes.announce()
        if await self._meet_outage(call):
            return self._refuse(call, ApiError(502, "Bad Gateway"))
        content = content_at(self.world, request.match_info["path"])
        if content is None or request.match_info["token"] != self.world.bot.token:
            return self._refuse(call, ApiError(404, "Not Found"))
        return web.Response(body=content, content_type="application/octet-stream")

    async def _respond(self, request: web.Request, call: Call) -> web.Response | None:
        """The reply, or None if the connection is to be cut."""
        outage = await self._meet_outage(call)
        if outage is None or outage.fault is Fault.RESET_AFTER:
            response = await self._perform(request.match_info["token"], call)
            # An outage also catches the long poll that was already waiting when it began.
            if outage is None and call.method == "getUpdates":
                outage = await self._meet_outage(call)
            if outage is None:
                return response

        match outage.fault:
            case ApiError():
                return self._refuse(call, outage.fault)
            case Fault.RESTART:
                return self._refuse(call, ApiError(500, "Internal Server Error: restart"))
            case Fault.BAD_GATEWAY:
                return self._refuse(call, ApiError(502, "Bad Gateway"))
            case Fault.FLOOD:
                return self._refuse(call, too_many_requests(outage.retry_after))
            case Fault.NOT_JSON:
                return web.Response(status=502, text="<h1>502 Bad Gateway</h1>", content_type="text/html")
            case Fault.RESET_BEFORE | Fault.RESET_AFTER:
                return None

    async def _meet_outage(self, call: Call) -> Outage | None:
        """The outage that fails this call, if any. A hang only delays it."""
        outage = next((outage for outage in self.world.outages if outage.covers(call)), None)
        if outage is None:
            return None
        outage.hits += 1
        self.world.changes.announce()
        if outage.fault is not Fault.HANG:
            return outage
        await self.world.changes.until(lambda: outage.is_over)
        return None

    async def _perform(self, token: str, call: Call) -> web.Response:
        if token != self.world.bot.token:
            return self._refuse(call, ApiError(401, "Unauthorized"))
        try:
            result = await perform(self.world, call.method, call.fields)
        except ApiError as error:
            return self._refuse(call, self.world.reworded(call.method, error))
        except Exception:
            # A bot retries a 500 in silence, so a crash here has to fail the test some other way.
            return self._refuse(call, ApiError(500, traceback.format_exc(), is_bug=True))
        return web.json_response({"ok": True, "result": result})

    def _refuse(self, call: Call, error: ApiError) -> web.Response:
        call.error = error.description
        if error.is_bug:
            self.world.bugs.append(call)
        headers = {"Retry-After": str(error.parameters["retry_after"])} if error.status == 429 else None
        return web.json_response(error.wire(), status=error.status, headers=headers)
