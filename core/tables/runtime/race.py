"""A fair race: the quickest hand wins it, not the best connection."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random

from core.clock import Clock
from core.tables.table import Table
from core.tasks import shielded

COLLECT_FOR = 0.3
ROUND_TRIP_CAP = 0.25
QUICKEST_REACTION = 0.25
SHORTEST_RACE = 1.5


@dataclass(order=True)
class _RacingMove:
    reacted_at: float
    lot: float
    make: Callable[[], Awaitable[Table]] = field(compare=False)
    outcome: asyncio.Future[Table] = field(compare=False)


class Referee:
    """Decides the order of one table's racing moves, and holds back the moves that would cut them off."""

    def __init__(self, clock: Clock, random: Random) -> None:
        self._clock = clock
        self._random = random
        self._opened_at = 0.0
        self._collecting: list[_RacingMove] = []
        self._heat: asyncio.Task[None] | None = None

    def open_race(self) -> None:
        """Note that a new race has begun."""
        self._opened_at = self._clock.now()

    async def enter(self, round_trip: float, make: Callable[[], Awaitable[Table]]) -> Table:
        """Make a racing move in its rightful place among those that arrive at about the same time."""
        reacted_at = self._clock.now() - min(round_trip, ROUND_TRIP_CAP)
        reacted_at = max(reacted_at, self._opened_at + QUICKEST_REACTION)
        if not self._collecting:
            self._heat = asyncio.create_task(self._run_heat(after=self._heat))
        move = _RacingMove(
            reacted_at, self._random.random(), make, asyncio.get_running_loop().create_future()
        )
        self._collecting.append(move)
        return await shielded(move.outcome)

    async def let_race_run(self) -> None:
        """Wait until everybody has had a chance in the running race."""
        left = min(SHORTEST_RACE, self._opened_at + SHORTEST_RACE - self._clock.now())
        if left > 0:
            await self._clock.sleep(left)

    async def wait_for_racing_moves(self) -> None:
        """Wait until the racing moves that have arrived so far are made."""
        if self._heat:
            await asyncio.shield(self._heat)

    async def _run_heat(self, after: asyncio.Task[None] | None) -> None:
        await self._clock.sleep(COLLECT_FOR)
        moves, self._collecting = sorted(self._collecting), []
        if after:
            await after
        for move in moves:
            try:
                move.outcome.set_result(await move.make())
            except Exception as error:
                move.outcome.set_exception(error)
