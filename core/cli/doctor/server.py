"""The server on this machine. If none is running, the doctor answers at its port for a moment."""

import secrets
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass

import aiohttp
import msgspec
from aiohttp import web

from core.cli.doctor.findings import Finding, failure, ok, warning
from core.cli.serve import health
from core.cli.serve.health import Play, Report, Storage, Telegram
from core.cli.serve.process import listen
from core.settings import CannotStart, Settings
from core.storage.inspection import Inspection
from core.tables.runtime.maintenance import DEAD_AFTER

SOCKET_PATH = "/ws/doctor"

_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}


@dataclass
class Server:
    """What answers at Stolik's port: a running Stolik, the doctor's placeholder, or neither."""

    origin: str
    """Where a proxy on this machine finds it."""
    processes: frozenset[str] = frozenset()
    """The running Stoliks of this database, here and elsewhere."""
    report: Report | None = None
    """The health of the one that is running here."""
    placeholder: str | None = None
    """What the doctor calls itself while it answers here."""

    def is_own(self, process: str) -> bool:
        return process == self.placeholder or process in self.processes

    def compare_with(self, database: Inspection | None) -> list[Finding]:
        """Take in the processes that the database knows of. One that cannot write is not among them."""
        if database is None:
            return []
        # A running server keeps the heartbeat fresh, in its own time, which need not be the system's.
        is_beating = self.report is not None and self.report.process in dict(database.beats)
        now = database.last_beat if is_beating and database.last_beat else time.time()
        processes = database.processes_since(now - DEAD_AFTER)
        self.processes |= processes
        if not self.report or self.report.process in processes or self.report.status == "failing":
            return []
        advice = "Run the doctor as the server is run: by the same user, with the same settings."
        return [warning("Database: the running Stolik seems to use another one.", advice)]


async def find_server(
    settings: Settings, session: aiohttp.ClientSession, stack: AsyncExitStack
) -> tuple[Finding, Server]:
    """Ask the Stolik at this machine's port how it is. With none, serve a placeholder there."""
    host = _LOOPBACK.get(settings.host, settings.host)
    origin = f"http://{f'[{host}]' if ':' in host else host}:{settings.port}"
    try:
        async with session.get(origin + health.PATH, allow_redirects=False) as response:
            report = msgspec.json.decode(await response.read(), type=Report)
    except (aiohttp.ClientConnectorError, aiohttp.InvalidURL):
        return await _serve_placeholder(settings, origin, stack)
    except (aiohttp.ClientError, TimeoutError, msgspec.DecodeError):
        advice = "Stop that program, or change STOLIK_PORT and point the proxy at the new port."
        return failure(f"Server: something other than Stolik has {origin}.", advice), Server(origin)
    return _judge(report, origin), Server(origin, frozenset([report.process]), report)


def _judge(report: Report, origin: str) -> Finding:
    subject = f"Server: Stolik is running at {origin}"
    match report.database:
        case Storage.UNAVAILABLE:
            advice = (
                "Its log gives the cause, such as a full disk. Play resumes by itself once that is mended."
            )
            return failure(f"{subject}, but cannot write to its database.", advice)
        case Storage.NOT_LISTENING:
            advice = "Connect it straight to PostgreSQL: LISTEN does not pass through a transaction pooler."
            return warning(f"{subject}, but does not hear of other processes' moves.", advice)
        case Storage.SLOW:
            advice = (
                "Every move waits for a commit. Look for a busy or failing disk, or a distant PostgreSQL."
            )
            return warning(f"{subject}, but its database is slow.", advice)
    if report.play is Play.STALLED:
        advice = "Its log names the table. If it lasts, restart Stolik: no game is lost by that."
        return warning(f"{subject}, but play has stalled.", advice)
    return ok(f"{subject}.")


async def _serve_placeholder(
    settings: Settings, origin: str, stack: AsyncExitStack
) -> tuple[Finding, Server]:
    try:
        if settings.metrics_port:
            stack.enter_context(listen(settings.host, settings.metrics_port, "STOLIK_METRICS_PORT"))
        listener = stack.enter_context(listen(settings.host, settings.port, "STOLIK_PORT"))
    except CannotStart as error:
        fact, _, advice = str(error).rpartition(". ")
        return failure(f"Server: {fact}.", advice), Server(origin)

    name = secrets.token_hex(6)
    report = msgspec.json.encode(Report("failing", Storage.UNAVAILABLE, Telegram.OFF, name))

    async def answer(request: web.Request) -> web.Response:
        # A balancer must not take the doctor for a server.
        return web.Response(body=report, status=503, content_type="application/json")

    app = web.Application()
    app.add_routes([web.get(health.PATH, answer), web.get(SOCKET_PATH, _deny)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    await web.SockSite(runner, listener).start()
    finding = ok(f"Server: Stolik is not running here, and {origin} is free for it.")
    return finding, Server(origin, placeholder=name)


async def _deny(request: web.Request) -> web.WebSocketResponse:
    """Turn a socket away, as the server does to a page that has not signed in."""
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    await socket.receive()
    await socket.send_json({"type": "denied"})
    await socket.close()
    return socket
