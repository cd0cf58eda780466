"""A page's WebSocket: signing in, reading requests, sending news, and noticing when it has died."""

import asyncio
import logging
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web
from msgspec import DecodeError

from core.engine.errors import Refused
from core.i18n import language_for, texts_in
from core.narration import tell_refusal
from core.storage.database import StorageUnavailable
from core.tables.reasons import Reason
from webapp import messages, rendering
from webapp.init_data import Denial
from webapp.messages import Beat, Denied, Hello, Outgoing
from webapp.reader import Reader
from webapp.round_trip import RoundTrip
from webapp.site import Site
from webapp.visit import Visit

LARGEST_MESSAGE = 8192
SECONDS_TO_SIGN_IN = 10
MOST_REQUESTS_AT_ONCE = 16
FIRST_PINGS_EVERY, PING_EVERY, DEAD_AFTER = 0.4, 8, 15

_MALFORMED = (DecodeError, RecursionError)
_EXPECTED = (ConnectionError, TimeoutError, StorageUnavailable)

log = logging.getLogger(__name__)


class Connection:
    def __init__(self, site: Site) -> None:
        self._site = site
        # Compression would cost each socket over ten times the memory.
        self.socket = web.WebSocketResponse(
            autoping=False, compress=False, max_msg_size=LARGEST_MESSAGE, timeout=2
        )
        self._round_trip = RoundTrip()
        self._requests: set[asyncio.Task[None]] = set()

    async def serve(self, request: web.Request) -> None:
        await self.socket.prepare(request)
        hello = await self._hello()
        try:
            visit = await self._sign_in(hello)
            async with visit.looking_at(request.match_info["target"], hello):
                await self._converse(visit)
        except Refused as denial:
            reader = Reader(language_for(hello.language))
            text = tell_refusal(denial, None, texts_in(reader.language))
            with suppress(ConnectionError):
                await self._send(Denied(rendering.notice_zones(text, reader, signed_in=False)))
        except StorageUnavailable:
            await self.socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
        await self.socket.close()

    async def _hello(self) -> Hello:
        with suppress(TimeoutError, TypeError, *_MALFORMED):
            return messages.read_hello(await self.socket.receive_str(timeout=SECONDS_TO_SIGN_IN))
        return Hello(credentials="")

    async def _sign_in(self, hello: Hello) -> Visit:
        if not hello.credentials:
            raise Refused(Denial.NOT_SIGNED_IN)
        visitor = self._site.door.sign_in(hello.credentials)
        language = visitor.language or hello.language or None
        profile = await self._site.tables.people.meet(
            visitor.person.id, language, visitor.allows_writing or None
        )
        return Visit(self._site, visitor.person, profile)

    async def _converse(self, visit: Visit) -> None:
        duties = [
            asyncio.create_task(duty) for duty in (self._listen(visit), self._tell(visit), self._ping())
        ]
        try:
            await asyncio.wait(duties, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for duty in duties:
                duty.cancel()
            # A move that has arrived is made, whether or not its page stays to hear of it.
            outcomes = await asyncio.gather(*duties, *self._requests, return_exceptions=True)
        for outcome in outcomes:
            if isinstance(outcome, Exception) and not isinstance(outcome, _EXPECTED):
                log.error("A page's connection failed", exc_info=outcome)

    async def _listen(self, visit: Visit) -> None:
        async for message in self.socket:
            match message.type:
                case WSMsgType.TEXT:
                    self._take(visit, message.data)
                case WSMsgType.PONG:
                    self._round_trip.pong(bytes(message.data))
                case WSMsgType.PING:
                    await self.socket.pong(message.data)
                case _:
                    return

    def _take(self, visit: Visit, text: str) -> None:
        try:
            request = messages.read_request(text)
        except _MALFORMED:
            return visit.refuse(_id_in(text), Refused(Reason.NOT_UNDERSTOOD))
        if len(self._requests) >= MOST_REQUESTS_AT_ONCE:
            return visit.refuse(request.id, Refused(Reason.TRY_AGAIN))
        # In a task, since a move may be held back while pongs and throws keep coming.
        task = asyncio.create_task(visit.answer(request, self._round_trip.seconds))
        self._requests.add(task)
        return task.add_done_callback(self._requests.discard)

    async def _tell(self, visit: Visit) -> None:
        while True:
            for message in await visit.news():
                await self._send(message)

    async def _ping(self) -> None:
        while self._round_trip.silent_for < DEAD_AFTER:
            async with asyncio.timeout(DEAD_AFTER):
                await self.socket.ping(self._round_trip.ping())
                if self._round_trip.is_settled:
                    await self._send(Beat())
            await asyncio.sleep(PING_EVERY if self._round_trip.is_settled else FIRST_PINGS_EVERY)

    async def _send(self, message: Outgoing) -> None:
        await self.socket.send_frame(messages.write(message), WSMsgType.TEXT)


def _id_in(text: str) -> str:
    with suppress(*_MALFORMED):
        return messages.read_request_id(text).id
    return ""
