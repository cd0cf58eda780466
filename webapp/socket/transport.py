"""A WebSocket that never waits for its other end to read."""

import asyncio
import sys

from aiohttp import WSCloseCode, WSMsgType, web

from webapp.socket.limits import Limits


class Transport(web.WebSocketResponse):
    def __init__(self, request: web.Request, limits: Limits, compress: bool) -> None:
        super().__init__(
            autoping=False,
            compress=compress,
            max_msg_size=limits.message_bytes,
            writer_limit=sys.maxsize,
            timeout=2,
        )
        self._transport: asyncio.Transport | None = request.transport
        self._most_unread = limits.unread_bytes

    async def send(self, payload: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        """Raises `ConnectionError` if the other end has gone, or has stopped reading."""
        if self._unread > self._most_unread:
            self.cut()
            raise ConnectionAbortedError
        await self.send_frame(payload, kind)

    async def close(self, *, code: int = WSCloseCode.OK, message: bytes = b"", drain: bool = False) -> bool:
        # An orderly close would keep the connection until its buffer was read, which may be never.
        if self._unread:
            self.cut()
        return await super().close(code=code, message=message, drain=False)

    def cut(self) -> None:
        if self._transport:
            self._transport.abort()

    @property
    def _unread(self) -> int:
        transport = self._transport
        return transport.get_write_buffer_size() if transport and not transport.is_closing() else 0
