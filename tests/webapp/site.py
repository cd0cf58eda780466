"""The Mini App served on loopback inside the test, with tables set out as a record describes them."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random

from aiohttp.test_utils import TestServer
from msgspec.structs import replace

from core.engine.records.heading import KEYWORDS
from core.engine.records.reading import read_record
from core.engine.records.record import MoveLine
from core.games import GAMES
from core.storage.database import Database, open_database
from core.tables.commands import lobby, play
from core.tables.commands.base import SYSTEM, Actor, Change, Command
from core.tables.people import identity
from core.tables.service import Tables
from core.tables.table import Pace
from tests.clock import FakeClock
from tests.telegram import Telegram, sign_init_data
from tests.webapp.client import TIMEOUT, open_page
from webapp.app import build_app
from webapp.auth.providers import Authenticator, TelegramAuthenticator
from webapp.socket.limits import Limits

TOKEN = "42:TEST"
NAMES = ("Ania", "Bartek", "Celina", "Dima", "Ewa", "Filip", "Gosia", "Hubert")


@dataclass(frozen=True)
class User:
    id: int
    name: str
    language: str = "en"
    allows_writing: bool = True

    @property
    def actor(self):
        return Actor(identity.telegram_user(self.id, self.name))

    def init_data(self, now, token=TOKEN, **fields):
        user = {"id": self.id, "first_name": self.name, "language_code": self.language}
        return sign_init_data(
            user, token=token, auth_date=now, allows_write_to_pm=self.allows_writing, **fields
        )


class StackTheDeck(Command, frozen=True):
    """Deal as a record does, and not by chance."""

    record: str

    def apply(self, table, context):
        record = read_record(self.record, GAMES)
        stacked = replace(table, house_rules=table.game.house_rules.differences(_rules_of(record)))
        dealt = play.Start().apply(replace(stacked, first=table.players[0].id), context)
        table = replace(dealt.table, state=record.state)
        waiting = record.game.waiting_on(record.state)
        wait = next(player.wait for player in table.players if player.wait)
        players = (
            replace(player, wait=wait if at in waiting else None) for at, player in enumerate(table.players)
        )
        heading = [line for line in self.record.splitlines() if line.partition(" ")[0] in ("game", *KEYWORDS)]
        entry = replace(dealt.entry, record="".join(f"{line}\n" for line in heading))
        return Change(replace(table, players=tuple(players)), entry)


def _rules_of(record):
    return {name: getattr(record.state.rules, name) for name in record.game.house_rules.all}


class Server(TestServer):
    """A test server that lets a handler finish when its client has gone, as Stolik's own does."""

    async def _make_runner(self, **options):
        return await super()._make_runner(**options | {"handler_cancellation": False})


@dataclass
class Site:
    tables: Tables
    server: TestServer
    auth: Authenticator
    telegram: Telegram | None = None
    """The stand-in that it asks about people, if it has one."""
    database: Database | None = None

    @property
    def url(self):
        return str(self.server.make_url("/"))

    @property
    def connections(self):
        return self.server.runner.server.connections

    async def until_connections(self, count):
        """Wait until the server has finished with all its connections but so many."""
        async with asyncio.timeout(TIMEOUT):
            while len(self.connections) > count:  # noqa: ASYNC110
                await asyncio.sleep(0.001)

    def init_data(self, user, **fields):
        return user.init_data(self.tables.clock.now(), **fields)

    def page(self, user, target="home", **hello):
        return open_page(self.url, target, self.init_data(user), **hello)

    async def lobby(self, game, users, **options):
        table = await self.tables.open(GAMES[game], users[0].actor.person, **options)
        for user in users[1:]:
            actor = Actor(user.actor.person, chat=table.chat.id if table.chat else None)
            table = await self.tables.act(table.id, actor, lobby.Join())
        return table

    async def set_out(self, text, users=None, pace=Pace.NORMAL, chat=None):
        """A running table at the end of this record, and its users in seat order."""
        record = read_record(text, GAMES)
        users = (users or friends(record.seats))[: record.seats]
        table = await self.lobby(record.game.name, users, pace=pace, chat=chat)
        table = await self.tables.act(table.id, users[0].actor, StackTheDeck(text))
        for line in record.lines:
            if isinstance(line, MoveLine):
                table = await self.move(table, users[line.seat], record.game.write_move(line.move))
            else:
                table = await self.time_out(table)
        return table, users

    async def against_computers(self, text, *users):
        """A running table at this record's position, where computers have the seats after these users'."""
        record = read_record(text, GAMES)
        table = await self.lobby(record.game.name, users, pace=Pace.NO_CLOCK)
        for _ in range(record.seats - len(users)):
            await self.tables.act(table.id, users[0].actor, lobby.AddComputer())
        return await self.tables.act(table.id, users[0].actor, StackTheDeck(text))

    async def move(self, table, user, move):
        seen = (await self.tables.get(table.id)).journal_length
        return await self.tables.act(table.id, user.actor, play.Move(move, seen))

    async def time_out(self, table):
        clock = self.tables.clock
        await clock.sleep((await self.tables.get(table.id)).timer_ends - clock.now())
        return await self.tables.act(table.id, SYSTEM, play.Tick())


def friends(count, language="en", names=NAMES):
    return [User(number, name, language) for number, name in enumerate(names[:count], start=1)]


@asynccontextmanager
async def serve_anew(file, clock):
    """A server with a database of its own. Two of them draw the same ids, and send no timed message."""
    async with (
        open_database(f"sqlite:///{file}") as database,
        serve(Tables(database, clock, Random(0)), clock=FakeClock()) as site,
    ):
        yield site


@asynccontextmanager
async def serve(tables, auth=None, compress=False, clock=None, build=build_app, accounts=None, **limits):
    """Serve the Mini App. Tests tap faster than people, so there is no rate limit unless they set one."""
    auth = auth or TelegramAuthenticator(
        TOKEN, tables.clock, lambda target: f"https://t.me/stolik_bot?startapp={target}"
    )
    limits = Limits(**{"commands_per_second": 100_000} | limits)
    async with Server(build(tables, auth, limits, compress, clock, accounts), host="127.0.0.1") as server:
        yield Site(tables, server, auth)
