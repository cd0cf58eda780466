"""`stolik change-bot`: give the database to the bot whose token is set, with all of its games."""

import asyncio
import sys
import time
from secrets import SystemRandom

from core.cli.ownership import identity
from core.clock import Clock
from core.engine.errors import Refused
from core.settings import CannotStart, Settings, load_settings
from core.storage.database import StorageUnavailable, open_database
from core.storage.inspection import Schema, inspect_database, sqlite_file
from core.storage.queries.telegram import bot
from core.tables.bot_backend import BotBackend
from core.tables.runtime.heartbeat import LONGEST_GAP
from core.tables.runtime.maintenance import Maintenance
from core.tables.service import Tables
from tgbot.api.plain import Me, ask, new_session
from tgbot.change_bot import leave_old_bot


def change_bot() -> int:
    """Move the database to the new bot, and return the exit status."""
    try:
        print(asyncio.run(_change(load_settings())))
    except CannotStart as error:
        cause = str(error)
    except (StorageUnavailable, Refused) as error:
        cause = f"the database failed before the change was finished ({error}): run this again"
    else:
        return 0
    print(f"stolik: {cause}", file=sys.stderr)
    return 1


async def _change(settings: Settings) -> str:
    """Make the change, and return what to tell the host. If it is cut short, a second run finishes it."""
    if not settings.token:
        raise CannotStart("STOLIK_BOT_TOKEN is not set: set it to the new bot's token")
    await asyncio.to_thread(_check_database, settings.database())
    async with new_session() as session:
        me = await ask(session, settings, "getMe", Me)
    new = identity(settings, me.username)

    async with open_database(settings.database()) as database:
        old = await database.read(bot.load)
        if old and old.telegram_id == new.telegram_id:
            return f"The database belongs to @{new.username} already, and was left as it is."
        tables = Tables(database, Clock(), SystemRandom())
        maintenance = Maintenance(tables, database)
        await maintenance.join()
        await leave_old_bot(BotBackend(tables, database))
        await database.write(bot.replace, new)
        await maintenance.leave()
    return (
        f"The database now belongs to @{new.username}, with all of its games and standings. Start Stolik.\n"
        f"A group's tables show again once it has added the bot: {me.links(settings).add_to_group}"
    )


def _check_database(address: str) -> None:
    found = inspect_database(address)
    if found.write_advice:
        raise CannotStart(f"{found.name} cannot be written to. {found.write_advice}")
    if found.schema in (Schema.ABSENT, Schema.FOREIGN):
        raise CannotStart(
            f"there is no Stolik database at {found.name}: "
            "run this as the server is run, by the same user and with the same settings"
        )
    if sqlite_file(address):
        return  # Its lock tells whether it is in use.
    # Stolik's own time need not be the system's, so only a heartbeat that goes on shows that it is running.
    time.sleep(LONGEST_GAP)
    if inspect_database(address).last_beat != found.last_beat:
        raise CannotStart(f"Stolik is running on {found.name}: stop every process first")
