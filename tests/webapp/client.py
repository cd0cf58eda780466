"""A page without a browser: one real socket, and all that it has been told."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress
from uuid import uuid4

import aiohttp
import msgspec

from core.engine.offers import Offer

TIMEOUT = 30


class Page:
    def __init__(self, socket):
        self.socket = socket
        self.received = []
        """Each message as it came."""
        self.zones, self.log, self.offers, self.answers = {}, [], (), {}
        self.remarks = []
        """What people and computers have said."""
        self.seen, self.clocks, self.sent_to = None, [], None
        self.target = None
        self.is_shown = self.is_denied = self.is_closed = False
        self.pings = []
        """The payload of each ping, if the socket has `autoping=False`."""
        self.is_visible = True
        self._arrived = asyncio.Event()

    @property
    def html(self):
        return "".join(self.zones.values())

    async def listen(self):
        try:
            async for frame in self.socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    self.received.append(frame.data)
                    self._take(json.loads(frame.data))
                elif frame.type is aiohttp.WSMsgType.PING:
                    self.pings.append(frame.data)
                self._arrived.set()
        finally:
            self.is_closed = True
            self._arrived.set()

    def _take(self, message):
        self.zones |= message.get("zones", {})
        match message["type"]:
            case "welcome":
                if message["target"] != self.target:
                    self.zones, self.is_shown = {}, False
                self.log, self.target = [], message["target"]
            case "update" if "now" in message:
                self.is_shown, self.seen = True, message.get("seen")
                self.clocks = message.get("clocks", [])
                self.offers = msgspec.convert(message.get("offers", ()), tuple[Offer, ...])
                self.log += [line["html"] for line in message.get("lines", ())]
                self.remarks += message.get("remarks", ())
                self.sent_to = message.get("go")
            case "said":
                self.remarks.append(message)
            case "answer":
                self.answers[message["id"]] = message
            case "denied":
                self.is_denied = True
        for answer in message.get("answers", ()):
            self._take(answer)

    async def until(self, condition):
        """Wait for a condition, and give its value. Raises `ConnectionError` if the socket closes first."""
        async with asyncio.timeout(TIMEOUT):
            while not (value := condition()):
                if self.is_closed:
                    raise ConnectionError("the socket has closed")
                self._arrived.clear()
                await self._arrived.wait()
        return value

    async def say_hello(self, credentials, **hello):
        self.is_visible = hello.get("visible", True)
        await self.socket.send_json({"credentials": credentials, **hello})
        await self.until(lambda: self.is_shown or self.is_denied)

    async def closed(self):
        """Wait until the server closes the socket, and give the code."""
        await self.until(lambda: self.is_closed)
        return self.socket.close_code

    async def ask(self, do, request_id=None, **fields):
        """Send a command, and give its answer."""
        request_id = request_id or uuid4().hex[:12]
        self.answers.pop(request_id, None)
        await self.socket.send_json({"id": request_id, "command": {"do": do, **fields}})
        return await self.until(lambda: self.answers.get(request_id))

    async def go(self, target, visible=True):
        """Go to another target on the same socket, and wait until it shows."""
        self.is_visible = visible
        await self.socket.send_json({"id": "", "command": {"do": "Go", "target": target, "visible": visible}})
        await self.until(lambda: self.target == target and self.is_shown)

    async def catch_up(self):
        """Wait for all that has been committed so far, which comes before any later answer."""
        await self.ask("SetVisible", "catch-up", visible=self.is_visible)

    async def set_visible(self, visible):
        self.is_visible = visible
        await self.catch_up()

    async def move(self, move, request_id=None):
        return await self.ask("Move", request_id, move=move, seen=self.seen)


@asynccontextmanager
async def connect(url, target, **options):
    """A page that has not said hello. `url` is the app's address, and `options` are `ws_connect`'s."""
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(f"{url}ws/{target}", **options) as socket,
    ):
        page = Page(socket)
        listening = asyncio.create_task(page.listen())
        try:
            yield page
        finally:
            listening.cancel()
            with suppress(asyncio.CancelledError):
                await listening


@asynccontextmanager
async def open_page(url, target, credentials, **hello):
    """A page that has said hello, and shows something."""
    async with connect(url, target) as page:
        await page.say_hello(credentials, **hello)
        yield page
