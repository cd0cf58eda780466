"""Tables of hard computers, which play beside the people's tables that are being timed."""

import asyncio
import json
from itertools import cycle
from random import Random

from bench.builds import THIS_BUILD
from bench.crowd import Figures
from bench.run import SEATS, Run, Setup, set_up
from core.games import GAMES
from tests.webapp.client import Page, open_page

GAMES_SIMULATED = 20
DEALS_PER_SECOND = 50
_RACES = ("throw", "catch", "makao")


class ComputerTable:
    """Hard computers and one person, without whom a table would pause. The person answers at once."""

    def __init__(self, setup: Setup, game: str, number: int) -> None:
        self._url, self._game, self._random = setup.servers[0].url, game, Random(number)
        self._credentials = setup.telegram.user(f"Host {number}").init_data()
        self.computers_moves = 0

    async def play(self) -> None:
        while True:
            async with open_page(self._url, "home", self._credentials) as home:
                target = (await home.ask("OpenTable", game=self._game, with_computers=False))["go"]
            async with open_page(self._url, target, self._credentials) as page:
                for _ in range(SEATS - 1):
                    await _insist(page, "AddComputer", level="hard")
                await _insist(page, "Start")
                await self._play_game(page)

    async def _play_game(self, page: Page) -> None:
        while 'id="result"' not in page.zones.get("screen", ""):
            seen, own = page.seen, 0
            if offers := [offer for offer in page.offers if offer.verb not in _RACES]:
                # A computer may have been quicker, so a refusal is no fault.
                own = "refusal" not in await page.move(self._random.choice(offers).any_move(self._random))
            await page.until(lambda seen=seen: page.seen != seen)
            self.computers_moves += page.seen - seen - own


async def measure_beside_computers(run: Run, count: int) -> Figures:
    """Do the run on a server that also has so many tables of computers, at each of the games in turn."""
    async with set_up(run) as setup:
        crowd = setup.crowd
        tables = [ComputerTable(setup, game, number) for number, game in zip(range(count), cycle(GAMES))]
        for table in tables:
            crowd.start(table.play())
            await crowd.wait(1 / DEALS_PER_SECOND)
        await crowd.seat(setup.new_tables(run.tables))
        before = sum(table.computers_moves for table in tables)
        figures = await crowd.measure(run.seconds, run.warm_up)
        moves = sum(table.computers_moves for table in tables) - before
        return figures | {"computers_moves_per_s": round(moves / (run.seconds + run.warm_up))}


async def decision_p99_ms(game: str) -> float:
    """The CPU time of a hard computer's decision, by `stolik simulate`, at the seat that needs the most."""
    options = (f"--players={','.join(['hard'] * SEATS)}", f"--games={GAMES_SIMULATED}", "--json")
    process = await asyncio.create_subprocess_exec(
        THIS_BUILD.program, "simulate", game, *options, stdout=asyncio.subprocess.PIPE
    )
    return float(max(json.loads((await process.communicate())[0])["decision_ms"]))


async def _insist(page: Page, do: str, **fields: str) -> None:
    if refusal := (await page.ask(do, **fields)).get("refusal"):
        raise RuntimeError(f"the server refused: {refusal}")
