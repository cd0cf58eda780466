"""`stolik doctor`: look at everything that a game needs, and change nothing."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack

from rich.console import Console
from rich.text import Text

from core.cli.doctor import address, bot, environment
from core.cli.doctor.database import check_database
from core.cli.doctor.findings import Finding, Verdict, failure
from core.cli.doctor.server import find_server
from core.settings import CannotStart, load_settings
from core.storage.queries.telegram.bot import Ownership
from tgbot.api.plain import new_session

_COLOURS = {Verdict.OK: "green", Verdict.WARNING: "yellow", Verdict.FAILED: "bold red"}
_MARGIN = 9


def print_findings() -> int:
    """Print each check's finding, and return the exit status. Warnings leave it at 0."""
    console = Console(soft_wrap=True)

    async def tell() -> Counter[Verdict]:
        verdicts: Counter[Verdict] = Counter()
        async for verdict, fact, advice in examine():
            verdicts[verdict] += 1
            console.print(Text.assemble((verdict.ljust(_MARGIN), _COLOURS[verdict]), fact))
            if advice:
                console.print(Text(" " * _MARGIN + advice))
        return verdicts

    verdicts = asyncio.run(tell())
    console.print(Text(f"\nFailed: {verdicts[Verdict.FAILED]}. Warnings: {verdicts[Verdict.WARNING]}."))
    return 1 if verdicts[Verdict.FAILED] else 0


async def examine() -> AsyncIterator[Finding]:
    """Run the checks in order, and yield their findings."""
    for finding in environment.check_names():
        yield finding
    try:
        settings = load_settings()
    except CannotStart as error:
        yield failure(f"Settings: {error}.", "Mend it in the environment, or in .env in this folder.")
        return
    yield environment.describe_mode(settings)

    async with new_session() as session:
        async with AsyncExitStack() as placeholder:
            # First, since a server that is starting answers only once it has set its database up.
            finding, server = await find_server(settings, session, placeholder)
            yield finding
            finding, database = await asyncio.to_thread(check_database, settings)
            yield finding
            for finding in server.compare_with(database):
                yield finding
            if not settings.token:
                return
            async for finding in address.check(settings, session, server):
                yield finding
        async for finding in bot.check(
            settings, session, server, database.ownership if database else Ownership()
        ):
            yield finding
