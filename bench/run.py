"""One run: start Stolik with a token, seat the tables, let them play, and read the figures."""

import resource
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from random import Random
from tempfile import TemporaryDirectory

import aiohttp

from bench.builds import THIS_BUILD, Build
from bench.crowd import Crowd, Figures
from bench.players import Table
from tests.process import Stolik
from tests.telegram import Telegram, run_telegram, sign_init_data

SEATS = 4


@dataclass(frozen=True)
class Run:
    """The settings of one run."""

    tables: int = 50
    seconds: float = 10
    warm_up: float = 3
    think: float = 0
    game: str = "makao"
    compress: bool = False
    database_url: str | None = None
    processes: int = 1
    build: Build = THIS_BUILD


@dataclass(frozen=True)
class Setup:
    """What a run has started: the stand-in for Telegram, the servers, and a crowd with no table yet."""

    run: Run
    telegram: Telegram
    servers: list[Stolik]
    crowd: Crowd

    def new_tables(self, count: int) -> list[Table]:
        """Tables with no group, whose players are not those of the crowd's."""
        first, table = len(self.crowd.tables), self.run.build.players.Table
        return [
            table(self.crowd.load, self._url_of(number), self._sign_in(number), Random(number))
            for number in range(first, first + count)
        ]

    def _url_of(self, table: int) -> str:
        return self.servers[table % len(self.servers)].url

    def _sign_in(self, table: int) -> list[str]:
        numbers = range(table * SEATS + 1, (table + 1) * SEATS + 1)
        users = ({"id": each, "first_name": f"Player {each}", "language_code": "en"} for each in numbers)
        return [sign_init_data(user, token=self.telegram.token, auth_date=time.time()) for user in users]


async def measure(run: Run) -> Figures:
    """Do the run with tables that have no group."""
    async with set_up(run) as setup:
        await setup.crowd.seat(setup.new_tables(run.tables))
        return await setup.crowd.measure(run.seconds, run.warm_up)


@asynccontextmanager
async def set_up(run: Run) -> AsyncIterator[Setup]:
    """Start what the run needs. Leaving the block fails if a server has logged an error."""
    _allow_many_sockets()
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="stolik-bench-"))
        telegram = await stack.enter_async_context(run_telegram(has_main_web_app=True))
        settings: dict[str, object] = {"commands_per_second": 100_000, "compress": run.compress}
        if run.database_url:
            settings["database_url"] = run.database_url
        servers = [Stolik(folder, telegram, **settings) for _ in range(run.processes)]
        for server in servers:
            server.program = run.build.program
            await (await stack.enter_async_context(server)).start()
        session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        await stack.enter_async_context(session)
        load = run.build.players.Load(session, run.game, run.think, run.compress)
        async with Crowd(load, [server.process.pid for server in servers]) as crowd:
            yield Setup(run, telegram, servers, crowd)
        if complaints := "".join(server.log for server in servers if " ERROR " in server.log):
            raise RuntimeError(f"the server logged errors:\n{complaints[-3000:]}")


def _allow_many_sockets() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
