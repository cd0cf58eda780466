"""A phone's slow line: a proxy on loopback that delays every packet, and whose connections share its speed.

It lies below the browser, so nothing escapes it: TCP's handshake costs a round trip, and those of TLS and of
a WebSocket cost what they take. No packet is lost, and there is no slow start.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

PACKET = 1400


class Direction:
    """One way along the line. The connections take turns at it, a packet at a time."""

    def __init__(self, delay: float, bits_per_second: float) -> None:
        self.delivered = 0
        """How many bytes have come out at the far end."""
        self._delay, self._bits_per_second = delay, bits_per_second
        self._free_at = 0.0

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        loop, under_way = asyncio.get_running_loop(), asyncio.Queue[tuple[float, bytes]]()

        async def send() -> None:
            with suppress(ConnectionError):
                while packet := await reader.read(PACKET):
                    begins = max(self._free_at, loop.time())
                    self._free_at = begins + 8 * len(packet) / self._bits_per_second
                    under_way.put_nowait((self._free_at + self._delay, packet))
                    # The next packet queues while this one is sent, so a late timer leaves no gap.
                    await asyncio.sleep(begins - loop.time())
            under_way.put_nowait((0, b""))

        async def deliver() -> None:
            while not writer.is_closing():
                due, packet = await under_way.get()
                await asyncio.sleep(due - loop.time())
                if packet and not writer.is_closing():
                    writer.write(packet)
                    self.delivered += len(packet)
                else:
                    writer.close()

        await asyncio.gather(send(), deliver())


class Line:
    """The way to one port. It is as fast in each direction."""

    port: int

    def __init__(self, server_port: int, round_trip: float, bits_per_second: float) -> None:
        self.up, self.down = (Direction(round_trip / 2, bits_per_second) for _ in range(2))
        self._server_port, self._round_trip = server_port, round_trip
        self._writers: list[asyncio.StreamWriter] = []

    def hang_up(self) -> None:
        """Drop every connection, as a phone's are gone once the app has been closed."""
        while self._writers:
            self._writers.pop().transport.abort()

    async def connect(self, from_phone: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
        self._writers += (to_phone, to_server)
        await asyncio.sleep(self._round_trip)
        await asyncio.gather(self.up.carry(from_phone, to_server), self.down.carry(from_server, to_phone))


@asynccontextmanager
async def slow_line(server_port: int, round_trip: float, bits_per_second: float) -> AsyncIterator[Line]:
    line = Line(server_port, round_trip, bits_per_second)
    async with await asyncio.start_server(line.connect, "127.0.0.1", 0) as proxy:
        line.port = proxy.sockets[0].getsockname()[1]
        try:
            yield line
        finally:
            line.hang_up()
