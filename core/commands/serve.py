"""`stolik serve`: wire the parts together, and run them until told to stop."""

import asyncio
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from secrets import SystemRandom
from typing import TYPE_CHECKING, Any

from aiohttp import web

from core.clock import Clock
from core.logs import start_logging
from core.settings import CannotStart, Settings, load_settings
from core.storage.database import Database, open_database
from core.tables.service import Tables
from core.tables.sweeper import Sweeper
from core.tables.upkeep import Upkeep
from tgbot.pages_only import SilentBot, look_up_bot
from webapp.app import build_app
from webapp.doors import Door, PracticeDoor, TelegramDoor
from webapp.limits import Limits

if TYPE_CHECKING:
    from tgbot.bot import StolikBot

Job = Callable[[], Coroutine[Any, Any, object]]
SECONDS_FOR_REQUESTS = 1
SECONDS_TO_EXIT = 4.5


def serve_until_stopped() -> int:
    """Returns the exit status."""
    start_logging()
    try:
        settings = load_settings()
        with _listen(settings) as listener, asyncio.Runner(loop_factory=_new_loop) as runner:
            runner.run(_serve(settings, listener))
    except CannotStart as error:
        print(f"stolik: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        pass
    return 0


async def _serve(settings: Settings, listener: socket.socket) -> None:
    port = listener.getsockname()[1]
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings.database()))
        tables = Tables(database, Clock(), SystemRandom())
        upkeep = Upkeep(tables, database)
        jobs: list[Job] = [Sweeper(tables, database).run, upkeep.run]

        door: Door
        if settings.token:
            bot = await _connect(settings, tables, database, stack, jobs)
            door = TelegramDoor(settings.token, tables.clock, bot.link_to)
            app = build_app(tables, door, Limits(settings.commands_per_second), settings.compress)
            app.add_routes(bot.routes)
            greeting = f"Stolik is running as https://t.me/{bot.username}, and listens on port {port}."
        else:
            door = PracticeDoor(settings.host, port)
            app = build_app(tables, door, Limits(settings.commands_per_second), settings.compress)
            greeting = f"Stolik is in practice mode, as STOLIK_BOT_TOKEN is not set. Open {door.address}"

        await upkeep.join()
        stack.push_async_callback(upkeep.leave)
        # Access logs would hold tables' ids, which are enough to watch a table.
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=SECONDS_FOR_REQUESTS)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener).start()
        signalled = _catch_signals()
        print(greeting, flush=True)
        try:
            await _until_one_ends([*jobs, signalled.wait])
        finally:
            tables.is_closing = True


async def _connect(
    settings: Settings, tables: Tables, database: Database, stack: AsyncExitStack, jobs: list[Job]
) -> "StolikBot | SilentBot":
    if settings.pages_only:
        return await look_up_bot(settings, database)
    # Importing aiogram takes seconds and much memory, so only a process that may talk to Telegram does.
    from tgbot.bot import connect_bot

    bot = await stack.enter_async_context(connect_bot(settings, tables, database))
    jobs.append(bot.run)
    return bot


def _listen(settings: Settings) -> socket.socket:
    """Bind before anything else, so that a second copy stops before it touches the database."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (")[0]
        raise CannotStart(
            f"cannot listen on {settings.host}:{settings.port}: {cause}. Change STOLIK_PORT or STOLIK_HOST."
        ) from None


async def _until_one_ends(jobs: list[Job]) -> None:
    tasks = [asyncio.create_task(job()) for job in jobs]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in ended:
        task.result()


def _catch_signals() -> asyncio.Event:
    received = asyncio.Event()

    def stop() -> None:
        received.set()
        last_resort = threading.Timer(SECONDS_TO_EXIT, _give_up)
        last_resort.daemon = True
        last_resort.start()

    # Windows has no such handlers. Ctrl+C cancels the main task there, to the same effect.
    with suppress(NotImplementedError):
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop)
    return received


def _give_up() -> None:
    """Nothing is lost by it, since nobody has been shown what is not committed."""
    print(
        f"stolik: still busy after {SECONDS_TO_EXIT} s, so it stops without waiting",
        file=sys.stderr,
        flush=True,
    )
    os._exit(1)


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()
