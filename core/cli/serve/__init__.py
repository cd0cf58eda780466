"""`stolik serve`: wire the parts together, and run them until told to stop."""

import logging
import socket
import sys
from contextlib import AsyncExitStack, ExitStack
from secrets import SystemRandom
from typing import TYPE_CHECKING

from aiohttp import web

from core.cli.ownership import claim_database, identity
from core.cli.serve import process
from core.cli.serve.health import Health
from core.clock import Clock
from core.logs import start_logging
from core.settings import CannotStart, Settings, ignored_names, load_settings
from core.storage.database import Database, open_database
from core.tables.bot_backend import BotBackend, UpdateQueue
from core.tables.people.invitations import Invitations
from core.tables.people.members import Members
from core.tables.people.photos import Photos
from core.tables.runtime.maintenance import Maintenance
from core.tables.runtime.sweeper import Sweeper
from core.tables.service import Tables
from tgbot.api.plain import new_session
from tgbot.lookups import TelegramLookups
from webapp.app import build_app
from webapp.auth.providers import Authenticator, PracticeAuthenticator, TelegramAuthenticator
from webapp.site import Accounts
from webapp.socket.limits import Limits

if TYPE_CHECKING:
    from tgbot.bot import StolikBot
    from tgbot.links import Links
    from tgbot.pages_only import PagesOnlyBot

SECONDS_FOR_REQUESTS = 1
# After a restart, every open page comes back at once.
WAITING_CONNECTIONS = 4096

log = logging.getLogger(__name__)


def serve_until_stopped() -> int:
    """Serve until a signal comes or a job fails, and return the exit status."""
    start_logging()
    process.allow_many_sockets()
    try:
        settings = load_settings()
        for fact, advice in ignored_names():
            log.warning("%s %s", fact, advice)
        # Ports come first, so that a second copy stops before it touches the database.
        with ExitStack() as ports:
            pages = ports.enter_context(process.listen(settings.host, settings.port, "STOLIK_PORT"))
            metrics = None
            if port := settings.metrics_port:
                metrics = ports.enter_context(process.listen(settings.host, port, "STOLIK_METRICS_PORT"))
            process.run(_serve(settings, pages, metrics))
    except CannotStart as error:
        print(f"stolik: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        pass
    return 0


async def _serve(settings: Settings, pages: socket.socket, metrics: socket.socket | None) -> None:
    port = pages.getsockname()[1]
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings.database()))
        tables = Tables(database, Clock(), SystemRandom())
        sweeper, maintenance = Sweeper(tables, database), Maintenance(tables, database)
        jobs: list[process.Job] = [sweeper.run, maintenance.run]

        authenticator: Authenticator
        active_bot, routes, accounts = None, [], None
        if settings.token:
            bot, active_bot = await _connect(settings, tables, database, stack)
            await claim_database(settings, database, identity(settings, bot.links.username))
            authenticator, routes = (
                TelegramAuthenticator(settings.token, tables.clock.system, bot.links.to),
                list(bot.routes),
            )
            accounts = await _accounts(settings, tables, database, stack)
            greeting = _greeting(bot.links, port)
        else:
            await claim_database(settings, database, None)
            authenticator = PracticeAuthenticator(settings.host, port)
            greeting = (
                f"Stolik is in practice mode, as STOLIK_BOT_TOKEN is not set. Open {authenticator.address}"
            )
        if active_bot:
            jobs.append(active_bot.run)

        app = build_app(
            tables, authenticator, Limits(settings.commands_per_second), settings.compress, accounts=accounts
        )
        health = Health(tables.heartbeat.process, database, sweeper, active_bot, authenticator.is_telegram)
        app.add_routes([*routes, health.route])
        if metrics:
            from core.cli.serve.metrics import Metrics

            await _serve_on(metrics, Metrics(tables, database, app, active_bot).app, stack)

        await maintenance.join()
        stack.push_async_callback(maintenance.leave)
        await _serve_on(pages, app, stack)
        process.collect_garbage_seldom()
        signalled = process.catch_signals()
        print(greeting, flush=True)
        try:
            await process.until_one_ends([*jobs, signalled.wait])
        finally:
            tables.is_closing = True


async def _connect(
    settings: Settings, tables: Tables, database: Database, stack: AsyncExitStack
) -> "tuple[StolikBot | PagesOnlyBot, StolikBot | None]":
    """Look the bot up in Telegram. Returns it, and it again if this process may speak for it."""
    if settings.pages_only:
        from tgbot.pages_only import look_up_bot

        return await look_up_bot(settings, UpdateQueue(database)), None
    if sys.stderr.isatty():
        print("Connecting to Telegram, which takes a few seconds…", file=sys.stderr)
    # Importing aiogram takes seconds and much memory, so only a process that may talk to Telegram does.
    from tgbot.bot import connect_bot

    bot = await stack.enter_async_context(connect_bot(settings, BotBackend(tables, database)))
    return bot, bot


async def _accounts(
    settings: Settings, tables: Tables, database: Database, stack: AsyncExitStack
) -> Accounts:
    lookups = TelegramLookups(await stack.enter_async_context(new_session()), settings)
    return Accounts(
        Members(database, lookups), Photos(tables, database, lookups), Invitations(tables, lookups)
    )


async def _serve_on(listener: socket.socket, app: web.Application, stack: AsyncExitStack) -> None:
    # Access logs would hold tables' ids, which are enough to watch a table.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=SECONDS_FOR_REQUESTS)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    await web.SockSite(runner, listener, backlog=WAITING_CONNECTIONS).start()


def _greeting(links: "Links", port: int) -> str:
    return (
        f"Stolik is running as https://t.me/{links.username}, and listens on port {port}.\n"
        f"Add it to a group: {links.add_to_group}\n"
        f"If tables do not open at {links.public_url}, run `{sys.argv[0]} doctor`."
    )
