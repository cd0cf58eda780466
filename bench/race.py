"""`python -m bench.race`: how often the quicker hand wins Kabu's race, in real time over slow connections.

Each race has a table of its own, and each player a proxy on loopback that delays both directions. The deck is
stacked, so the server runs in this process, and the players' own work counts against it.
"""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from itertools import count
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic

from core.clock import Clock
from core.storage.database import open_database
from core.tables.service import Tables
from core.tasks import BackgroundTasks
from tests.webapp.client import Page, connect
from tests.webapp.positions import KABU
from tests.webapp.site import Site, User, serve

RACES = 100
SECONDS_BETWEEN_TABLES = 0.05
NEAR, FAR = 0.03, 0.23

_user_ids = count(1)


@dataclass(frozen=True)
class Racer:
    round_trip: float
    round_trip_at_first: float | None = None
    """The round trip of the first three seconds, if it is another."""
    pong_delay: float = 0


@dataclass(frozen=True)
class Case:
    quicker: Racer
    slower: Racer
    lead: float = 0.08
    jitter: float = 0
    """The most that is added by chance to each delay, each way."""
    seated_for: float = 3


CASES = {
    "quicker on 30 ms, slower on 230 ms": Case(Racer(NEAR), Racer(FAR)),
    "quicker on 230 ms, slower on 30 ms": Case(Racer(FAR), Racer(NEAR)),
    "quicker on 30 ms, up to 40 ms of jitter each way": Case(Racer(NEAR), Racer(FAR), jitter=0.04),
    "quicker on 230 ms, up to 40 ms of jitter each way": Case(Racer(FAR), Racer(NEAR), jitter=0.04),
    "quicker on 230 ms, at once after connecting": Case(Racer(FAR), Racer(NEAR), seated_for=0),
    "quicker went from 30 to 230 ms, 10 s before": Case(Racer(FAR, NEAR), Racer(NEAR), seated_for=13),
    "quicker went from 30 to 230 ms, 25 s before": Case(Racer(FAR, NEAR), Racer(NEAR), seated_for=28),
    "180 ms quicker than one who delays pongs by 1 s": Case(Racer(NEAR), Racer(NEAR, pong_delay=1), 0.18),
    "260 ms quicker than one who delays pongs by 1 s": Case(Racer(NEAR), Racer(NEAR, pong_delay=1), 0.26),
}


@asynccontextmanager
async def slow_way_to(site: Site, racer: Racer, jitter: float, random: Random) -> AsyncIterator[str]:
    """The address of a proxy that keeps the bytes in order."""
    changes_at = monotonic() + 3

    async def carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        loop, due = asyncio.get_running_loop(), 0.0
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                round_trip = racer.round_trip_at_first if monotonic() < changes_at else None
                delay = (round_trip or racer.round_trip) / 2 + random.uniform(0, jitter)
                due = max(due + 1e-6, loop.time() + delay)
                loop.call_at(due, lambda data=data: writer.is_closing() or writer.write(data))
        loop.call_at(due + 1e-6, writer.close)

    async def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        answers, onward = await asyncio.open_connection(site.server.host, site.server.port)
        await asyncio.gather(carry(reader, onward), carry(answers, writer))

    async with await asyncio.start_server(accept, "127.0.0.1") as proxy:
        yield f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}/"


def delay_pongs(page: Page, seconds: float) -> None:
    pong, waiting = page.socket.pong, BackgroundTasks()

    async def late(payload: bytes) -> None:
        await asyncio.sleep(seconds)
        with suppress(ConnectionError):
            await pong(payload)

    async def put_off(payload: bytes) -> None:
        waiting.start(late(payload))

    page.socket.pong = put_off


async def quicker_wins(site: Site, case: Case, number: int) -> bool:
    await asyncio.sleep(number * SECONDS_BETWEEN_TABLES)
    random = Random(number)
    table, users = await site.set_out(KABU, [User(next(_user_ids), name) for name in "ABC"])
    quicker, slower = random.sample((1, 2), 2)
    reaction = random.uniform(0.35, 0.8)

    async def throw(page: Page, seat: int, after: float) -> None:
        await page.until(lambda: page.seen > table.journal_length)
        await asyncio.sleep(after)
        await page.move(f"throw {'ABC'[seat]}1")

    async with AsyncExitStack() as stack:
        throws = []
        for seat, racer, after in (
            (quicker, case.quicker, reaction),
            (slower, case.slower, reaction + case.lead),
        ):
            url = await stack.enter_async_context(slow_way_to(site, racer, case.jitter, random))
            page = await stack.enter_async_context(connect(url, table.id))
            if racer.pong_delay:
                delay_pongs(page, racer.pong_delay)
            await page.say_hello(site.init_data(users[seat]))
            throws.append((page, seat, after))
        await asyncio.sleep(case.seated_for)
        await asyncio.gather(*(throw(*each) for each in throws), site.move(table, users[0], "keep 1"))
    return bool((await site.tables.get(table.id)).state.race.winner == quicker)


async def main(words: str) -> None:
    """Run the cases whose names hold these words."""
    with TemporaryDirectory(prefix="stolik-race-") as folder:
        async with (
            open_database(f"sqlite:///{folder}/race.sqlite3") as database,
            serve(Tables(database, Clock(), Random())) as site,
        ):
            # Templates are compiled at their first use, which would hold the first races up.
            await quicker_wins(site, Case(Racer(NEAR), Racer(NEAR), seated_for=0), 0)
            for name, case in CASES.items():
                if words in name:
                    wins = await asyncio.gather(
                        *(quicker_wins(site, case, number) for number in range(RACES))
                    )
                    print(f"{sum(wins):3} of {RACES}  {name}", flush=True)


if __name__ == "__main__":
    asyncio.run(main(" ".join(sys.argv[1:])))
