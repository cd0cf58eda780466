"""What runs in a server's own process: the `stolik` command, with the tampering that a trial asks for."""

import os
import sys
import time

from core.__main__ import main
from core.storage.database import Database, TableChange
from core.tables.play import Move
from core.tables.uptime import Uptime

JINX = "Jinx"
"""The game raises an exception at any move by somebody of this name."""


def serve(folder, settings, log, sabotage):
    os.chdir(folder)
    for name in [name for name in os.environ if name.startswith("STOLIK_")]:
        del os.environ[name]
    os.environ.update({f"STOLIK_{name.upper()}": str(value) for name, value in settings.items()})
    with log.open("w") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    _jinx()
    if settings["database_url"].startswith("postgresql"):
        _note_calls(folder / "calls")
    for name in sabotage:
        SABOTAGE[name]()
    sys.argv = ["stolik"]
    main()


def _jinx():
    carry_out = Move.carry_out

    def jinxed(move, table, context):
        if context.actor.person.name == JINX:
            raise KeyError(table.state)
        return carry_out(move, table, context)

    Move.carry_out = jinxed


def _note_calls(file):
    """Telegram cannot tell which process calls it, so each says so here."""
    from aiogram import Bot

    call = Bot.__call__

    async def noted(bot, method, **options):
        if method.__api_method__ != "getMe":
            with file.open("a") as calls:
                print(os.getpid(), time.time(), file=calls)
        return await call(bot, method, **options)

    Bot.__call__ = noted


def _lose(is_doomed):
    """Such a change to a game is confirmed but, the first time, not stored."""
    write = Database.write

    async def forgetful(database, job, *arguments, **options):
        change = arguments[0] if arguments and isinstance(arguments[0], TableChange) else None
        if change and change.line and is_doomed(change) and change.outcome not in lost:
            lost.add(change.outcome)
            return True
        return await write(database, job, *arguments, **options)

    lost = set()
    Database.write = forgetful


def _lose_moves():
    """Never the last one, or the game would not be stored as over, and its moves would go unchecked."""
    _lose(lambda change: change.line.number % 7 == 0 and not change.results)


def _lose_endings():
    _lose(lambda change: change.results)


def _charge_downtime():
    Uptime.credit = lambda uptime, table: table


SABOTAGE = {"lose-moves": _lose_moves, "lose-endings": _lose_endings, "charge-downtime": _charge_downtime}
