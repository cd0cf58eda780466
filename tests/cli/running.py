"""What a host does beside a running `stolik`: other commands, and questions over HTTP."""

import asyncio
import re
from urllib.parse import urljoin

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from tests.process import TIMEOUT, Stolik


async def run_beside(stolik, *arguments, **settings):
    """The exit status, the output and the errors of a command that has the server's settings."""
    async with Stolik(stolik.folder) as command:
        command.settings = stolik.settings | settings
        process = await command.spawn(*arguments)
        printed, _ = await asyncio.wait_for(process.communicate(), TIMEOUT)
    return process.returncode, printed.decode(), command.log


async def get(url, **options):
    async with aiohttp.ClientSession() as session, session.get(url, **options) as response:
        await response.read()
        return response


async def health_becomes(stolik, **expected):
    """Gives the HTTP status and the report."""
    async with asyncio.timeout(TIMEOUT):
        while True:
            response = await get(f"{stolik.url}healthz")
            report = await response.json()
            if expected.items() <= report.items():
                return response.status, report
            await asyncio.sleep(0.05)


async def metrics_when(port, condition=bool):
    async with asyncio.timeout(TIMEOUT):
        while True:
            text = await (await get(f"http://127.0.0.1:{port}/metrics")).text()
            samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
            figures = {" ".join((each.name, *each.labels.values())): each.value for each in samples}
            if condition(figures):
                return figures
            await asyncio.sleep(0.05)


async def load_front_page(url, **options):
    """The text of the page and of each file of Stolik's that it names, by the file's name."""
    page = await (await get(url, raise_for_status=True, **options)).text()
    files = {"": page}
    for path in re.findall(r'(?:src|href)="([^":]+)"', page):
        response = await get(urljoin(url, path), raise_for_status=True, **options)
        files[path.rpartition("/")[2]] = await response.text()
    return files
