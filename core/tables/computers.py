"""The computers at one table, whether they own a seat or stand in for a person."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from core.engine.game import Computer
from core.engine.seats import Seat
from core.tables import clocks
from core.tables.command import Line
from core.tables.play import ComputerMove, ComputerRests
from core.tables.table import Table


class Computers:
    """Their memories are built from the journal when first needed, so a restart loses none."""

    def __init__(self) -> None:
        self._by_seat: dict[Seat, Computer[Any, Any]] = {}
        self.lines_read = 0

    def read(self, table: Table, lines: Iterable[Line]) -> None:
        if not self._by_seat:
            self._by_seat = {
                seat: table.game.computer(seat, player.level) for seat, player in enumerate(table.players)
            }
        for line in lines:
            if line.number == self.lines_read + 1:
                self.lines_read = line.number
                for seat, computer in self._by_seat.items():
                    for event in line.events:
                        computer.notice(event.seen_by(seat))

    async def decide(
        self, table: Table, seat: Seat, recent: Sequence[Line], now: float, random: Random
    ) -> ComputerMove | ComputerRests:
        game = table.game
        move = self._by_seat[seat].choose(game.view(table.state, seat), random)
        if move is None:
            return ComputerRests(seat, table.lines)
        seen = table.lines
        if game.is_race(move):
            # No person could have answered the very latest lines yet, so neither may a computer.
            seen -= sum(0 <= now - line.at < clocks.REACTING[0] for line in recent)
        return ComputerMove(game.write_move(move), seen, seat)
