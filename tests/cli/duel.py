"""Two people who play Makao on a running `stolik`, knowing only what their pages are told."""

from contextlib import AsyncExitStack, asynccontextmanager
from random import Random

from tests.webapp.client import connect

UNHURRIED = {"commands_per_second": 100_000}
"""The setting that lets them play as fast as they can."""


class Duel:
    def __init__(self, table, pages):
        self.table = table
        self.pages = pages
        self.moves = 0
        self._random = Random(0)

    @property
    def is_over(self):
        return not any(page.offers for page in self.pages)

    async def deal(self):
        await self._do(self.pages[1].ask("Join"))
        await self._do(self.pages[0].ask("Start"))

    async def move(self):
        choices = [(page, offer) for page in self.pages for offer in page.offers]
        likings = [100 if offer.verb == "play" else 1 for _, offer in choices]
        ((page, offer),) = self._random.choices(choices, likings)
        await self._do(page.move(offer.any_move(self._random)))
        self.moves += 1

    async def play_out(self):
        while not self.is_over:
            await self.move()

    async def _do(self, asking):
        answer = await asking
        assert "refusal" not in answer, answer
        for page in self.pages:
            await page.catch_up()


def guests():
    return [f"{number}:{str(number) * 32}" for number in (1, 2)]


def users_of(telegram):
    return [telegram.user(name).init_data() for name in ("Ann", "Bob")]


@asynccontextmanager
async def duel_at(url, credentials, table=None, **options):
    """At a new table, which is then dealt, or at one where they sit already."""
    async with AsyncExitStack() as stack:

        async def page_of(person, target):
            page = await stack.enter_async_context(connect(url, target, **options))
            await page.say_hello(person)
            return page

        target = table
        if table is None:
            home = await page_of(credentials[0], "home")
            target = (await home.ask("OpenTable", game="makao", with_computers=False))["go"]
            await home.socket.close()
        duel = Duel(target, [await page_of(person, target) for person in credentials])
        if table is None:
            await duel.deal()
        yield duel
