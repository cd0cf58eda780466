"""`stolik copy-to-postgres`: take a stopped Stolik's games from SQLite to PostgreSQL."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL

from core.settings import CannotStart, load_settings
from core.storage.connect import InUse, read_url, shown, sole_use
from core.storage.inspection import Schema, inspect_database, sqlite_file
from core.storage.postgres.copying import CannotCopy, Copied, copy_database


def copy_to_postgres(address: str, source: Path | None) -> int:
    """Copy this file, or else Stolik's own, to the database at the address, and return the exit status."""
    try:
        target = _read_target(address)
        file = Path(os.path.realpath(source)) if source else _own_file()
        copied = _copy(file, target)
    except CannotStart as error:
        print(f"stolik: {error}", file=sys.stderr)
        return 1
    print(
        f"Copied and checked {copied.rows:,} rows in {copied.tables} tables, from {file} to {shown(target)}."
    )
    if copied.left_out:
        print(f"Left out, as they are not Stolik's: {', '.join(copied.left_out)}.")
    print("Set STOLIK_DATABASE_URL to the new database, and start Stolik.")
    return 0


def _read_target(address: str) -> URL:
    # What follows a password's own @ would be taken for the host, and be shown.
    if address.partition("?")[0].count("@") > 1:
        raise CannotStart("the address has more than one @: write one in a password as %40")
    with suppress(CannotStart):
        if (url := read_url(address)).get_backend_name() == "postgresql":
            return url
    raise CannotStart("give the new database's address as postgresql://USER@HOST/NAME")


def _own_file() -> Path:
    if file := sqlite_file(load_settings().database()):
        return file
    raise CannotStart("STOLIK_DATABASE_URL names PostgreSQL already: name the SQLite file with --from FILE")


def _copy(file: Path, target: URL) -> Copied:
    address = URL.create("sqlite", database=str(file)).render_as_string()
    _check_source(address)
    try:
        with sole_use(address):
            return copy_database(file, target)
    except InUse:
        raise CannotStart(f"Stolik is running on {file}: stop it, so that no move is left behind") from None
    except CannotCopy as error:
        raise CannotStart(f"nothing was copied to {shown(target)}: {error}") from None


def _check_source(address: str) -> None:
    found = inspect_database(address)
    if found.schema is Schema.NEWER:
        raise CannotStart(f"{found.name} was written by a newer Stolik: upgrade Stolik")
    if found.schema in (Schema.ABSENT, Schema.FOREIGN):
        raise CannotStart(
            f"there is no Stolik database that this user can open at {found.name}: "
            "run this as the server is run, or name the file with --from FILE"
        )
