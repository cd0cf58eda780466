"""What a browser with an empty cache fetches, apart from Telegram's script.

`python -m tests.browser.first_load` lists it.
"""

import asyncio
import sys
from typing import NamedTuple

from tests.browser import chromium
from tests.browser.phone import Phone
from tests.browser.room import STRANGER, scratch_site


class Fetched(NamedTuple):
    path: str
    size: int
    """Of the body, as it was sent."""
    caching: str


async def first_load(browser, site):
    phone, responses = await Phone.new(browser), []
    phone.context.on("response", lambda response: responses.append(response))
    await phone.open(site.url, site.init_data(STRANGER))
    fetched = [
        Fetched(
            response.url.removeprefix(site.url),
            int(response.headers["content-length"]),
            response.headers["cache-control"],
        )
        for response in responses
        if response.url.startswith(site.url)
    ]
    await phone.context.close()
    return fetched


async def main():
    async with chromium.launch() as browser, scratch_site() as site:
        fetched = await first_load(browser, site)
    for file in fetched:
        print(f"{file.size:6} /{file.path}")
    print(f"{sum(file.size for file in fetched):6} bytes in all")


if __name__ == "__main__":
    sys.exit(chromium.what_is_missing() or asyncio.run(main()))
