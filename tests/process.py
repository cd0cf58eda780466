"""The real `stolik` command, run as a process of its own on loopback."""

import asyncio
import os
import signal
import socket
import sys
from pathlib import Path

PUBLIC_URL = "https://cards.example"
TIMEOUT = 120


def free_port():
    """It is left in TIME_WAIT, so for a minute the system gives it only to a server that asks for it."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = listener.getsockname()
        with socket.create_connection(address):
            listener.accept()[0].close()
    return address[1]


class Stolik:
    """It keeps its port and its data from one start to the next. Settings go without their prefix."""

    def __init__(self, folder, telegram=None, **settings):
        self.folder = Path(folder)
        self.port = settings.pop("port", None) or free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        if telegram:
            bot = {"bot_token": telegram.token, "bot_api_url": telegram.url, "public_url": PUBLIC_URL}
            settings = bot | settings
        self.settings = {"port": self.port, **settings}
        self.program = Path(sys.executable).with_name("stolik")
        self.process = None
        self._log = self.folder / f"stolik-{self.port}.log"

    @property
    def log(self):
        """All that it has written to standard error."""
        return self._log.read_text()

    @property
    def complaints(self):
        """The log's lines that tell of more than ordinary business, of which a busy disk is part."""
        ordinary = (" INFO ", "The database is slow", "The database is quick again")
        return [line for line in self.log.splitlines() if not any(words in line for words in ordinary)]

    async def spawn(self, *arguments):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("STOLIK_")}
        given = {f"STOLIK_{name.upper()}": str(value) for name, value in self.settings.items()}
        with self._log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                self.program,
                *arguments,
                env=inherited | {"XDG_DATA_HOME": str(self.folder)} | given,
                cwd=self.folder,
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
            )
        return self.process

    async def start(self, *arguments):
        """Wait until it serves, and give the first line that it prints."""
        process = await self.spawn(*arguments)
        greeting = await asyncio.wait_for(process.stdout.readline(), TIMEOUT)
        assert greeting, f"stolik did not start: {self.log}"
        return greeting.decode()

    async def stop(self, how=signal.SIGTERM):
        """Gives the exit status."""
        if self.process.returncode is None:
            self.process.send_signal(how)
        await asyncio.wait_for(self.process.communicate(), TIMEOUT)
        return self.process.returncode

    async def kill(self):
        await self.stop(signal.SIGKILL)

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        if self.process:
            await self.kill()
