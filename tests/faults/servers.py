"""A `stolik` process that is killed and started again many times.

Each start is forked from a process that has only done the imports, which saves seconds every time.
"""

import multiprocessing
import os
import signal
from itertools import count

from tests.faults.inside import Machine, serve
from tests.postgres import eventually
from tests.process import PUBLIC_URL, TIMEOUT, free_port

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        "pytest",
        "tests.faults.inside",
        "core.cli.serve",
        "sqlalchemy.dialects.postgresql.psycopg",
        "psycopg",
        "tgbot.bot",
    ]
)


class Server:
    def __init__(self, folder, telegram, database_url, sabotage=(), **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.is_serving = False
        self.machine = Machine(_FORKS.RawValue("d"), _FORKS.RawValue("d"))
        self._folder, self._sabotage = folder, sabotage
        self._settings = {
            "port": self.port,
            "database_url": database_url,
            "bot_token": telegram.token,
            "bot_api_url": telegram.url,
            "public_url": PUBLIC_URL,
            "commands_per_second": 100_000,
            **settings,
        }
        self._starts = count()
        self._process = None

    @property
    def pid(self):
        return self._process.pid

    def spawn(self):
        self._log = self._folder / f"{self.port}-{next(self._starts)}.log"
        self._log.touch()
        arguments = (self._folder, self._settings, self._log, self.machine, self._sabotage)
        self._process = _FORKS.Process(target=serve, args=arguments, daemon=True)
        self._process.start()

    async def start(self):
        self.spawn()
        await eventually(lambda: "Stolik is running" in self._log.read_text() or self.has_ended, TIMEOUT)
        assert not self.has_ended, f"stolik did not start: {self._log.read_text()}"
        self.is_serving = True

    @property
    def has_ended(self):
        return self._process is None or self._process.exitcode is not None

    def send(self, number):
        assert not self.has_ended, f"stolik ended by itself: {self._log.read_text()}"
        os.kill(self.pid, number)

    async def stop(self, how=signal.SIGKILL):
        """Gives the exit status."""
        self.is_serving = False
        self.send(how)
        await eventually(lambda: self.has_ended, TIMEOUT)
        return self._process.exitcode
