"""`stolik serve`: wire the parts together, and run them until told to stop."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from secrets import SystemRandom
from typing import Any

from aiohttp import web

from core.clock import Clock
from core.settings import CannotStart, Settings, load_settings
from core.storage.database import open_database
from core.tables.service import Tables
from core.tables.sweeper import Sweeper
from webapp.app import build_app
from webapp.doors import Door, PracticeDoor, TelegramDoor

Job = Callable[[], Coroutine[Any, Any, None]]
SECONDS_TO_FINISH = 3


def serve_until_stopped() -> int:
    """Returns the exit status."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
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
        sweeper = Sweeper(tables, database)
        jobs: list[Job] = [sweeper.run, _wait_for_signal]

        door: Door
        if settings.token:
            # Importing aiogram takes seconds and much memory, so practice mode goes without.
            from tgbot.bot import connect_bot

            bot = await stack.enter_async_context(connect_bot(settings, tables, database))
            door = TelegramDoor(settings.token, tables.clock, bot.link_to)
            app = build_app(tables, door)
            app.add_routes(bot.routes)
            jobs.append(bot.run)
            greeting = f"Stolik is running as https://t.me/{bot.username}, and listens on port {port}."
        else:
            door = PracticeDoor(settings.host, port)
            app = build_app(tables, door)
            greeting = f"Stolik is in practice mode, as STOLIK_BOT_TOKEN is not set. Open {door.address}"

        await sweeper.recover()
        # Access logs would hold tables' ids, which are enough to watch a table.
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=SECONDS_TO_FINISH)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener).start()
        print(greeting, flush=True)
        await _until_one_ends(jobs)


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


async def _wait_for_signal() -> None:
    received = asyncio.Event()
    # Windows has no such handlers. Ctrl+C raises KeyboardInterrupt there, as it does everywhere.
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, received.set)
    await received.wait()


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()
