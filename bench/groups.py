"""Groups' tables with the bot at work: lobbies, edits, results, and notifications to those who look away."""

import asyncio
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from random import Random

from bench.chat import Friends, eventually
from bench.crowd import Figures, percentile
from bench.players import Player, Table
from bench.run import Run, Setup, set_up
from core.tables.notifications.turns import TOLD_AFTER
from tests.telegram import Limits
from tests.telegram.calls import WRITES, Call
from tests.telegram.people import User

BOT_FIGURES = (
    "notifications_per_s",
    "notifications_unsent",
    "delay_p50_s",
    "delay_p99_s",
    "delay_p99_at_the_limit_s",
    "calls_per_s",
    "refused_for_flooding",
)
ONE_AWAY_IN = 5
LONGEST_DELAY = 30
"""A notification that is later than this after the run's end is counted as having come then."""


@dataclass
class Notification:
    """When a turn notification was due, and when Telegram had it."""

    due_at: float
    sent_at: float = inf


class GroupTable(Table):
    """Friends who open a new lobby in their group for every game.

    One who looks away comes back only when they are notified, and leaves again when their turn is over.
    """

    def __init__(self, setup: Setup, number: int) -> None:
        self._friends = Friends(setup.telegram)
        credentials = [user.init_data() for user in self._friends.users]
        super().__init__(setup.crowd.load, setup.servers[0].url, credentials, Random(number))
        self._users: dict[Player, User] = dict(zip(self.players, self._friends.users, strict=True))
        self._away: set[Player] = set()
        self.inattentive: list[Player] = []
        self.notifications: list[Notification] = []

    async def sit_down(self) -> None:
        target = await self._friends.gather(self.load.game)
        await asyncio.gather(*(player.go(target) for player in self.players))
        self._away.clear()

    async def play(self) -> None:
        while True:
            await self._friends.deal()
            await self._play_game()
            self.load.tally.games += 1
            await self.sit_down()

    async def _play_game(self) -> None:
        await self._all_see(1)
        moved_at = time.time()
        while self.players[0].has_clocks and (choice := self._choose()):
            player, move = choice
            for other in self.inattentive:
                if other is not player and other not in self._away:
                    self._away.add(other)
                    await other.ask("SetVisible", visible=False)
            if player in self._away:
                await self._come_back(player, awaited_since=moved_at)
            await asyncio.sleep(self._random.uniform(0, 2 * self.load.think))
            entry, moved_at = player.seen or 0, time.time()
            await player.send("Move", move=move, seen=entry)
            await self._all_see(entry + 1)
            self.load.tally.latencies.append(time.time() - moved_at)

    async def _come_back(self, player: Player, awaited_since: float) -> None:
        notification, chat = Notification(awaited_since + TOLD_AFTER), self._users[player].private
        self.notifications.append(notification)
        earlier = len(chat.history)
        notification.sent_at = (await eventually(lambda: chat.history[earlier:]))[0].sent_at
        self._away.remove(player)
        await player.ask("SetVisible", visible=True)


async def measure_groups(run: Run) -> Figures:
    """Do the run with a group for each table, and add the bot's figures."""
    async with set_up(run) as setup:
        crowd, tables = setup.crowd, [GroupTable(setup, number) for number in range(run.tables)]
        # At their real pace, the first tables would leave the last no room in Telegram's limit for a lobby.
        # The longest of these pauses ends within the warm-up.
        crowd.load.think = run.warm_up / 2
        await crowd.seat_midway(tables)
        crowd.load.think = run.think
        seats = [(table, player) for table in tables for player in table.players]
        for table, player in Random(0).sample(seats, len(seats) // ONE_AWAY_IN):
            table.inattentive.append(player)

        figures = await crowd.measure(run.seconds, run.warm_up)
        ended = time.time()
        began = ended - run.seconds
        due = [each for table in tables for each in table.notifications if began <= each.due_at < ended]
        while any(each.sent_at == inf for each in due) and time.time() < ended + LONGEST_DELAY:
            await crowd.wait(1)
        calls = [call for call in setup.telegram.calls if began <= call.at < ended]
        return figures | _delays(due, run.seconds) | _calls(calls, run.seconds)


async def measure_without_bot(run: Run, moves_per_s: float) -> Figures:
    """Make as many moves at as many tables with no group, where everybody is looking."""
    async with set_up(replace(run, think=run.tables / moves_per_s)) as setup:
        await setup.crowd.seat_midway(setup.new_tables(run.tables))
        return await setup.crowd.measure(run.seconds / 2, run.warm_up / 4)


def delays_at_the_limit(due_at: Sequence[float], per_second: int) -> list[float]:
    """The delays of a sender that takes no time and has Telegram's whole limit for these calls alone."""
    ordered, sent_at = sorted(due_at), list[float]()
    for due in ordered:
        sent_at.append(max(due, sent_at[-per_second] + 1) if len(sent_at) >= per_second else due)
    return [sent - due for sent, due in zip(sent_at, ordered, strict=True)]


def _delays(due: Sequence[Notification], seconds: float) -> Figures:
    delays = [min(each.sent_at, time.time()) - each.due_at for each in due]
    least = delays_at_the_limit([each.due_at for each in due], int(Limits().overall_per_second))
    return {
        "notifications_per_s": round(len(due) / seconds, 1),
        "notifications_unsent": sum(each.sent_at == inf for each in due),
        "delay_p50_s": round(percentile(delays, 50), 2),
        "delay_p99_s": round(percentile(delays, 99), 2),
        "delay_p99_at_the_limit_s": round(percentile(least, 99), 2),
    }


def _calls(calls: Sequence[Call], seconds: float) -> Figures:
    counts = Counter(map(_kind_of, (call for call in calls if call.method in WRITES)))
    return {
        "calls_per_s": {kind: round(count / seconds, 1) for kind, count in counts.most_common()},
        "refused_for_flooding": sum(call.status == 429 for call in calls),
    }


def _kind_of(call: Call) -> str:
    return f"{call.method} in {'groups' if call.fields.get('chat_id', '').startswith('-') else 'private'}"
