"""`stolik backup`: copy a SQLite database as it stands at one moment, while a server goes on using it."""

import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from core.settings import CannotStart, load_settings
from core.storage.inspection import read_only, sqlite_file

_COMPANIONS = ("", "-wal", "-shm", "-journal", ".lock")


class CannotBackUp(Exception):
    """Why no backup was made, said in one line."""


def back_up_to(target: Path) -> int:
    """Copy the database to a new file, and return the exit status."""
    try:
        source = _find_source()
        _check_target(target, source)
        _copy(source, target)
    except (CannotStart, CannotBackUp) as error:
        cause = str(error)
    except OSError as error:
        cause = f"cannot back up to {target}: {error.strerror}"
    else:
        print(f"Copied {source} to {target} ({target.stat().st_size:,} bytes).")
        return 0
    print(f"stolik: {cause}", file=sys.stderr)
    return 1


def _find_source() -> Path:
    source = sqlite_file(load_settings().database())
    if source is None:
        raise CannotBackUp(
            "the database is PostgreSQL, so back it up with pg_dump: "
            'pg_dump --format=custom --file=FILE "$STOLIK_DATABASE_URL"'
        )
    if not source.is_file():
        raise CannotBackUp(
            f"there is no database at {source}: "
            "run this as the server is run, by the same user and with the same settings"
        )
    return source


def _check_target(target: Path, source: Path) -> None:
    if os.path.realpath(target) in (f"{source}{ending}" for ending in _COMPANIONS):
        raise CannotBackUp(f"{target} is part of the live database: name another file")
    if target.is_dir():
        raise CannotBackUp(f"{target} is a folder: name a file in it")
    if os.path.lexists(target):
        raise CannotBackUp(f"{target} exists already, and was left as it is: name another file")


def _copy(source: Path, target: Path) -> None:
    """Write the backup. It appears only when it is whole, so a failure leaves nothing that looks like one."""
    with TemporaryDirectory(prefix=".stolik-backup-", dir=target.parent) as folder:
        draft = Path(folder, "draft").resolve()
        # It holds names, and the hands of running games.
        draft.touch(mode=0o600)
        try:
            with closing(read_only(source)) as database:
                # Met by VACUUM, a damaged schema would be blamed on the draft.
                database.execute("SELECT count(*) FROM sqlite_master")
                # One read, which writers do not wait for. It skips free pages, where deleted rows linger.
                database.execute("VACUUM INTO ?", [str(draft)])
        except sqlite3.Error as error:
            raise CannotBackUp(f"cannot copy {source} to {target}: {error}") from None
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        target.touch(exist_ok=False)
        draft.replace(target)
