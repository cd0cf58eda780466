"""The processor time of Home, /stats and /top, with few games behind them and with many.

The real screens and handlers run in this process on SQLite, and render their whole text.
"""

import shutil
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from random import Random
from types import SimpleNamespace

from core.clock import Clock
from core.games import GAMES
from core.i18n import texts_in
from core.storage.database import Database, open_database
from core.storage.queries import results
from core.storage.queries.results import ResultRow
from core.tables.people.identity import telegram_user
from core.tables.service import Tables
from core.tables.table import Chat
from tgbot.handlers import standings
from tgbot.links import Links
from tgbot.messages.builder import MessageBuilder
from tgbot.middleware import ChatContext
from webapp.render.viewer import Viewer
from webapp.screens.home import HomeScreen
from webapp.screens.stats import StatsScreen

FEW, MANY = 100, 10_000
LOOKS = 12
"""How many times a round asks, each time after one more game."""
GROUP, PRIVATE = Chat(-1001), Chat(1)
ASKER, *FRIENDS = (telegram_user(number, f"Player {number}") for number in range(1, 9))


async def _home(tables: Tables) -> object:
    return await HomeScreen(tables, ASKER.id).render(Viewer("en"), afresh=True)


async def _page(tables: Tables) -> object:
    site, page = SimpleNamespace(tables=tables, build=""), SimpleNamespace(person=ASKER, target="stats-kabu")
    return await StatsScreen(site, page).render(Viewer("en"), afresh=True)


async def _command(handler: Callable[..., Awaitable[object]], chat: Chat, tables: Tables) -> object:
    texts = texts_in("en")
    builder = MessageBuilder(texts, Links("bot", "https://example.org", None, True), chat is PRIVATE)
    return await handler(None, ChatContext(ASKER, False, chat, 1, builder, texts, None, None), tables)


VIEWS = {
    "home": _home,
    "stats_page": _page,
    "stats_private": partial(_command, standings.stats, PRIVATE),
    "stats_group": partial(_command, standings.stats, GROUP),
    "top": partial(_command, standings.top, GROUP),
}


async def prepare(file: Path, games: int) -> float:
    """Make a database with so many games, and have them counted. Gives the seconds that the count took."""
    async with open_database(f"sqlite:///{file}") as database:
        random, now = Random(games), time.time()
        for ago in range(games, 0, -500):
            await _add_games(
                database, random, [now - 600 * each for each in range(ago, max(ago - 500, 0), -1)]
            )
        tables, began = Tables(database, Clock(), random), time.process_time()
        await tables.stats.of_person(ASKER.id)
        return time.process_time() - began


async def milliseconds(prepared: Path, view: str) -> float:
    """The mean processor time of a view, on all threads, just after a game has ended."""
    file = shutil.copy(prepared, prepared.with_suffix(".copy"))
    async with open_database(f"sqlite:///{file}") as database:
        random, spent = Random(0), []
        tables = Tables(database, Clock(), random)
        # The first few compile the templates and the statements.
        for _ in range(3 + LOOKS):
            await _add_games(database, random, [time.time()])
            began = time.process_time()
            await VIEWS[view](tables)
            spent.append(time.process_time() - began)
    return 1000 * sum(spent[-LOOKS:]) / LOOKS


async def _add_games(database: Database, random: Random, moments: list[float]) -> None:
    """Games for four, in all of which the asker sits. One in five has no group."""

    def add(connection):
        for moment in moments:
            table, game = random.randbytes(12).hex(), random.choice(list(GAMES))
            chat_id = GROUP.id if random.random() < 0.8 else None
            seats = zip([ASKER, *random.sample(FRIENDS, 3)], random.sample(range(1, 5), 4), strict=True)
            places = [
                ResultRow(table, seat, game, chat_id, table, moment, who.id, who.name, place, 20, 0)
                for seat, (who, place) in enumerate(seats)
            ]
            results.add(connection, places)

    await database.write(add)
