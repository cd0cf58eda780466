"""A real PostgreSQL server in a temporary folder, reached only through a Unix socket there."""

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

_USER = "stolik"


class Postgres:
    def __init__(self, folder):
        self._url = f"postgresql://{_USER}@/postgres?host={folder}&port=5432"
        self._numbers = count()

    def new_database(self):
        """The URL of an empty database. It is a schema of its own, which is far quicker to make."""
        name = f"test_{next(self._numbers)}"
        with psycopg.connect(self._url, autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{self._url}&options=-csearch_path%3D{name}"


@contextmanager
def run_postgres():
    programs = _find_programs()
    if programs is None:
        pytest.skip("PostgreSQL's server is missing: install it, as with `apt install postgresql`")
    # PostgreSQL refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None

    # Pytest's own temporary folders are closed to other users, and too deep for a socket's path.
    with tempfile.TemporaryDirectory(prefix="stolik-") as folder:

        def run(program, *arguments):
            command = [programs / program, f"--pgdata={folder}/data", *arguments]
            done = subprocess.run(command, user=user, cwd=folder, capture_output=True, text=True)
            assert done.returncode == 0, done.stderr

        if user:
            shutil.chown(folder, user)
        run("initdb", f"--username={_USER}", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        options = f"-c listen_addresses='' -c unix_socket_directories='{folder}' -c port=5432 -c fsync=off"
        run("pg_ctl", "start", "--wait", f"--log={folder}/log", f"--options={options}")
        try:
            yield Postgres(folder)
        finally:
            run("pg_ctl", "stop", "--wait", "--mode=immediate")


def _find_programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = debian[-1] if debian else shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else None
