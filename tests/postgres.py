"""A real PostgreSQL server in a temporary folder, reached only through a Unix socket there."""

import asyncio
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg
import pytest

on_both_databases = pytest.mark.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)
"""Runs a test, or as `pytestmark` a module, with the `database_url` fixture on each database."""
on_postgres = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)

_USER = "stolik"
# PostgreSQL refuses to run as root.
_OWNER = "nobody" if os.geteuid() == 0 else None


class Postgres:
    """Unless it is durable it does not sync its files, which loses nothing while the machine stays up:
    whatever a crashed server had written is still with the operating system."""

    def __init__(self, programs, folder, durable):
        self._programs, self._folder, self._durable = programs, folder, durable
        self._url = f"postgresql://{_USER}@/postgres?host={folder}&port=5432"
        self._numbers = count()

    def new_database(self):
        """The URL of an empty database. It is a schema of its own, which is far quicker to make."""
        name = f"test_{next(self._numbers)}"
        with psycopg.connect(self._url, autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{self._url}&options=-csearch_path%3D{name}"

    def start(self):
        address = f"-c listen_addresses='' -c unix_socket_directories='{self._folder}' -c port=5432"
        options = f"{address} -c fsync={self._durable}"
        self.run("pg_ctl", "start", "--wait", f"--log={self._folder}/log", f"--options={options}")

    def crash(self):
        """With no checkpoint, so the next start has to replay the write-ahead log."""
        self.run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @property
    def is_running(self):
        return Path(self._folder, "data", "postmaster.pid").exists()

    def run(self, program, *arguments):
        command = [self._programs / program, f"--pgdata={self._folder}/data", *arguments]
        done = subprocess.run(command, user=_OWNER, cwd=self._folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr


@contextmanager
def run_postgres(durable=False):
    programs = _find_programs()
    if programs is None:
        pytest.skip("PostgreSQL's server is missing: install it, as with `apt install postgresql`")

    # Pytest's own temporary folders are closed to other users, and too deep for a socket's path.
    with tempfile.TemporaryDirectory(prefix="stolik-") as folder:
        if _OWNER:
            shutil.chown(folder, _OWNER)
        server = Postgres(programs, folder, durable)
        server.run(
            "initdb", f"--username={_USER}", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"
        )
        server.start()
        try:
            yield server
        finally:
            if server.is_running:
                server.crash()


def hang_up_on(url, application):
    """Cut the connections that go by this name. Gives how many there were."""
    cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = %s"
    with psycopg.connect(url, autocommit=True) as connection:
        return connection.execute(cut, [application]).rowcount


async def eventually(condition, seconds=60):
    """For what another connection or process brings about, and nothing announces."""
    async with asyncio.timeout(seconds):
        while not (value := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return value


def _find_programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = debian[-1] if debian else shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else None
