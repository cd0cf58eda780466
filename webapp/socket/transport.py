"""The WebSocket under a page's connection."""

import asyncio
import sys

from aiohttp import WSCloseCode, WSMsgType, web

from webapp.socket.limits import Limits


class Transport(web.WebSocketResponse):
    """A WebSocket that never waits for its other end to read, so that no page can hold the server up."""

    def __init__(self, request: web.Request, limits: Limits, compress: bool) -> None:
        super().__init__(
            autoping=False,
            compress=compress,
            max_msg_size=limits.message_bytes,
            writer_limit=sys.maxsize,
            timeout=2,
        )
        self._tcp: asyncio.Transport | None = request.transport
        self._most_unread = limits.unread_bytes
        self._closer: asyncio.Task[bool] | None = None

    async def send(self, payload: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        """Send one frame. Raises `ConnectionError` if the other end has gone, or has stopped reading."""
        if self._unread > self._most_unread:
            self.abort()
            raise ConnectionAbortedError
        await self.send_frame(payload, kind)

    async def close(self, *, code: int = WSCloseCode.OK, message: bytes = b"", drain: bool = False) -> bool:
        """Close the socket, abruptly if anything is unread: an orderly close could wait for ever."""
        if self._unread:
            self.abort()
        return await super().close(code=code, message=message, drain=False)

    def close_soon(self) -> None:
        """Close the socket without waiting for that. Whoever is receiving from it hears of it."""
        self._closer = self._closer or asyncio.create_task(self.close())

    def abort(self) -> None:
        """Drop the connection at once, with whatever is unsent."""
        if self._tcp:
            self._tcp.abort()

    @property
    def _unread(self) -> int:
        return self._tcp.get_write_buffer_size() if self._tcp and not self._tcp.is_closing() else 0
