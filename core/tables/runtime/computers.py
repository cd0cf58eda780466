"""The computers at one table, whether they own a seat or stand in for a person."""

import asyncio
from collections import deque
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random
from typing import Any

from core.engine.game import Computer
from core.engine.seats import Seat
from core.tables import deadlines
from core.tables.commands.base import JournalEntry
from core.tables.commands.play import ComputerMove, ComputerRests
from core.tables.table import Stage, Table


def seats_due(table: Table, now: float) -> list[Seat]:
    """The seats whose computers should consider a move by now."""
    if table.stage is not Stage.PLAYING or table.pause:
        return []
    return [seat for seat, player in enumerate(table.players) if player.think_at and player.think_at <= now]


@cache
def thinking_threads() -> ThreadPoolExecutor:
    """The threads that computers think on. In the loop's own pool, other work would queue behind them."""
    return ThreadPoolExecutor(2, thread_name_prefix="computer")


class Computers:
    """The computer players of one table.

    Their memories are built from the journal when first needed, so a restart loses none. They remember and
    think on a thread, one decision at a time, so that no other table waits for them.
    """

    def __init__(self) -> None:
        self._by_seat: list[Computer[Any, Any]] = []
        self._unnoticed: deque[JournalEntry] = deque()
        self._thinking = asyncio.Lock()
        self.entries_read = 0

    def read(self, entries: Iterable[JournalEntry]) -> None:
        """Queue journal entries for the next decision. It is safe while one is being made."""
        for entry in entries:
            if entry.number == self.entries_read + 1:
                self.entries_read = entry.number
                self._unnoticed.append(entry)

    async def decide(
        self, table: Table, seats: Sequence[Seat], recent: Sequence[JournalEntry], now: float, random: Random
    ) -> list[ComputerMove | ComputerRests]:
        """What these seats do at the table as given, however it changes meanwhile."""
        self.read(recent)
        # No person could have answered the very latest entries yet, so neither may a computer in a race.
        seen_in_time = table.journal_length - sum(
            0 <= now - entry.at < deadlines.REACTING[0] for entry in recent
        )
        # A thread cannot be cancelled, so the lock must outlast a caller that is.
        moves = await asyncio.shield(self._think_in_turn(table, seats, Random(random.getrandbits(128))))
        game = table.game
        seen_in_race = seen_in_time if game.has_races(table.state) else table.journal_length
        return [
            ComputerRests(seat, table.journal_length)
            if move is None
            else ComputerMove(
                game.write_move(move), seen_in_race if game.is_race(move) else table.journal_length, seat
            )
            for seat, move in zip(seats, moves, strict=True)
        ]

    async def _think_in_turn(self, table: Table, seats: Sequence[Seat], random: Random) -> list[Any]:
        async with self._thinking:
            return await asyncio.get_running_loop().run_in_executor(
                thinking_threads(), self._think, table, seats, random
            )

    def _think(self, table: Table, seats: Sequence[Seat], random: Random) -> list[Any]:
        game = table.game
        if not self._by_seat:
            self._by_seat = [
                game.computer_for(seat, player.level, player.manner)
                for seat, player in enumerate(table.players)
            ]
        while self._unnoticed and self._unnoticed[0].number <= table.journal_length:
            for event in self._unnoticed.popleft().events:
                for seat, computer in enumerate(self._by_seat):
                    computer.notice(event.seen_by(seat))
        return [self._by_seat[seat].choose(game.view(table.state, seat), random) for seat in seats]
