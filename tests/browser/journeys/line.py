"""A phone's connection that a test can cut: a proxy on loopback."""

import asyncio
from contextlib import asynccontextmanager, suppress
from enum import Enum, auto


class Cut(Enum):
    CLOSED = auto()
    """Both ends are told, as when a proxy restarts."""
    SILENT = auto()
    """Nothing passes and nobody is told, as in a tunnel."""
    DEAF = auto()
    """What the phone sends still arrives, but nothing comes back."""


class _Wire:
    """One connection. Once cut it stays so, since it has lost bytes."""

    def __init__(self, writers):
        self.writers = writers
        self.cut = None

    def sever(self, cut):
        self.cut = cut
        if cut is Cut.CLOSED:
            for writer in self.writers:
                writer.transport.abort()

    async def carry(self, reader, writer, survives=None):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if self.cut in (None, survives):
                    writer.write(data)
        if self.cut is None:
            writer.close()


class Line:
    url: str

    def __init__(self, server_port):
        self._server_port = server_port
        self._wires = []
        self._cut = None

    def cut(self, how):
        self._cut = how
        for wire in self._wires:
            wire.sever(how)

    def mend(self):
        """New connections get through again."""
        self._cut = None

    async def connect(self, from_phone, to_phone):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
        wire = _Wire((to_phone, to_server))
        self._wires.append(wire)
        wire.sever(self._cut)
        await asyncio.gather(wire.carry(from_phone, to_server, Cut.DEAF), wire.carry(from_server, to_phone))


@asynccontextmanager
async def line_to(server_port):
    line = Line(server_port)
    async with await asyncio.start_server(line.connect, "127.0.0.1", 0) as proxy:
        line.url = f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}/"
        try:
            yield line
        finally:
            line.cut(Cut.CLOSED)
