"""Keep a database of the present format in which every field is set: `python -m tests.storage.make_format`.

Run it whenever a migration or a snapshot format is added. It writes the database as SQL, and beside it the
list of the format's fields. The files of released formats are never changed.
"""

import asyncio
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from core.storage.connect import revisions
from core.storage.database import open_database
from core.tables import snapshot
from tests.clock import FakeClock
from tests.storage.every_field import Story
from tests.storage.fields import all_fields, fields_set
from tests.telegram import UNLIMITED, run_telegram
from tests.tgbot.scene import Scene

FORMATS = Path(__file__).with_name("formats")


def written_fields():
    """Those that the present code can set. The others are in the databases of earlier formats."""
    return all_fields() - {"notes.silenced_until"}


def present_format():
    return FORMATS / f"schema-{revisions()[0]}-snapshot-{snapshot.FORMAT}-every-field.sql"


async def make_database(file):
    """Gives the fields that it leaves unset."""
    clock = FakeClock()
    async with (
        run_telegram(now=clock.now, limits=UNLIMITED) as telegram,
        open_database(f"sqlite:///{file}") as database,
    ):
        scene = Scene(telegram, database, clock)
        await scene.start()
        try:
            await Story(scene).play()
        finally:
            await scene.stop()
        return written_fields() - await database.read(fields_set)


def main():
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "stolik.sqlite3")
        if unset := asyncio.run(make_database(file)):
            sys.exit(f"Teach tests/storage/every_field.py to set {', '.join(sorted(unset))}")
        with closing(sqlite3.connect(file)) as connection:
            _write(present_format(), connection.iterdump())
    _write(present_format().with_suffix(".fields"), sorted(written_fields()))


def _write(file, lines):
    file.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    print(file)


if __name__ == "__main__":
    main()
