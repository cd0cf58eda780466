"""What a host does beside a running `stolik`: other commands, and questions over HTTP."""

import asyncio

import aiohttp

from tests.process import PATIENCE, Stolik


async def run_beside(stolik, *arguments, **settings):
    """The exit status, the output and the errors of a command that has the server's settings."""
    async with Stolik(stolik.folder) as command:
        command.settings = stolik.settings | settings
        process = await command.spawn(*arguments)
        printed, _ = await asyncio.wait_for(process.communicate(), PATIENCE)
    return process.returncode, printed.decode(), command.log


async def get(url, **options):
    async with aiohttp.ClientSession() as session, session.get(url, **options) as response:
        await response.read()
        return response


async def health_becomes(stolik, **expected):
    """Gives the HTTP status and the report."""
    async with asyncio.timeout(PATIENCE):
        while True:
            response = await get(f"{stolik.url}healthz")
            report = await response.json()
            if expected.items() <= report.items():
                return response.status, report
            await asyncio.sleep(0.05)
