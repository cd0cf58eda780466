"""`stolik doctor`: look at everything that a game needs, and change nothing."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack

from rich.console import Console
from rich.text import Text

from core.commands.doctor import address, bot, machine
from core.commands.doctor.findings import Finding, Verdict, failure
from core.commands.doctor.server import find_server
from core.settings import CannotStart, load_settings
from tgbot.plain_api import new_session

_COLOURS = {Verdict.OK: "green", Verdict.WARNING: "yellow", Verdict.FAILED: "bold red"}
_MARGIN = 9


def print_findings() -> int:
    """Returns the exit status. Warnings leave it at 0."""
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
    for finding in machine.check_names():
        yield finding
    try:
        settings = load_settings()
    except CannotStart as error:
        yield failure(f"Settings: {error}.", "Mend it in the environment, or in .env in this folder.")
        return
    yield machine.describe_mode(settings)

    finding, processes = await asyncio.to_thread(machine.check_database, settings)
    yield finding

    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(new_session())
        server = await find_server(settings, session, processes, stack)
        for finding in server.findings:
            yield finding
        if settings.token:
            async for finding in address.check(settings, session, server):
                yield finding
    if settings.token:
        async with new_session() as session:
            async for finding in bot.check(settings, session, server):
                yield finding
