"""Random results, stored without playing the games."""

import asyncio
from random import Random

from core.storage.queries import results
from core.storage.queries.results import ResultRow

BASIC, SUPERGROUP = -1, -1001
NAMES = {"tg:1": "Ann", "tg:2": "Ann", "tg:3": "Bożena", "tg:4": "Dima", "computer:Bit": "Bit"}
DAY = 86400


class RandomGames:
    """Games with shared places and stand-ins, several at a moment. None ends after `until`."""

    def __init__(self, database, until, names=NAMES, days=50, kinds=("makao", "kabu")):
        self.database = database
        self.names = names
        self.kinds = kinds
        self.random = Random(0)
        self.now = self.began = until - days * DAY
        self.until = until

    async def play(self, count, *chats, at=None):
        """Each game is in one of these groups, where `None` is no group."""
        games = [self.game(self.random.choice(chats or [BASIC]), at) for _ in range(count)]
        await asyncio.gather(*(self.database.write(results.add, places) for places in games))

    def game(self, chat_id, at=None):
        random = self.random
        self.now = min(self.now + random.choice([0, 0, 2 * DAY]), self.until - 1) + random.choice([0, 0.001])
        table, game = random.randbytes(12).hex(), random.choice(self.kinds)
        players = random.sample(sorted(self.names), random.randint(2, 4))
        return [
            ResultRow(table, seat, game, chat_id, table, at or self.now, who, self.names[who], place, 9, away)
            for seat, who in enumerate(players)
            for place, away in [(random.randint(1, 3), random.choice([0, 0, 0, 9]))]
        ]
