"""A server of the test's own, a table set out on it, and phones that look at the table."""

import asyncio
from contextlib import asynccontextmanager
from random import Random
from tempfile import TemporaryDirectory

from playwright.async_api import expect

from core.storage.database import open_database
from core.tables.people.settings import SWITCHES, read_settings
from core.tables.runtime.sweeper import Sweeper
from core.tables.service import Tables
from tests.browser.phone import Phone, tap
from tests.clock import HurriedClock
from tests.telegram import run_telegram
from tests.webapp.accounts import serve_with
from tests.webapp.site import User, serve

STRANGER = User(99, "Stranger")


@asynccontextmanager
async def scratch_site():
    """A site where no clock runs out and no computer moves, so that only the test changes a table."""
    with TemporaryDirectory() as folder:
        async with (
            open_database(f"sqlite:///{folder}/stolik.sqlite3") as database,
            run_telegram() as telegram,
            serve_with(telegram, Tables(database, HurriedClock(), Random(7)), database) as site,
        ):
            site.database = database
            yield site


@asynccontextmanager
async def running_site(database_url, clock):
    """A site whose deadlines are acted on, so that clocks run out and computers move."""
    async with open_database(database_url) as database:
        tables = Tables(database, clock, Random(1))
        sweeping = asyncio.create_task(Sweeper(tables, database).run())
        try:
            async with serve(tables) as site:
                yield site
        finally:
            sweeping.cancel()
            await asyncio.wait([sweeping])


async def give_settings(site, user, settings=None):
    """Turn on just these of the user's settings."""
    people, person = site.tables.people, user.actor.person.id
    kept = read_settings((await people.profile(person)).settings)
    await people.change_settings(person, dict.fromkeys((*SWITCHES, *kept), False) | (settings or {}))


async def open_as(browser, site, user, target, settings=None, version="8.0", **options):
    """A phone whose animations stand still until they are wound on, so that a test never races them."""
    phone = await Phone.new(browser, **options)
    await phone.freeze_animations()
    await give_settings(site, user, settings)
    await phone.open(f"{site.url}?open={target}", site.init_data(user), version=version)
    await phone.settle()
    return phone


class Room:
    def __init__(self, browser, site):
        self.browser = browser
        self.site = site
        self.phones = []
        self.table = None
        self.users = []

    async def sit(self, record, seat="A", users=None, **options):
        """Set out the table at the end of this record, and open it as that seat."""
        self.table, self.users = await self.site.set_out(record, users)
        return await self.open(self.user(seat), **options)

    async def open(self, user, target=None, **options):
        self.phones.append(await open_as(self.browser, self.site, user, target or self.table.id, **options))
        return self.phones[-1]

    def user(self, seat):
        return self.users["ABCDEFGH".index(seat)] if seat else STRANGER

    async def play(self, moves):
        """Make moves such as "B draw; B pass" from elsewhere."""
        for line in moves.split("; "):
            await self.site.move(self.table, self.user(line[0]), line[2:])

    async def stored(self):
        return await self.site.tables.get(self.table.id)


async def taps(phone, *steps):
    """Tap controls by their `#id`, and cards by their face or slot."""
    for step in steps:
        await tap(phone[step] if step.startswith("#") else phone.card(step))


async def is_lifted(locator, lifted=True):
    await expect(locator).to_have_attribute("aria-pressed", str(lifted).lower())


async def told(phone, text):
    """Wait for the latest line of the log to hold this text."""
    await expect(phone["#ticker"]).to_contain_text(text)


async def flying(phone):
    """The cards and words in the air at this moment of the animations: a face's class, or the text."""
    return await phone["#flying > *"].evaluate_all(
        """(all) => all.filter((copy) => getComputedStyle(copy).opacity > 0.5)
            .map((copy) => copy.firstElementChild?.className.replace("card ", "") ?? copy.textContent)"""
    )
