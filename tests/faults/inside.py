"""What runs in a server's own process: the `stolik` command, with the tampering that a trial asks for."""

import os
import sys
import time
from typing import Any, NamedTuple

from sqlalchemy import Engine, event

from core.__main__ import main
from core.clock import SteadyClock
from core.storage.database import Database
from core.storage.writer import TableChange
from core.tables.commands.play import Move
from core.tables.runtime.heartbeat import LONGEST_GAP, Heartbeat

JINX = "Jinx"
"""The game raises an exception at any move by somebody of this name."""


class Machine(NamedTuple):
    """What a trial can set from outside while the process runs. Each is a shared number of seconds."""

    clock_error: Any
    flush_time: Any


def serve(folder, settings, log, machine, sabotage):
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
    _run_on(machine)
    for name in sabotage:
        SABOTAGE[name]()
    sys.argv = ["stolik"]
    main()


def _run_on(machine):
    """Only the time of day is wrong, as when a real clock is set. A commit holds its locks while it waits."""
    true_time = time.time
    time.time = lambda: true_time() + machine.clock_error.value
    event.listen(Engine, "commit", lambda connection: time.sleep(machine.flush_time.value))


def _jinx():
    play = Move.play

    def jinxed(command, table, move, context):
        if context.actor.person.name == JINX:
            raise KeyError(table.state)
        return play(command, table, move, context)

    Move.play = jinxed


def _note_calls(file):
    """Telegram cannot tell which process calls it, so each says so here."""
    from aiogram import Bot

    call, true_time = Bot.__call__, time.time

    async def noted(bot, method, **options):
        if method.__api_method__ != "getMe":
            with file.open("a") as calls:
                print(os.getpid(), true_time(), file=calls)
        return await call(bot, method, **options)

    Bot.__call__ = noted


def _lose(is_doomed):
    """Such a change to a game is confirmed but, the first time, not stored."""
    write = Database.write

    async def forgetful(database, job, *arguments, **options):
        change = arguments[0] if arguments and isinstance(arguments[0], TableChange) else None
        if change and change.entry and is_doomed(change) and change.outcome not in lost:
            lost.add(change.outcome)
            return True
        return await write(database, job, *arguments, **options)

    lost = set()
    Database.write = forgetful


def _lose_moves():
    """Never the last one, or the game would not be stored as over, and its moves would go unchecked."""
    _lose(lambda change: change.entry.number % 7 == 0 and not change.results)


def _lose_endings():
    _lose(lambda change: change.results)


def _charge_downtime():
    Heartbeat.credit = lambda heartbeat, table: table


def _trust_the_clock():
    SteadyClock.now = lambda clock: clock.system.now()


def _call_slowness_an_outage():
    Heartbeat._longest_gap = LONGEST_GAP


SABOTAGE = {
    "lose-moves": _lose_moves,
    "lose-endings": _lose_endings,
    "charge-downtime": _charge_downtime,
    "trust-the-clock": _trust_the_clock,
    "call-slowness-an-outage": _call_slowness_an_outage,
}
