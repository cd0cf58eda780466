"""Computers wait until a notable move can have been read."""

from itertools import pairwise
from random import Random

from core.tables import pacing
from core.tables.commands.attendance import Leave
from core.tables.table import Pace
from tests.tables.sitting import at_position, dealt, every_game

A_CHEATS = "game oszust; hand A 5c 9c 8c; hand B 2h 3h 4h; hand C 6h 8h; pile 7h; turn A"


@every_game
async def test_no_computer_moves_until_a_notable_entry_can_have_been_read(tables, game):
    waits = []
    for seed in range(3):
        sitting = await dealt(tables, game, "A", computers=3, pace=Pace.NO_CLOCK)
        await sitting.play_out(Random(seed), entries=70)
        waits += [
            entry.at - before.at
            for before, entry in pairwise(await tables.archive.journal(sitting.table))
            if pacing.is_notable(game, before) and entry.record[:2] in ("B ", "C ", "D ")
        ]

    assert len(waits) >= 3
    assert 1.8 <= min(waits) <= max(waits) <= 5.5


async def test_a_person_moves_on_at_once_and_the_next_computer_still_waits(tables):
    sitting = await at_position(tables, A_CHEATS)
    await sitting.do("C", Leave())
    await sitting.wait(1)

    await sitting.play("A play 5c; B check; B play 2h")
    await sitting.wait(5)

    check, lay, answer = (await tables.archive.journal(sitting.table))[2:5]
    assert lay.at - check.at < 0.5
    assert answer.at - check.at >= 3.4
