"""Keep a small database of the present format: `python -m tests.storage.make_format`.

Run it whenever a migration or a snapshot format is added. The files of released formats are never changed.
"""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from alembic.script import ScriptDirectory

from core.games import GAMES
from core.paths import MIGRATIONS
from core.storage.database import open_database
from core.tables import stored
from core.tables.lobby import AddComputer, SetRule
from core.tables.play import Start
from tests.clock import FakeClock
from tests.telegram import UNLIMITED, run_telegram
from tests.tgbot.scene import Scene, table_id

FORMATS = Path(__file__).with_name("formats")
LINES_PLAYED = 12


def present_format():
    return FORMATS / f"schema-{ScriptDirectory(MIGRATIONS).get_current_head()}-snapshot-{stored.FORMAT}.sql"


async def play_an_evening(scene):
    """Through the real bot, so that what it stores is there too."""
    ann, bob = scene.telegram.user("Ann"), scene.telegram.user("Bożena", language_code="pl")
    group = scene.telegram.group(ann, bob)
    await scene.ask(bob, bob.private, "/start")

    finished = await scene.deal("makao", group, ann, bob)
    async for user in scene.turns(finished.id):
        await scene.move(finished.id, user)
    await scene.wait(60, step=5)
    for game in GAMES.values():
        table = table_id(await scene.lobby(game.name, group, ann, bob))
        await scene.act(table, ann, AddComputer())
        if "rounds" in game.house_rules.all:
            await scene.act(table, ann, SetRule("rounds", "1"))
        await scene.look(table, ann)
        await scene.act(table, ann, Start())
        while (await scene.tables.get(table)).lines < LINES_PLAYED:
            await (scene.move(table) if await scene.awaited(table) else scene.wait(1))
    await scene.lobby("makao", group, ann, bob)
    await scene.tables.uptime.beat()


async def main():
    clock = FakeClock()
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "stolik.sqlite3")
        async with (
            run_telegram(now=clock.now, limits=UNLIMITED) as telegram,
            open_database(f"sqlite:///{file}") as database,
        ):
            scene = Scene(telegram, database, clock)
            await scene.start()
            await play_an_evening(scene)
            await scene.stop()
        with closing(sqlite3.connect(file)) as connection:
            return "\n".join(connection.iterdump()) + "\n"


if __name__ == "__main__":
    present_format().write_text(asyncio.run(main()), encoding="utf-8")
    print(present_format())
