"""One run: the servers, their database, Telegram, and tables that play for as long as faults come."""

import asyncio
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from itertools import cycle, islice
from random import Random

from sqlalchemy import func, select, update

from core.games import GAMES
from core.storage import schema
from core.storage.connect import for_writing, open_engine
from core.storage.queries import tables as rows
from core.tables import snapshot
from core.tables.table import Stage
from tests.faults.inside import JINX
from tests.faults.players import DAMAGED, Party
from tests.faults.servers import Server
from tests.postgres import eventually
from tests.telegram import run_telegram

TIMEOUT = 300


class Trial:
    def __init__(self, folder, telegram, postgres, seed, sabotage):
        self.folder, self.telegram, self.postgres = folder, telegram, postgres
        self.random = Random(seed)
        self.thinking = 0.2
        self.tally = Counter()
        self.timings = defaultdict(list)
        self.problems = []
        self.seconds_down = 0
        """In which for certain nobody could play."""
        self.slow_spells = []
        """When the disk was slow, from and to, in stored time."""
        self.parties, self.damaged = [], []
        self._is_ending = False

        if postgres:
            self.database_url = postgres.new_database()
            kinds = [{}, {}, {"pages_only": True}]
        else:
            self.database_url = f"sqlite:///{folder / 'stolik.sqlite3'}"
            kinds = [{}]
        self.servers = [Server(folder, telegram, self.database_url, sabotage, **kind) for kind in kinds]

    async def run(self, faults, tables):
        """Let each fault strike in turn while this many tables play, and then finish their games."""
        await asyncio.gather(*(server.start() for server in self.servers))
        self.engine = open_engine(self.database_url)
        try:
            await self._set_up()
            async with asyncio.TaskGroup() as playing:
                for game in islice(cycle(GAMES.values()), tables):
                    playing.create_task(self._keep_playing(game))
                for fault in faults:
                    await self._some_play()
                    await fault(self)
                    self.tally[fault.__name__.replace("_", " ")] += 1
                self._is_ending, self.thinking = True, 0
            await self._wind_up()
        finally:
            self.engine.dispose()

    def read(self, query, *arguments):
        with self.engine.connect() as connection:
            return query(connection, *arguments)

    def table(self, party):
        return snapshot.read_table(self.read(rows.by_id, party.table_id))

    def stored_time(self):
        """The last heartbeat, which is in the servers' own time."""
        return self.read(lambda connection: connection.scalar(select(schema.heartbeat.c.at)))

    def stored_entries(self):
        return self.read(
            lambda connection: connection.scalar(select(func.count()).select_from(schema.journal))
        )

    def calls(self):
        """Which process called Telegram, and when."""
        file = self.folder / "calls"
        lines = file.read_text().split("\n")[:-1] if file.exists() else []
        return [(int(pid), float(at)) for pid, at in map(str.split, lines)]

    async def _set_up(self):
        """A table that only waits, to show what its clock is charged, and two that come to harm."""
        game = next(iter(GAMES.values()))
        self.idle, corrupt = Party(self, game), Party(self, game)
        jinxed = Party(self, game, [JINX, "Bob"])
        async with asyncio.timeout(TIMEOUT):
            await asyncio.gather(*(party.deal() for party in (self.idle, corrupt, jinxed)))
            self._idle_from = await self._visit(self.idle)
            self.idle_before = self.table(self.idle)
            await self._corrupt(corrupt)
            await self._jinx(jinxed)
        self.damaged = [corrupt, jinxed]

    async def _visit(self, party):
        """Have the table written. Gives a moment just before its last write, and returns just after that."""
        for player in party.players:
            await player.until(lambda page: page.seen)
        leaving = time.monotonic()
        await party.leave()
        await eventually(lambda: not any(player.watching for player in self.table(party).players), TIMEOUT)
        return leaving

    async def _corrupt(self, party):
        tables = schema.tables.c
        damage = {"snapshot": tables.snapshot + "}", "version": tables.version + 1}
        with for_writing(self.engine).begin() as connection:
            connection.execute(update(schema.tables).where(tables.id == party.table_id).values(damage))
        if await party.players[0].insist("PauseGame") != DAMAGED:
            self.problems.append("the players of a corrupt table were not told")
        await party.leave()

    async def _jinx(self, party):
        if await party.players[0].insist("Move", move="draw", seen=1) != DAMAGED:
            self.problems.append("the players of a table whose game fails were not told")
        await party.leave()

    async def _keep_playing(self, game):
        while not self._is_ending:
            party = Party(self, game)
            try:
                await self._while_moves_are_made(party)
            finally:
                await party.leave()
            self.parties.append(party)

    async def _while_moves_are_made(self, party):
        async def play():
            await party.deal()
            await party.play()

        playing, progress = asyncio.create_task(play()), None
        try:
            while not playing.done():
                before, progress = progress, sum(len(player.sightings) for player in party.players)
                assert progress != before, f"a table of {party.game.name} has stood still for {TIMEOUT} s"
                await asyncio.wait([playing], timeout=TIMEOUT)
            playing.result()
        finally:
            playing.cancel()

    async def _some_play(self):
        enough = self.tally["moves confirmed"] + self.random.randint(1, 30)
        await eventually(lambda: self.tally["moves confirmed"] >= enough, TIMEOUT)
        await asyncio.sleep(self.random.uniform(0, 0.2))

    async def _wind_up(self):
        await self._visit(self.idle)
        self.seconds_idle = time.monotonic() - self._idle_from
        # A game that is not stored as over has no result to wait for. The audit reports it.
        over = [party for party in self.parties if self.table(party).stage is Stage.OVER]
        try:
            await eventually(lambda: all(party.group.find("the result") for party in over), TIMEOUT)
        except TimeoutError:
            self.problems.append("a result did not reach its chat")


@asynccontextmanager
async def open_trial(folder, postgres=None, seed=0, sabotage=()):
    """With a PostgreSQL server it has three processes, and without one a single process on SQLite."""
    async with run_telegram() as telegram:
        trial = Trial(folder, telegram, postgres, seed, sabotage)
        try:
            yield trial
        finally:
            for server in trial.servers:
                if not server.has_ended:
                    await server.stop()
